"""Who sits in a seat."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from ..engine import OPTIONS
from ..text import say
from ..text.grammar import YOU

Level = Literal["easy", "normal", "hard", "expert"]
Controller = Literal["person", Level]
Character = Literal["fox", "owl", "bear", "otter", "frog", "cat", "badger", "hare"]
Emblem = Literal["star", "moon", "key", "anchor", "balloon", "kite", "acorn", "bell"]
PrizeEmblem = Literal["lantern", "rocket", "sun", "mountain"]
Portrait = Literal[Emblem, Character, PrizeEmblem]

LEVELS: tuple[Level, ...] = get_args(Level)
CHARACTERS: tuple[Character, ...] = get_args(Character)
PORTRAITS: tuple[Portrait, ...] = (*get_args(Emblem), *CHARACTERS)
"""Those that everyone has. Achievements open the rest."""
PRIZE_EMBLEMS: tuple[Portrait, ...] = get_args(PrizeEmblem)
MAX_NAME_LENGTH = 20
MOST_SEATS = len(OPTIONS["players"]) + 1

Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]


class Player(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
    portrait: Portrait
    controller: Controller

    @property
    def is_person(self) -> bool:
        return self.controller == "person"

    @property
    def character(self) -> Character | None:
        """The animal that they are shown as, if it is one."""
        return next((one for one in CHARACTERS if one == self.portrait), None)


class Person(Struct, frozen=True):
    """What someone has chosen to be called and shown as. They needn't choose either."""

    name: Name = ""
    portrait: Portrait | None = None


def seated(
    controllers: Sequence[Controller],
    people: Sequence[Person] = (),
    cast: Sequence[Character] = CHARACTERS,
) -> tuple[Player, ...]:
    """`people` are by seat. Computers take the characters that no person is named or shown as.

    `cast` has each character once, starting with the one for seat 1.
    """
    alone, players = controllers.count("person") == 1, {}
    for seat, controller in enumerate(controllers):
        if controller == "person":
            person = people[seat] if seat < len(people) else Person()
            name = person.name or (YOU if alone else f"Player {seat + 1}")
            players[seat] = Player(name, person.portrait or PORTRAITS[seat], controller)
    names = {player.name.lower() for player in players.values()}
    faces = {player.portrait for player in players.values()}
    free = [one for one in cast if one not in names]
    for seat, controller in enumerate(controllers):
        if controller != "person":
            # The seat's usual one if it can be, so that changing one seat leaves the rest alone.
            usual, spare = cast[seat - 1], cast[len(controllers) - 1 :]
            character = min(free, key=lambda one: (one in faces, one != usual, one not in spare))
            free.remove(character)
            players[seat] = Player(character.title(), character, controller)
    return tuple(players[seat] for seat in range(len(controllers)))


def names_in_sentences(players: Sequence[Player]) -> list[str]:
    """Someone who plays alone against the computers is spoken to, whatever their name."""
    alone = sum(player.is_person for player in players) == 1
    return [YOU if alone and player.is_person else player.name for player in players]


def clean_name(text: str) -> str:
    """A name as typed or pasted, without stray spaces or invisible marks. Raises ValueError."""
    words = unicodedata.normalize("NFC", text).split()
    name = " ".join("".join(filter(str.isprintable, " ".join(words))).split())
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(say("pages.naming.too_long", most=MAX_NAME_LENGTH))
    return name


def numbered(name: str) -> Iterator[str]:
    """The name, and then "name 2", "name 3" and so on, cut to fit."""
    yield name
    yield from (f"{name[: MAX_NAME_LENGTH - 3].rstrip()} {number}" for number in count(2))
