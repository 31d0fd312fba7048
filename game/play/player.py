"""Who sits in a seat."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ..engine import OPTIONS
from ..text import say

Level = Literal["easy", "normal", "hard", "expert"]
Controller = Literal["person", Level]
Character = Literal["fox", "owl", "bear", "otter", "frog", "cat", "badger", "hare"]
Emblem = Literal["star", "moon", "key", "anchor", "balloon", "kite", "acorn", "bell"]
PrizeEmblem = Literal["lantern", "rocket", "sun", "mountain"]
Portrait = Literal[Emblem, Character, PrizeEmblem]
Alias = Literal["you", "player", "guest", "host"]
"""What someone who has given no name is called."""

LEVELS: tuple[Level, ...] = get_args(Level)
CHARACTERS: tuple[Character, ...] = get_args(Character)
PORTRAITS: tuple[Portrait, ...] = (*get_args(Emblem), *CHARACTERS)
"""Those that everyone has. Achievements open the rest."""
PRIZE_EMBLEMS: tuple[Portrait, ...] = get_args(PrizeEmblem)
MAX_NAME_LENGTH = 20
MOST_SEATS = len(OPTIONS["players"]) + 1

_JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in Persian and of many emoji."""
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
"""Letters and signs that are drawn as nothing."""

Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
NameNumber = Annotated[int, Meta(ge=0, le=99)]


class Player(Struct, frozen=True, omit_defaults=True):
    typed_name: Name = field(name="name")
    """Empty unless a person typed it, so that a stored player can be shown in any language."""
    portrait: Portrait
    controller: Controller
    alias: Alias | None = None
    number: NameNumber = 0
    """Tells the player from another of the same name, unless it is 0."""

    @property
    def name(self) -> str:
        if self.typed_name or self.alias:
            return shown_name(self.typed_name, self.alias, self.number)
        return portrait_name(self.portrait)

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


def shown_name(typed: str, alias: Alias | None, number: int) -> str:
    if not typed and alias == "player":
        return say("names-player", number=number)
    name = typed or say(f"names-{alias}")
    if not number:
        return name
    return say("names-numbered", name=name[: MAX_NAME_LENGTH - 3].rstrip(), number=number)


def portrait_name(portrait: str) -> str:
    return say(f"names-portrait-{portrait}")


def level_name(level: str) -> str:
    return say(f"names-level-{level}")


def computer(character: Character, level: Level = "normal") -> Player:
    return Player("", character, level)


def seated(
    controllers: Sequence[Controller],
    people: Sequence[Person] = (),
    cast: Sequence[Character] = CHARACTERS,
) -> tuple[Player, ...]:
    """`people` are by seat. `cast` has each character once, starting with the one for seat 1."""
    alone = controllers.count("person") == 1
    players: dict[int, Player] = {}
    for seat, controller in enumerate(controllers):
        if controller == "person":
            person = people[seat] if seat < len(people) else Person()
            player = Player(person.name, person.portrait or PORTRAITS[seat], controller)
            if not person.name and alone:
                player = replace(player, alias="you")
            elif not person.name:
                player = replace(player, alias="player", number=seat + 1)
            players[seat] = told_apart(player, [*players.values()])
    return with_computers(controllers, players, cast)


def told_apart(player: Player, others: Sequence[Player]) -> Player:
    taken = {other.name.casefold() for other in others}
    while player.name.casefold() in taken:
        player = replace(player, number=max(2, player.number + 1))
    return player


def as_characters(people: Sequence[Player]) -> list[Player]:
    """Each as a different animal. Whoever chose one first keeps it."""
    chosen = [person.character for person in people]
    free = (character for character in CHARACTERS if character not in chosen)
    return [
        person if own and own not in chosen[:seat] else replace(person, portrait=next(free))
        for seat, (person, own) in enumerate(zip(people, chosen, strict=True))
    ]


def with_computers(
    controllers: Sequence[Controller],
    people: Mapping[int, Player],
    cast: Sequence[Character] = CHARACTERS,
) -> tuple[Player, ...]:
    """Computers take the other seats, as characters that no person is named or shown as."""
    players = dict(people)
    names = {player.name.casefold() for player in people.values()}
    faces = {player.portrait for player in people.values()}
    free = [one for one in cast if not names or portrait_name(one).casefold() not in names]
    for seat, controller in enumerate(controllers):
        if controller != "person":
            # The seat's usual one if it can be, so that changing one seat leaves the rest alone.
            usual, spare = cast[seat - 1], cast[len(controllers) - 1 :]
            character = min(free, key=lambda one: (one in faces, one != usual, one not in spare))
            free.remove(character)
            players[seat] = computer(character, controller)
    return tuple(players[seat] for seat in range(len(controllers)))


def clean_name(text: str) -> str:
    """A name as typed or pasted, without stray spaces or invisible marks. Raises ValueError."""
    words = unicodedata.normalize("NFC", text).split()
    kept = (c for c in " ".join(words) if (c.isprintable() or c in _JOINERS) and c not in _BLANKS)
    name = " ".join(filter(None, (word.strip(_JOINERS) for word in "".join(kept).split())))
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        return ""
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(say("naming-too_long", most=MAX_NAME_LENGTH))
    return name


def numbered(name: str) -> Iterator[str]:
    """The name, and then "name 2", "name 3" and so on, cut to fit."""
    yield name
    yield from (f"{name[: MAX_NAME_LENGTH - 3].rstrip()} {number}" for number in count(2))
