"""The arcade's screens: its door, each arrival, the table, and what comes between tables."""

from ....play.table.client import Client
from ..base import Scene
from ..context import Context
from .arrival import ArrivalScene
from .choosing import CharmScene
from .setback import SetbackScene
from .start import ArcadeScene
from .summary import SummaryScene
from .table import ArcadeTableScene

__all__ = ["ArcadeScene", "ArrivalScene", "arcade_scene_for"]


def arcade_scene_for(context: Context, client: Client) -> Scene:
    result = client.view.result
    if not (result and result.attempt):
        return ArcadeTableScene(context, client)
    if result.attempt.over:
        return SummaryScene(context, client)
    return (CharmScene if result.attempt.offer else SetbackScene)(context, client)
