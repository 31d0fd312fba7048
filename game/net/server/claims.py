"""Asking for an absent person's seat, as someone must whose browser has forgotten them."""

from ..protocol.messages import Rejection
from .roster import Member
from .table import Table


def claimable(table: Table, claimant: Member) -> list[Member]:
    is_playing = claimant.id in table.seats and not table.between_matches
    if table.setup.ranked or is_playing or claimant.first_keys or _is_the_host(table, claimant):
        return []
    absent = (m for m in table.roster.members if not (m.present or m.left or m.waiting))
    # The claimant is always the later to have come.
    return [
        m
        for m in absent
        if m.id < claimant.id and _is_seated(table, m) and not _is_the_host(table, m)
    ]


def judges(table: Table, claimant: Member) -> list[Member]:
    """Who can confirm a claim. A hosting game holds every card anyway."""
    if table.roster.hosted:
        return [member for member in table.roster.members if table.owns(member)]
    others = (m for m in table.roster.members if m.id not in (claimant.id, claimant.claims))
    return [member for member in others if _is_seated(table, member) and not member.left]


def wanted_by(table: Table, claimant: Member) -> Member | None:
    """A claim lapses if either of the two comes or goes."""
    seats = claimable(table, claimant) if claimant.claims and claimant.present else ()
    return next((absent for absent in seats if absent.id == claimant.claims), None)


def ask(table: Table, claimant: Member, person: int | None) -> None:
    if person is not None and person not in [m.id for m in claimable(table, claimant)]:
        raise Rejection("no_such_person")
    claimant.claims, table.people_changed = person, True


def grant(table: Table, claimant: Member) -> Member:
    """Gives who the claimant is from now on."""
    absent = wanted_by(table, claimant)
    if not absent:
        raise Rejection("no_such_person")
    has_rivals = not table.roster.hosted and judges(table, claimant)
    table.roster.merge(claimant, absent)
    if table.host and table.phase == "playing" and has_rivals:
        absent.kept_from_cards = True
        table.host.hand_over(table.seats.index(absent.id))
    table.tell_everyone("claimed", absent)
    return absent


def _is_seated(table: Table, member: Member) -> bool:
    if table.between_matches:
        return member in table.next_to_play
    return member.id in table.seats


def _is_the_host(table: Table, member: Member) -> bool:
    return table.roster.hosted and table.owns(member)
