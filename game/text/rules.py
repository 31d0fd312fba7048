"""The options and the rules in force, in words."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ..engine import OPTIONS, BadOption, Card, Rules, Suit
from ..engine.rules import DEBTS, EFFECT_TABLES, HOUSE_EFFECTS, OptionValue
from .cards import deck_of
from .catalog import say
from .facts import as_fact, rank_id
from .phrases import labeled

_PAIRS: dict[object, str] = {
    (Suit.CLUBS, Suit.SPADES): "black",
    (Suit.DIAMONDS, Suit.HEARTS): "red",
}


_TWISTS = (
    *("countdown", "stacking", "several", "last_card_call", "plain_finish", "strict_draw_four"),
    *("jump_in", "answer_skips", "play_after_debt", "wild_on_wild", "opening_acts", "play_drawn"),
)
_VALUE_IDS: dict[object, str] = {None: "none", False: "off", True: "on"}


class OptionText(NamedTuple):
    name: str
    question: str
    example: str
    labels: dict[OptionValue, str]
    notes: dict[OptionValue, str]
    """What each value means, in one line."""


class Special(NamedTuple):
    """Cards that are wild, or share an effect."""

    kind: str
    cards: list[Card]
    """One of each whole rank, and each single card."""
    title: str
    text: str


def option_text(option: str) -> OptionText:
    ids: dict[OptionValue, str] = {
        value: f"options-{option}-{_VALUE_IDS.get(value, value)}" for value in OPTIONS[option]
    }
    labels = {value: say(id) for value, id in ids.items()}
    notes = {value: say(f"{id}.text") for value, id in ids.items()}
    id = f"options-{option}"
    return OptionText(say(id), say(f"{id}.question"), say(f"{id}.example"), labels, notes)


def bad_option_text(error: BadOption) -> str:
    return say(f"help-bad_option-{error.fault}", option=error.option)


def changes_text(options: list[str]) -> str:
    return say("help-changes", options=options)


def effect_name(kind: str) -> str:
    return say(f"effects-{kind}")


def effect_in_a_list(kind: str) -> str:
    return say(f"effects-{kind}.in_a_list")


def wild_ranks(rules: Rules) -> list[str]:
    """As dealt, and as facts for a message."""
    wilds = filter(rules.seat_rules().is_wild, rules.pack)
    return [*dict.fromkeys(rank_id(card.rank) for card in wilds)]


def special_cards(rules: Rules) -> list[Special]:
    groups = {"wild": [*filter(rules.seat_rules().is_wild, rules.pack)]}
    for kind in HOUSE_EFFECTS:
        groups.setdefault(kind, [card for card, does in rules.card_effects.items() if does == kind])
    return [_special(rules, kind, cards) for kind, cards in groups.items() if cards]


def _special(rules: Rules, kind: str, cards: list[Card]) -> Special:
    named = _named(rules, cards, len(kind))
    key = "countdown" if kind == "wild" and rules.top_level > 1 else "text"
    key = "for_two" if rules.players == 2 and kind in ("skip", "reverse") else key
    text = say(f"effects-{kind}.{key}", deck=deck_of(rules.suits[0]))
    if kind in DEBTS and rules.play_after_debt:
        text = say("effects-only_draws", count=DEBTS[kind])
    is_printed = rules.deck == "colors" and not any(card.rank.isdigit() for card in cards)
    title = effect_name(kind) if is_printed else _label(named)
    return Special(kind, [*named], title, text)


def _label(named: dict[Card, str]) -> str:
    return say("cards-groups_label", groups=[*dict.fromkeys(named.values())])


def _named(rules: Rules, cards: list[Card], first_suit: int = 0) -> dict[Card, str]:
    """The cards that stand for these, each with the id of the group that it stands for."""
    named: dict[Card, str] = {}
    in_order = sorted(cards, key=lambda card: (not card.suit, card.order % 13))
    for number, (rank, group) in enumerate(groupby(in_order, key=lambda card: card.rank)):
        alike = [*group]
        if len(alike) == sum(card.rank == rank for card in rules.pack):
            named[alike[(number + first_suit) % len(alike)]] = f"all {rank_id(rank)}"
        elif color := _PAIRS.get(tuple(card.suit for card in alike)):
            named |= dict.fromkeys(alike, f"{color} {rank_id(rank)}")
        else:
            named |= {card: str(as_fact(card)) for card in alike}
    return named


def changes_in_full(rules: Rules, usual: Rules, options: list[str]) -> list[str]:
    """A sentence for each of these options, and for each rank whose effect isn't the usual one."""
    lines: list[str] = []
    for option in options:
        if option in EFFECT_TABLES:
            lines += _changed_effects(rules, rules.with_options(**{option: usual.options[option]}))
        elif option == "wild_rank":
            lines.append(say("help-only_wilds", ranks=wild_ranks(rules)))
        else:
            text = option_text(option)
            lines.append(labeled(text.name, text.notes[rules.options[option]]))
    return lines


def _changed_effects(rules: Rules, usual: Rules) -> Iterator[str]:
    groups: dict[tuple[str, str | None], list[Card]] = {}
    for card in rules.pack:
        if (effect := rules.card_effects.get(card)) != usual.card_effects.get(card):
            groups.setdefault((card.rank, effect), []).append(card)
    for (_, kind), cards in groups.items():
        does = _special(rules, kind, cards).text if kind else say("help-no_effect")
        yield labeled(_label(_named(rules, cards)), does)


def twists(rules: Rules) -> list[str]:
    """The rules, besides what cards do, that someone who knows only plain eights must be told."""
    values, plain = rules.options, Rules().options
    changed = [name for name in _TWISTS if values[name] != plain[name] and rules.matters(name)]
    return [option_text(name).notes[values[name]] for name in changed]


def at_a_glance(rules: Rules) -> list[str]:
    drawing = [] if rules.draw == "one" else [option_text("draw").notes[rules.draw]]
    return twists(rules) + drawing


def rule_lines(rules: Rules) -> list[str]:
    """The sentences that hold under `rules`. An option that is off goes unmentioned."""

    def notes(*options: str) -> list[str]:
        return [option_text(name).notes[rules.options[name]] for name in options]

    drawing = notes(*filter(rules.matters, ("draw", "force_play", "recycle")))
    deal = say("help-deal", hand=rules.hand_size, cards=len(rules.cards))

    wilds = [] if rules.card_effects else [say("help-only_wilds", ranks=wild_ranks(rules))]
    return [*wilds, deal, *drawing, *twists(rules), *notes("tie", "match")]
