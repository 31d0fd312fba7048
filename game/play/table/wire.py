"""Views as JSON, with cards and actions in their notation."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from ...engine import Action, Card, Event, events, parse_action, parse_card
from .view import TableView

_EVENTS = {
    kind.__name__: kind for kind in vars(events).values() if getattr(kind, "__base__", 0) is Event
}


def encode_view(view: TableView) -> bytes:
    named = view.round._replace(log=named_events(view.round.log))
    return msgspec.json.encode(replace(view, round=named), enc_hook=str)


def decode_view(raw: bytes) -> TableView:
    return msgspec.json.decode(raw, type=TableView, dec_hook=_read)


def named_events(happened: Iterable[Event]) -> Any:
    """An event's fields alone don't say which kind it is."""
    return [(type(event).__name__, event) for event in happened]


def _read(kind: type, value: Any) -> Card | Action | Event:
    if kind is Event:
        name, fields = value
        event: Event = msgspec.convert(fields, _EVENTS[name], dec_hook=_read)
        return event
    return parse_card(value) if kind is Card else parse_action(value)
