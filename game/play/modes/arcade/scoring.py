"""A round's score so far. It follows from the log alone, so nothing about it is stored."""

from collections.abc import Collection, Iterator
from math import prod
from typing import NamedTuple

from ....engine import Card, Suit, View, events
from ....engine.perks import SPIED_HAND
from ...feats import Feat, Step, steps
from .charms import OPPONENTS_PERKS, OWN_PERKS, Charm

CARD = 10
FEATS: dict[Feat, int] = {"switch": 10, "run": 20, "stack": 30, "stop": 40, "out": 40}
TOP_STREAK, _TOP_STREAK_IN_A_BALLOON = 8, 12
SPARE_DRAWS, DRAW_COST = 12, 50
"""A win pays for each of these draws that wasn't needed, and charges for each one beyond them.
A drawn card costs more than it can be expected to score, so a longer round is a poorer one."""
_DRAW_COST_A_CHARM = 20
"""For each charm that makes cards score more."""

_FOR_A_FEAT: dict[Feat, tuple[Charm, int]] = {"switch": ("chameleon", 50), "out": ("fireworks", 80)}
_EACH_CARD_OWED, _NO_WILD_PLAYED = 150, 1_200
_CHARM_OF = {perk: charm for charm, perk in OWN_PERKS.items()}


class Award(NamedTuple):
    name: str
    """"card", "quick", "overtime", a feat, or a charm that fired, perhaps for no points."""
    points: int = 0
    factors: tuple[int, ...] = ()
    """What was multiplied to make the points."""


class RoundScore:
    def __init__(self, view: View, charms: Collection[Charm], worth: int, tables_won: int) -> None:
        """Every award is multiplied by the table's `worth`."""
        self._view, self._charms, self._worth = view, charms, worth
        self._tables_won = tables_won
        self.awards: list[Award] = []
        self.points = self.drawn = 0
        self.top_streak = _TOP_STREAK_IN_A_BALLOON if "hot_air" in charms else TOP_STREAK
        self.streak = self.best_streak = self._first_streak = 3 if "matchstick" in charms else 1
        """What the next card is multiplied by."""
        self._last_streak = self._streak_before_the_draw = self.streak
        self._steadied = self._played_a_wild = False
        for step in steps(view):
            self._take(step)

    @property
    def spare_draws(self) -> int:
        return max(0, SPARE_DRAWS - self.drawn)

    @property
    def quick_bonus(self) -> int:
        """What winning now would add."""
        return self.spare_draws * self.draw_cost

    @property
    def draw_cost(self) -> int:
        return self._plain_draw_cost * self._worth

    @property
    def _plain_draw_cost(self) -> int:
        scoring = {*self._charms} - {*OWN_PERKS, *OPPONENTS_PERKS}
        return DRAW_COST + _DRAW_COST_A_CHARM * len(scoring)

    def _award(self, name: str, base: int = 0, times: int = 1) -> None:
        factors = base, times, self._worth
        points = max(prod(factors), -self.points)
        self.awards.append(Award(name, points, factors if points == prod(factors) else ()))
        self.points += points

    def _fire(self, charm: Charm, base: int = 0, times: int = 1) -> None:
        if charm in self._charms:
            self._award(charm, base, times)

    def _take(self, step: Step) -> None:
        seat = self._view.seat
        match step.event:
            case events.Played(player, card, _, wild) if player == seat:
                self._play(card, wild)
            case events.Played(player) if step.counts[player] == SPIED_HAND:
                self._fire("spyglass")
            case events.Drew(player, count, cause) if player == seat and cause != "new_level":
                self._draw(count)
            case events.Drew(player, count, "debt") if step.own_doing:
                self._fire("firecracker", _EACH_CARD_OWED, count)
            case events.UsedPerk(player, "peek") if player == seat:
                self._keep_the_streak()
            case events.UsedPerk(player, perk) if player == seat and perk in _CHARM_OF:
                self._fire(_CHARM_OF[perk])
            case events.UsedPerk(1, "long_hand"):
                self._fire("anvil")
        for feat in step.feats:
            self._feat(feat)
        if isinstance(step.event, events.Ended) and seat in step.event.outcome.winners:
            self._win()

    def _play(self, card: Card, wild: bool) -> None:
        streak = self._last_streak = self.streak
        self._award("card", CARD, streak)
        for charm, points in self._bonuses(card, wild):
            self._fire(charm, points, streak)
        if streak == self._first_streak:
            self._fire("matchstick")
        if streak < self.top_streak:
            self._fire("hot_air")
        self.streak = min(self.top_streak, streak + 1 + ("hot_air" in self._charms))
        self.best_streak = max(self.best_streak, self.streak)
        self._played_a_wild |= wild

    def _bonuses(self, card: Card, wild: bool) -> Iterator[tuple[Charm, int]]:
        if card.suit:
            yield "ruby" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else "black_pearl", 20
        if card.rank in ("J", "Q", "K"):
            yield "scepter", 40
        if wild:
            yield "magic_wand", 60
        yield "snowball", 3 * self._tables_won

    def _feat(self, feat: Feat) -> None:
        self._award(feat, FEATS[feat], self._last_streak)
        if feat in _FOR_A_FEAT:
            charm, points = _FOR_A_FEAT[feat]
            self._fire(charm, points, self._last_streak)

    def _draw(self, count: int) -> None:
        beyond = min(count, self.drawn + count - SPARE_DRAWS)
        self.drawn += count
        if beyond > 0:
            self._award("overtime", -self._plain_draw_cost, beyond)
        self._streak_before_the_draw = self.streak
        if (
            "steady_hand" in self._charms
            and not self._steadied
            and self.streak > max(2, self._first_streak)
        ):
            self._steadied = True
            self._fire("steady_hand")
        else:
            self.streak = self._first_streak

    def _keep_the_streak(self) -> None:
        self.streak = self._streak_before_the_draw
        self._fire("skeleton_key")

    def _win(self) -> None:
        if not self._played_a_wild:
            self._fire("tightrope", _NO_WILD_PLAYED)
        if self.quick_bonus:
            self._award("quick", self._plain_draw_cost, self.spare_draws)
