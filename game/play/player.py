"""Who sits in a seat."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from ..text.grammar import YOU

Level = Literal["easy", "normal", "hard", "expert"]
Controller = Literal["person", Level]
Character = Literal["hare", "fox", "owl", "bear"]
Emblem = Literal["crown", "moon", "key", "anchor"]

LEVELS: tuple[Level, ...] = get_args(Level)
MAX_NAME_LENGTH = 20


class Player(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
    portrait: Literal[Character, Emblem]
    controller: Controller

    @property
    def is_person(self) -> bool:
        return self.controller == "person"


def usual_players(controllers: Sequence[Controller]) -> tuple[Player, ...]:
    """A name and a portrait for each."""
    alone = controllers.count("person") == 1
    seats = zip(controllers, get_args(Character), get_args(Emblem), strict=False)
    return tuple(
        Player(YOU if alone else f"Player {number}", emblem, controller)
        if controller == "person"
        else Player(character.title(), character, controller)
        for number, (controller, character, emblem) in enumerate(seats, 1)
    )
