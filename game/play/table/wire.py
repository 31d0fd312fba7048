"""Views as JSON, with cards and actions in their notation."""

from collections.abc import Iterable
from typing import Any, get_type_hints

import msgspec
from msgspec.structs import replace

from ...engine import Action, Card, Event, View, events, parse_action, parse_card
from .view import Mover, TableView, TimeLeft

_EVENTS = {
    kind.__name__: kind for kind in vars(events).values() if getattr(kind, "__base__", 0) is Event
}


_ROUND_TYPES = get_type_hints(View)
_encode = msgspec.json.Encoder(enc_hook=str).encode


def encode_view(view: TableView) -> bytes:
    named = view.round._replace(log=named_events(view.round.log))
    return _encode(replace(view, round=named))


def decode_view(raw: bytes) -> TableView:
    return msgspec.json.decode(raw, type=TableView, dec_hook=_read)


class _Change(msgspec.Struct, array_like=True):
    revision: int
    mover: Mover | None
    time_left: TimeLeft | None
    round: dict[str, Any]
    """The fields that differ. The log has only its new events."""


class RoundFollower:
    """Writes each of a seat's views as its difference from the one before."""

    def __init__(self, first: View) -> None:
        self._last, self._written = first, (-1, b"")

    def change(
        self, seen: View, revision: int, mover: Mover | None, time_left: TimeLeft | None
    ) -> bytes:
        """Onlookers share a follower, so it may be asked for the same revision again."""
        if revision != self._written[0]:
            pairs = zip(View._fields, seen, self._last, strict=True)
            fields = {name: new for name, new, old in pairs if new is not old}
            fields["log"] = named_events(seen.log[len(self._last.log) :])
            self._last = seen
            self._written = revision, _encode(_Change(revision, mover, time_left, fields))
        return self._written[1]


def with_change(view: TableView, raw: bytes) -> TableView:
    """The view that a `RoundFollower` has moved on to."""
    change = msgspec.json.decode(raw, type=_Change)
    fields = {
        name: msgspec.convert(value, _ROUND_TYPES[name], dec_hook=_read)
        for name, value in change.round.items()
    }
    fields["log"] = view.round.log + fields["log"]
    seen = view.round._replace(**fields)
    return replace(
        view, revision=change.revision, mover=change.mover, time_left=change.time_left, round=seen
    )


def named_events(happened: Iterable[Event]) -> Any:
    """An event's fields alone don't say which kind it is."""
    return [(type(event).__name__, event) for event in happened]


def _read(kind: type, value: Any) -> Card | Action | Event:
    if kind is Event:
        name, fields = value
        event: Event = msgspec.convert(fields, _EVENTS[name], dec_hook=_read)
        return event
    return parse_card(value) if kind is Card else parse_action(value)
