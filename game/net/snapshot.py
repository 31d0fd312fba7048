"""The `table` message for each guest, built up from what that guest may know."""

from collections.abc import Sequence
from itertools import islice

from msgspec import Raw
from msgspec.structs import replace

from ..engine import Card, Effect, Phase, SeatRules, State, View, onlookers_view, view
from ..engine.events import Played
from ..play.table.host import Host
from ..play.table.sorting import sorted_hand
from ..play.table.wire import encode_view, named_events
from ..text import say
from ..text.moves import Move, last_moves, moves
from ..text.prompts import instruction
from ..text.results import score_text
from .links import TableLink
from .protocol import Face, Invitation, MoveShown, PersonShown, PlayerShown, ResultShown, Snapshot
from .qr import qr_rows
from .roster import SECONDS_TO_COME_BACK, Member
from .table import Table
from .wording import choices, face, faces, setup_shown

_PILE_SHOWN = _MOVES_SHOWN = 3


class Snapshots:
    """Call `refresh` after a change, and then `of` for each guest."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._hands: dict[int, tuple[object, list[str], list[Face]]] = {}
        """Each seat's last hand, with its notation and faces. A move changes only one."""
        self._invitation: Invitation | None = None
        self._describe_people()

    def refresh(self) -> None:
        table = self._table
        if table.people_changed or self._counting_down:
            self._describe_people()
        shared = self._shared = replace(self._people, revision=table.revision, phase=table.phase)
        if table.host:
            self._describe_round(shared, table.host)

    def of(self, member: Member, server: str, with_view: bool) -> Snapshot:
        table, seat = self._table, self._seats[member.id]
        own = replace(self._shared, you=member.id, seat=seat, allowed=self._allowed[member.id])
        if table.owns(member):
            self._add_owners_part(own, server)
        if host := table.host:
            self._add_hand(own, host, seat)
            if with_view:
                own.view = Raw(encode_view(replace(host.view_for(seat), revision=table.revision)))
        else:
            own.prompt = _lobby_prompt(table, member, seat)
        return own

    def whole_log(self) -> list[MoveShown]:
        host = self._table.host
        return _moves_shown(moves(host.match.state.log, self._names), host) if host else []

    # What changes seldom

    def _describe_people(self) -> None:
        table, members = self._table, self._table.roster.members
        plan = table.host.match.plan if table.host else table.next_plan()
        self._seats = {member.id: table.seat_of(member) for member in members}
        self._allowed = {member.id: _allowed(table, member) for member in members}
        self._names = [player.name for player in plan.players]
        self._everyone = [self._person(member) for member in members if not member.left]
        self._hands.clear()
        sitting = {self._seats[member.id]: member for member in members}
        playing = table.host.match.people_in if table.host else plan.people
        players = []
        for seat, player in enumerate(plan.players):
            if table.setup.ranked and not player.is_person:
                continue  # it only fills out the plan until a second person comes
            member, out = sitting.get(seat), player.is_person and seat not in playing
            away = member.away if member and not (member.gone or table.between_matches) else None
            players.append(
                PlayerShown(
                    player.name,
                    player.portrait,
                    member.id if member else None,
                    None if player.controller == "person" else player.controller,
                    out,
                    None if away is None else round(SECONDS_TO_COME_BACK - away, 1),
                )
            )
        self._counting_down = any(player.away for player in players)
        self._people = Snapshot(
            revision=0,
            phase="lobby",
            you=0,
            seat=None,
            allowed=[],
            prompt="",
            setup=setup_shown(table.setup, plan),
            people=[person for person in self._everyone if not person.waiting],
            players=players,
            time_left=None,
            ladder=table.ladder.best() if table.setup.ranked and table.between_matches else None,
        )

    def _person(self, member: Member) -> PersonShown:
        return PersonShown(
            member.id,
            member.name,
            member.portrait,
            self._seats[member.id],
            self._table.owns(member),
            member.away is None,
            member.wants_seat,
            member.waiting,
            member.ready,
            member.wins,
        )

    def _add_owners_part(self, own: Snapshot, server: str) -> None:
        table = self._table
        link = str(TableLink(server, table.id, table.roster.key))
        if not self._invitation or self._invitation.link != link:
            self._invitation = Invitation(table.roster.key, link, qr_rows(link))
        own.people, own.invitation = self._everyone, self._invitation
        if own.phase in ("lobby", "over"):
            own.choices = choices(table.setup.rules_for(len(table.next_to_play)))

    # The round

    def _describe_round(self, shared: Snapshot, host: Host) -> None:
        """Read from an onlooker's view, so that nothing hidden can find its way in."""
        seen = onlookers_view(host.match.state)
        shared.round, shared.scores = host.match.round_number, host.match.scores
        shared.turn, shared.direction = seen.turn, seen.direction
        shared.counts, shared.stock, shared.debt = [*seen.counts], seen.stock_count, seen.debt
        shared.top, shared.suit, shared.pile = str(seen.top), seen.suit, _pile(seen)
        shared.time_left = None if host.away else host.time_left
        shared.events = named_events(self._table.events)
        shared.moves = _moves_shown(last_moves(seen.log, self._names, _MOVES_SHOWN), host)
        shared.hand, shared.faces, shared.legal, shared.buttons = [], [], [], []
        waiting = "together.waiting_for" if host.away else "table.waiting"
        shared.prompt = say(waiting, name=self._names[seen.turn])
        if seen.rules.top_level > 1:
            shared.levels = [{"level": s.level, "wild": s.wild_ranks[0]} for s in seen.seat_rules]

    def _add_hand(self, own: Snapshot, host: Host, seat: int | None) -> None:
        state = host.match.state
        if seat is not None:
            own.hand, own.faces = self._hand(state, seat)
        if not host.mover:
            self._add_result(own, host, seat)
        elif seat is not None and own.players[seat].out:
            own.prompt = say("together.seat_taken")
        elif seat == state.turn and host.mover == "person":
            seen = view(state, state.turn)
            own.prompt, own.buttons = instruction(seen), _buttons(seen)
            own.legal = [str(action) for action in seen.legal]
        elif seat == state.turn:
            own.prompt = say("table.overdue")

    def _hand(self, state: State, seat: int) -> tuple[list[str], list[Face]]:
        held = hand, own = state.hands[seat], state.seat_rules[seat]
        if seat not in self._hands or self._hands[seat][0] != held:
            shown = faces(sorted_hand(hand, "suit", state.rules, own), state.rules, own)
            self._hands[seat] = held, [face.card for face in shown], shown
        return self._hands[seat][1:]

    def _add_result(self, own: Snapshot, host: Host, seat: int | None) -> None:
        state, seen = host.match.state, host.view_for(seat)
        result = seen.result
        assert result
        hands = [self._hand(state, other) for other in range(len(state.hands))]
        heading, reason = seen.headlines
        own.prompt, own.hands = heading, [notation for notation, _ in hands]
        own.result = ResultShown(
            heading,
            reason,
            result.winners,
            [shown for _, shown in hands],
            [*map(SeatRules.hand_penalty, state.seat_rules, result.hands)],
            [*state.outcome.points] if state.outcome else [0] * len(hands),
            [score_text(state.rules, score) for score in result.scores],
            result.places,
        )


