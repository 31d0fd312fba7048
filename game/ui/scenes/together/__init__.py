"""Playing with people at other screens."""

from ....net.client.remote_table import RemoteTable
from ..base import Scene
from ..context import Context
from .choosing import JoinScene, TableGameScene, TogetherScene
from .lobby import LobbyScene
from .results import RemoteResultsScene
from .shared_table import SharedTableScene
from .table import RemoteTableScene

__all__ = [
    "JoinScene",
    "LobbyScene",
    "TableGameScene",
    "TogetherScene",
    "scene_for",
    "table_shown_by",
]


def scene_for(context: Context, table: RemoteTable) -> Scene:
    if not table.snapshot or table.snapshot.phase == "lobby":
        return LobbyScene(context, table)
    if table.view.result:
        return RemoteResultsScene(context, table)
    scene = (SharedTableScene if table.view.watching else RemoteTableScene)(context, table)
    if table.view.round.log[1:]:  # it has come in the middle of the round
        scene.settle()
    return scene


def table_shown_by(scene: Scene) -> RemoteTable | None:
    if isinstance(scene, LobbyScene | RemoteTableScene | RemoteResultsScene):
        return scene.table
    return None
