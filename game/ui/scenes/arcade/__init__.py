"""The arcade's screens: its door, each arrival, the table, and what comes between tables."""

from ....play.table.client import Client
from ..base import Scene
from ..context import Context
from .arrival import ArrivalScene
from .choosing import CharmScene
from .hud import ArcadeHud
from .setback import SetbackScene
from .summary import SummaryScene

__all__ = ["ArcadeHud", "ArrivalScene", "arrival_scene", "between_tables"]


def arrival_scene(context: Context, client: Client) -> Scene:
    new_charm, context.new_charm = context.new_charm, None
    return ArrivalScene(context, client.view, new_charm)


def between_tables(context: Context, client: Client) -> Scene:
    result = client.view.result
    assert result and result.attempt
    if result.attempt.over:
        return SummaryScene(context, client)
    return (CharmScene if result.attempt.offer else SetbackScene)(context, client)
