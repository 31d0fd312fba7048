"""Plays many rounds side by side, so that a network can decide for all of them in one call."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from game.bots.clues import MEMORY, Position
from game.bots.easy import easy
from game.bots.expert import best_moves
from game.bots.followed import FollowedRound
from game.bots.hard import hard_choice
from game.bots.normal import prompt_answer
from game.bots.tactics import choices
from game.engine import Action, Outcome, State, view

FIRST_TRAINING_SEED = 2**31
"""Training deals from this seed up, and the benchmarks from below it."""


class Table(FollowedRound):
    """A round, and the level in each seat. The `expert` seats wait to be told what to do."""

    def __init__(self, state: State, levels: Sequence[str]) -> None:
        super().__init__(state)
        self.levels = levels
        self.actions: list[Action] = []
        self._random = Random(state.setup.seed)

    @property
    def outcome(self) -> Outcome:
        assert self.state.outcome, "the round is still being played"
        return self.state.outcome

    def apply(self, action: Action) -> None:
        super().apply(action)
        self.actions.append(action)

    def as_in_the_game(self) -> Position:
        """What the player to move knows, less what a computer forgets in a very long round."""
        position = self.position(self.state.turn)
        return Position.of(position.view) if len(self.state.log) > MEMORY else position

    def play_until_expert_chooses(self) -> None:
        while legal := self.state.legal:
            if self.let_anyone_jump_in():
                continue
            seat = self.state.turn
            level = self.levels[seat]
            if level == "normal" or len(choices(legal)) == 1 or prompt_answer(self.state):
                self.play_as_normal()
            elif level == "easy":
                self.apply(easy(view(self.state, seat), self._random))
            elif level == "hard":
                self.apply(hard_choice(*self.as_in_the_game()))
            else:
                return


def positions_to_move(tables: Sequence[Table]) -> list[Position]:
    return [table.position(table.state.turn) for table in tables]


def as_expert(tables: Sequence[Table]) -> None:
    best = best_moves([table.as_in_the_game() for table in tables])
    for table, move in zip(tables, best, strict=True):
        table.choose(move.actions[0])


def play_out[AnyTable: Table](
    tables: Iterable[AnyTable],
    move: Callable[[list[AnyTable]], None] = as_expert,
    at_once: int = 256,
) -> Iterator[AnyTable]:
    """Yield each of `tables` when its round is over.

    `move` moves for the experts at all the tables that wait. By default it is Expert itself, and
    then the tables must be of one family of games.
    """
    waiting = iter(tables)
    playing: list[AnyTable] = []
    while playing := playing + list(islice(waiting, at_once - len(playing))):
        for table in playing:
            table.play_until_expert_chooses()
        yield from (table for table in playing if table.state.outcome)
        playing = [table for table in playing if not table.state.outcome]
        if playing:
            move(playing)
