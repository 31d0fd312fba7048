"""The game in plain words: moves, what to do now, and how a round ended."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ..engine import CALL, DRAW, PASS, Action, Card, Event, Outcome, Rules, Suit, View
from ..engine.cards import COLOR_SUITS, RANK_WORDS
from ..engine.events import Called, Drew, Opened, Passed, Played, Recycled, Reversed, Skipped
from ..play.challenge import Challenge
from ..play.plans import Plan
from ..play.seats import YOU


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def listed(items: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def suit_noun(rules: Rules) -> str:
    return "color" if rules.deck == "colors" else "suit"


def duration(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def match_title(plan: Plan) -> str:
    if plan.mode.scored:
        return "Daily deal" if plan.day else "Friend challenge"
    name, rules = "Ranked" if plan.mode.rated else plan.game.title(), plan.rules
    if rules.counts_points:
        return f"{name} to {rules.target}"
    return f"{name} to {rules.target} wins" if rules.target > 1 else name


def score_text(rules: Rules, score: int) -> str:
    return counted(score, "pt" if rules.counts_points else "win")


def action_text(action: Action) -> str:
    """As an instruction: "play the eight of spades and name hearts"."""
    if action.card is None:
        return 'call "Last card!"' if action is CALL else action.kind
    card = action.card
    numbered = card.suit in COLOR_SUITS and card.rank.isdigit()
    # "The yellow one" could be any yellow card.
    name = f"{card.suit.word} {card.rank}" if card.suit and numbered else card.name
    return f"play the {name}" + (f" and name {action.suit.word}" if action.suit else "")


class Move(NamedTuple):
    """One line of the move log. A card that ends it is drawn, or spoken, after the text."""

    text: str
    card: Card | None = None
    named: Suit | None = None
    brief: str = ""
    """The turn's last step alone, for where the whole text doesn't fit."""

    @property
    def spoken(self) -> str:
        card = f" the {self.card.name}" if self.card else ""
        return self.text + card + (f", naming {self.named.word}" if self.named else "")


def moves(log: Sequence[Event], names: Sequence[str]) -> list[Move]:
    """A line for each turn, with its draws run together."""
    lines: list[Move] = []
    drawn, called, seat = 0, False, 0

    def turn_so_far(*last: str) -> Move:
        steps = [*[f"drew {drawn}"] * bool(drawn), *["called"] * called, *last]
        return Move(f"{names[seat]} {listed(steps)}", brief=f"{names[seat]} {steps[-1]}")

    for event in log:
        match event:
            case Drew(seat, count, "turn"):
                drawn += count
            case Called(seat):
                called = True
            case Played(seat, card, named):
                lines.append(turn_so_far("played")._replace(card=card, named=named))
                drawn, called = 0, False
            case Passed(seat):
                lines.append(turn_so_far("passed"))
                drawn, called = 0, False
            case Drew(seat, count, cause):
                missed = ["didn't call"] * (cause == "missed_call")
                lines.append(turn_so_far(*missed, f"took {counted(count, 'card')}"))
                called = False
            case Skipped(skipped):
                verb = "were" if names[skipped] == YOU else "was"
                lines.append(Move(f"{names[skipped]} {verb} skipped"))
            case Reversed() if len(names) > 2:
                lines.append(Move("The direction reversed"))
            case Recycled():
                lines.append(Move("The pile was reshuffled"))
            case Opened(card):
                lines.append(Move("The pile opened with", card))
    if drawn or called:
        lines.append(turn_so_far())
    return lines


def last_moves(log: Sequence[Event], names: Sequence[str], count: int) -> list[Move]:
    """The last `count` lines of `moves`, without reading the whole log."""
    turn_ends = (n for n in reversed(range(len(log))) if isinstance(log[n], Played | Passed))
    start = next(islice(turn_ends, count, None), -1) + 1
    return moves(log[start:], names)[-count:]


def _what_fits(view: View) -> str:
    french = view.rules.deck == "french"
    choices = [f"a {view.suit.word[:-1]}" if french else view.suit.word]
    if not view.top.wild:
        rank = view.top.rank if view.top.rank.isdigit() else RANK_WORDS[view.top.rank]
        choices.append(f"an {rank}" if rank in ("ace", "8") else f"a {rank}")
    return listed([*choices, "any eight" if french else "a wild"], "or")


def instruction(view: View) -> str:
    """What to do now, for the seat whose turn it is."""
    legal = view.legal
    can_play = any(action.card for action in legal)
    if CALL in legal:
        return 'Call "Last card!" before you play.'
    if view.debt:
        return f"You owe {view.debt} cards. Stack a {RANK_WORDS[view.top.rank]}, or take them."
    if not can_play:
        if DRAW in legal:
            return "Still nothing fits. Draw again." if view.drawn else "Nothing fits. Draw a card."
        if view.drawn and view.rules.draw == "one":
            return "That card doesn't fit. Pass."
        return "Nothing fits, and there is nothing to draw. Pass."
    if PASS in legal:
        return "That card fits. Play it, or keep it and pass."
    if view.drawn and view.rules.draw != "any":
        return "That card fits. Play it."
    return f"Your turn. Play {_what_fits(view)}" + (", or draw." if DRAW in legal else ".")


def narration(view: View) -> str:
    """For a step that runs by itself. An order would invite a key press that comes too late."""
    if view.debt:
        return f"You take {view.debt} cards."
    if DRAW in view.legal:
        return "Still nothing fits, so you draw again."
    return (
        "Nothing fits, so you pass." if PASS in view.legal else "That card fits, so it is played."
    )


def verdict(winners: Sequence[int], names: Sequence[str], prize: str = "") -> str:
    """Such as "You win!" or "Fox and Owl share the match"."""
    who = [names[seat] for seat in winners]
    if len(who) != 1:
        return f"{listed(who)} share {prize or 'the win'}" if who else "No one wins"
    prize = f" {prize}" if prize else ""
    return f"You win{prize}!" if who == [YOU] else f"{who[0]} wins{prize}"


def why_it_ended(outcome: Outcome, rules: Rules, names: Sequence[str]) -> str:
    if not outcome.blocked:
        name = names[outcome.winners[0]]
        return "You played your last card." if name == YOU else f"{name} ran out of cards first."
    blocked = "No one could play or draw."
    if outcome.penalties.count(min(outcome.penalties)) == 1:
        return f"{blocked} The lowest penalty wins."
    ties = {
        "shared": "the win is shared",
        "nobody": "no one scores",
        "dealers_left": "the earlier player wins",
    }
    return f"{blocked} The lowest penalty is tied, so {ties[rules.tie]}."


def trust(friend: Challenge) -> str:
    """How far a shared score can be believed."""
    return "Self-reported; moves check out" if friend.checked_round else "Self-reported"
