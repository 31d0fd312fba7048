"""The arcade's screens: its door, each arrival, the table, and what comes between tables."""

from ....play.table.client import Client
from ..base import Scene
from ..context import Context
from .arrival import ArrivalScene
from .choosing import CharmScene
from .lobby import ArcadeScene
from .setback import SetbackScene
from .summary import SummaryScene
from .table import ArcadeTableScene

__all__ = ["ArcadeScene", "ArrivalScene", "arcade_scene_for"]


def arcade_scene_for(context: Context, client: Client) -> Scene:
    result = client.view.result
    if not (result and result.run):
        return ArcadeTableScene(context, client)
    if result.run.over:
        return SummaryScene(context, client)
    return (CharmScene if result.run.offer else SetbackScene)(context, client)
