"""What a computer does in a match."""

from random import Random

from ...bots import BOTS
from ...bots.habits import narrowed
from ...engine import Action, State, view
from ..modes.arcade.hosts import HOSTS
from ..modes.plan import Plan


def computers_choice(plan: Plan, state: State, action_count: int) -> Action:
    """Normal stands in for a person. In the arcade each character keeps to their habit."""
    player, seen = plan.players[state.turn], view(state, state.turn)
    # Derived, not stored: undo and loading then bring back the very same choices.
    random = Random(f"{plan.seed}:{state.setup.round_number}:{action_count}")
    if plan.attempt and player.character and not player.is_person:
        seen = narrowed(seen, HOSTS[player.character].habit)
    return BOTS["normal" if player.is_person else player.controller](seen, random)