def _allowed(table: Table, member: Member) -> list[str]:
    owner, between, host = table.owns(member), table.between_matches, table.host
    allowed = {
        "start": owner and between,
        "set_up": owner and between,
        "remove": owner,
        "end": owner,
        "hand_over": owner and not between and host and host.clock.timer == "off",
        "ready": table.is_awaited(member) and not member.ready,
        "sit": table.may_take_seat_back(member) or between or member.id not in table.seats,
    }
    return [kind for kind, yes in allowed.items() if yes]


def _lobby_prompt(table: Table, member: Member, seat: int | None) -> str:
    owner = table.roster.find(table.roster.owner)
    key = "owner" if member is owner else "watching" if seat is None else "seated"
    return say(f"together.lobby.{key}", name=owner.name if owner else "")


def _buttons(seen: View) -> list[dict[str, str]]:
    special = {Phase.OWING: {"draw": "take"}, Phase.RUN: {"pass": "done"}}.get(seen.phase, {})
    kinds = [action.kind for action in seen.legal if not action.card]
    return [
        {"action": kind, "label": say(f"table.buttons.{special.get(kind, kind)}", debt=seen.debt)}
        for kind in kinds
    ]


def _pile(seen: View) -> list[Face]:
    cards = seen.pile[-_PILE_SHOWN:]
    plays = islice((event for event in reversed(seen.log) if type(event) is Played), len(cards))
    wilds = {play.card for play in plays if play.named}
    return [_played(card, card in wilds, seen.rules.card_effects.get(card)) for card in cards]


def _moves_shown(lines: Sequence[Move], host: Host) -> list[MoveShown]:
    effects = host.match.plan.rules.card_effects
    return [
        MoveShown(
            move.text,
            _played(move.card, bool(move.named), effects.get(move.card)) if move.card else None,
            move.named,
            move.spoken,
        )
        for move in lines
    ]


def _played(card: Card, named_a_suit: bool, effect: Effect | None) -> Face:
    """Whether a card was wild depends on who played it, and naming a suit tells."""
    return face(card, named_a_suit or not card.suit, effect)
