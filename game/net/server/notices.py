"""What each person at a table has yet to read. A notice stays until they say that they have."""

from typing import Literal, NamedTuple

from ...play.player import Player
from ...text import say
from ..protocol.messages import NoticeShown

Kind = Literal[
    "timeout", "out", "minded", "claimed", "taken_back", "cant_save", "missed", "portrait"
]

_MOST_EACH = 3


class _Notice(NamedTuple):
    kind: Kind
    about: tuple[Player, ...]

    def shown(self) -> NoticeShown:
        names = [player.name for player in self.about]
        facts = {"name": "".join(names[:1]), "names": names, "count": len(names)}
        return NoticeShown(self.kind, say(f"together-notice-{self.kind}", **facts))


class Notices:
    def __init__(self) -> None:
        self._unread: dict[int, list[_Notice]] = {}

    def add(self, person: int, kind: Kind, *about: Player) -> None:
        """It takes the place of an earlier one of its kind."""
        self.remove(person, kind)
        self._unread[person] = [*self._unread[person], _Notice(kind, about)][-_MOST_EACH:]

    def remove(self, person: int, *kinds: str) -> None:
        self._unread[person] = [n for n in self._unread.get(person, ()) if n.kind not in kinds]

    def clear(self) -> None:
        self._unread.clear()

    def shown_to(self, person: int) -> list[NoticeShown]:
        return [notice.shown() for notice in self._unread.get(person, ())]
