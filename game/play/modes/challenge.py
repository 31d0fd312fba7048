"""Challenge links: a seed, the sharer's penalty and, optionally, the moves that led to it.

>>> parse_link("Beat this (Crazyeights://challenge?v=1&seed=123&penalty=14).").penalty
14
"""

import re
from functools import cached_property
from random import Random
from string import ascii_lowercase, digits
from typing import Annotated
from urllib.parse import quote

from msgspec import Meta, Struct

from ...bots import BOTS
from ...coach import CHALLENGE_RULES
from ...engine import MAX_SEED, Action, Record, State, apply, deal, view
from ...text import say
from ..player import MAX_NAME_LENGTH, Name, clean_name
from .links import VERSION, Fields, fault, read_link

_penalty = CHALLENGE_RULES.seat_rules().hand_penalty

MAX_PENALTY = _penalty(CHALLENGE_RULES.cards)
SHARER = 0

_MOVE_DIGITS = digits + ascii_lowercase


class Challenge(Struct, frozen=True, dict=True, omit_defaults=True):
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    penalty: Annotated[int, Meta(ge=0, le=MAX_PENALTY)]
    """Self-reported, whatever the moves say."""
    moves: str = ""
    name: Name = ""
    """The sharer's, if they have given one."""

    @property
    def link(self) -> str:
        # The name goes first, since chat programs drop a full stop from the end of a link.
        name = f"&name={quote(self.name, safe='')}" if self.name else ""
        link = f"crazyeights://challenge?v={VERSION}{name}&seed={self.seed}&penalty={self.penalty}"
        return f"{link}&moves={self.moves}" if self.moves else link

    @property
    def summary(self) -> str:
        key = "share-summary" if self.penalty else "share-summary_of_zero"
        return say(key, penalty=self.penalty, link=self.link)

    @property
    def trust(self) -> str:
        """How far the score can be believed."""
        return say("challenge-checked" if self.checked_round else "challenge-unchecked")

    @cached_property
    def checked_round(self) -> Record | None:
        """The sharer's round, if the moves are a whole one and give the penalty claimed."""
        state, actions = deal(CHALLENGE_RULES, self.seed), []
        moves = iter(self.moves)
        while not state.outcome:
            if state.turn == SHARER:
                choices = dict(zip(_MOVE_DIGITS, _in_link_order(state), strict=False))
                action = choices.get(next(moves, ""))
                if action is None:
                    return None
            else:
                action = BOTS["normal"](view(state, state.turn), Random(0))
            actions.append(action)
            state, _ = apply(state, action)
        if next(moves, "") or state.outcome.penalties[SHARER] != self.penalty:
            return None
        return Record(CHALLENGE_RULES, self.seed, actions=tuple(actions))


def mail_address(summary: str) -> str:
    return f"mailto:?subject={quote(say('share-subject'))}&body={quote(summary)}"


def challenge_from(record: Record) -> Challenge:
    """The challenge that a finished round sets."""
    *before, last = record.states()
    moves = "".join(
        _MOVE_DIGITS[_in_link_order(state).index(action)]
        for state, action in zip(before, record.actions, strict=True)
        if state.turn == SHARER
    )
    return Challenge(record.seed, _penalty(last.hand(SHARER)), moves)


def _in_link_order(state: State) -> list[Action]:
    # By notation, so that links don't depend on the order in which the engine lists actions.
    return sorted(state.legal, key=str)


def parse_link(text: str) -> Challenge:
    """The challenge whose link is somewhere in `text`. Raises ValueError with the reason."""
    return read_link(text, "challenge", _read)


def _read(fields: Fields) -> Challenge:
    def number(name: str, highest: int) -> int:
        text = fields.needed(name)
        if not re.fullmatch("[0-9]{1,20}", text) or int(text) > highest:
            raise fault("out_of_range", field=name, highest=highest)
        return int(text)

    moves = fields.get("moves").lower()
    # Links could always carry other fields, so a name that is too long is cut and not refused.
    name = clean_name(" ".join(fields.get("name").split())[:MAX_NAME_LENGTH])
    return Challenge(number("seed", MAX_SEED), number("penalty", MAX_PENALTY), moves, name)
