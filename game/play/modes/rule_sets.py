"""A family's own rules under a name, and the link that shares them.

>>> parse_rules_link("crazyeights://rules?v=1&name=Ours&jokers=on&game=switch").rules.jokers
True
"""

from urllib.parse import quote

from msgspec import Struct

from ...engine import GAMES, OPTIONS, BadOption, Rules
from ...engine.rules import EFFECT_TABLES, EFFECT_TARGETS, OptionValue
from ...text import say
from ...text.rules import bad_option_text
from ..player import Name, clean_name
from .house_rules import GameName, parse_game
from .links import VERSION, Fields, fault, read_link

_WORDS: dict[object, str] = {None: "none", False: "off", True: "on"}
_TARGETS = {target.lower(): target for target in EFFECT_TARGETS}


class RuleSet(Struct, frozen=True):
    name: Name
    game: GameName
    options: dict[str, OptionValue] = {}
    """Those that differ from the game's own, but for the number of players."""

    @property
    def rules(self) -> Rules:
        return GAMES[self.game].with_options(**self.options)

    @property
    def link(self) -> str:
        """The game comes last, so that a link that was cut short can't pass for other rules."""
        options = [f"{name}={_written(value)}" for name, value in sorted(self.options.items())]
        fields = [f"v={VERSION}", f"name={quote(self.name, safe='')}", *options]
        return f"crazyeights://rules?{'&'.join(fields)}&game={self.game}"

    def __hash__(self) -> int:
        return hash((self.name, self.rules))


def _written(value: OptionValue) -> str:
    if isinstance(value, dict):
        entries = (f"{quote(target)}:{effect}" for target, effect in sorted(value.items()))
        return ",".join(entries) or "none"
    return _WORDS[value] if value is None or isinstance(value, bool) else str(value)


def parse_rules_link(text: str) -> RuleSet:
    """The rule set whose link is somewhere in `text`. Raises ValueError with the reason."""
    return read_link(text, "rules", _read)


def _read(fields: Fields) -> RuleSet:
    game, name = parse_game(fields.needed("game")), clean_name(fields.needed("name"))
    if game not in GAMES:
        raise fault("unknown_game", game=game[:20])
    if not name:
        raise fault("missing", field="name")
    options = [field for field in fields.names if field not in ("v", "name", "game", "players")]
    chosen = {o: _option(o, fields.get(o).lower()) for o in options if not o.startswith("utm_")}
    rule_set = RuleSet(name, game, chosen)  # type: ignore[arg-type]  # it is one of GAMES
    try:
        _ = rule_set.rules
    except BadOption as error:
        raise ValueError(f"{say('link-bad_rules')} {bad_option_text(error)}") from error
    return rule_set


def _option(name: str, text: str) -> OptionValue:
    """A value that it doesn't know is passed on as it is, for the rules to refuse."""
    if name not in EFFECT_TABLES:
        return next((v for v in OPTIONS.get(name, ()) if _written(v).lower() == text), text)
    entries = [entry.partition(":") for entry in text.split(",") if entry not in ("", "none")]
    return {_TARGETS.get(target.strip(), target): effect.strip() for target, _, effect in entries}
