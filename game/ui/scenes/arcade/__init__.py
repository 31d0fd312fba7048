"""The arcade's screens: its door, each arrival, the table, and what comes between tables."""

from typing import cast

from ....play.table.client import ChainClient, Client
from ..base import Scene
from ..context import Context
from ..table import TableScene
from .arrival import ArrivalScene
from .old_table import OldTableHud
from .setback import SetbackScene
from .stall import StallScene
from .summary import SummaryScene
from .table import ChainScene

__all__ = ["ArrivalScene", "arcade_table", "arrival_scene", "between_tables"]


def arrival_scene(context: Context, client: Client) -> Scene | None:
    return ArrivalScene(context, client.view) if client.view.round.progress else None


def arcade_table(context: Context, client: Client) -> Scene:
    if client.view.round.progress:
        return ChainScene(context, cast(ChainClient, client))
    return TableScene(context, client, OldTableHud)


def between_tables(context: Context, client: Client) -> Scene:
    result = client.view.result
    assert result and result.attempt
    if result.attempt.has_a_result:
        return SummaryScene(context, client)
    return (StallScene if result.attempt.wares else SetbackScene)(context, client)
