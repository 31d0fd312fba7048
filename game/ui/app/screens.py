"""Which scenes show each mode: its table, its results, and what is laid over them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...play.modes.mode import ModeName
from ...play.table.client import Client
from ..scenes.arcade import arcade_table, arrival_scene, between_tables
from ..scenes.base import Scene
from ..scenes.context import Context
from ..scenes.ranked.promotion import promotion
from ..scenes.results import ResultsScene, side
from ..scenes.special_cards import first_glance
from ..scenes.table import TableScene
from ..scenes.table.hud import OwnTableHud
from ..scenes.together.hud import GuestHud
from ..scenes.together.results import RemoteResultsScene
from ..scenes.together.shared_table import SharedTableHud

Overlay = Callable[[Context, Client], Scene | None]


class Screens(NamedTuple):
    table: Callable[[Context, Client], Scene] = partial(TableScene, hud_type=OwnTableHud)
    results: Callable[[Context, Client], Scene] = partial(ResultsScene, side=side.with_record)
    before_the_deal: Overlay = first_glance
    after_the_match: Overlay = lambda context, client: None

    def scene(self, context: Context, client: Client) -> Scene:
        if client.view.result:
            return self.results(context, client)
        if client.view.watching:
            return TableScene(context, client, SharedTableHud)
        return self.table(context, client)


_CHALLENGE = Screens(results=partial(ResultsScene, side=side.of_a_challenge))
_TOGETHER = Screens(partial(TableScene, hud_type=GuestHud), RemoteResultsScene)

SCREENS: dict[ModeName, Screens] = {
    "casual": Screens(),
    "pass_and_play": Screens(results=partial(ResultsScene, side=side.of_the_match)),
    "challenge": _CHALLENGE,
    "daily": _CHALLENGE,
    "ranked": Screens(
        results=partial(ResultsScene, side=side.with_rating), after_the_match=promotion
    ),
    "arcade": Screens(arcade_table, between_tables, arrival_scene),
    "together": _TOGETHER,
    "ranked_together": _TOGETHER,
    "trial": Screens(results=partial(ResultsScene, side=side.of_a_trial)),
}
