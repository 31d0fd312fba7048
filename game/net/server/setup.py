"""What the owner has chosen for a table's next match."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from ...engine import GAMES, BadOption, Rules
from ...play.modes.arcade.hosts import Place
from ...play.modes.house_rules import GameName, parse_game
from ...play.modes.ranked import TABLE_SIZES
from ...play.modes.rule_sets import parse_rules_link
from ...play.player import MOST_SEATS, Level, Name, clean_name
from ...play.table.clock import Timer
from ...text import say
from ...text.rules import bad_option_text
from ..protocol.messages import Rejection
from ..protocol.requests import Changes


class TableSetup(Struct, frozen=True, dict=True):
    game: GameName = "standard"
    rules: Rules = GAMES["standard"].with_options(first="rotate")
    name: Name = ""
    """The rule set's, if it has one."""
    timer: Timer = "off"
    ranked: bool = False
    level: Level = "normal"
    computers: int | None = None
    """How many join the people at a table that grows. None keeps to the rules' players."""
    place: Place = "big_top"

    @cached_property
    def most_people(self) -> int:
        if self.ranked:
            return max(TABLE_SIZES)
        return self.rules.players if self.computers is None else MOST_SEATS

    def seats_for(self, people: int) -> int:
        if self.computers is None and not self.ranked:
            return self.rules.players
        return min(MOST_SEATS, max(2, people + (0 if self.ranked else self.computers or 0)))

    def rules_for(self, people: int) -> Rules:
        """Ranked sets the chosen game aside, and it comes back when Ranked is turned off."""
        rules = GAMES["race"] if self.ranked else self.rules
        return rules.with_options(players=self.seats_for(people))

    def changed(self, changes: Changes, people: int) -> TableSetup:
        """Raises Refusal."""
        try:
            setup = self._with_rules(changes)
        except BadOption as error:
            raise Rejection("bad_rules", bad_option_text(error)) from error
        except ValueError as error:
            raise Rejection("bad_rules", str(error)) from error
        if changes.computers is not None and self.computers is None:
            players = min(MOST_SEATS, max(2, people + changes.computers))
            setup = replace(setup, rules=setup.rules.with_options(players=players))
        elif changes.computers is not None:
            setup = replace(setup, computers=changes.computers)
        elif changes.level and self.computers == 0 and people == 1:
            setup = replace(setup, computers=1)  # the stand-in that was chosen for must stay
        ranked = self.ranked if changes.ranked is None else changes.ranked
        timer, level = changes.timer or self.timer, changes.level or self.level
        place = changes.place or self.place
        return replace(setup, timer=timer, level=level, ranked=ranked, place=place)

    def _with_rules(self, changes: Changes) -> TableSetup:
        game, rules, name = self.game, self.rules, self.name
        if changes.rules_link is not None:
            linked = parse_rules_link(changes.rules_link)
            game, name = linked.game, linked.name
            rules = GAMES[game].with_options(**{"first": "rotate", **linked.options})
        elif changes.game is not None:
            if (chosen := parse_game(changes.game)) not in GAMES:
                raise ValueError(say("together-refusal-no_game", game=chosen[:20]))
            game, name = chosen, ""  # type: ignore[assignment]  # it is one of GAMES
            rules = GAMES[game].with_options(first="rotate")
        rules = rules.with_options(**changes.options or {})
        name = name if changes.name is None else clean_name(changes.name)
        return replace(self, game=game, rules=rules, name=name)
