"""Cards, rules and choices in words and pictures, for a page that knows no rule."""

from collections.abc import Iterable
from typing import Any, get_args
from urllib.parse import quote

from ...engine import GAMES, OPTIONS, Card, Effect, Rules, SeatRules, parse_card
from ...engine.rules import HOUSE_EFFECTS
from ...play.modes.house_rules import SIGNATURE_CARDS, house_rules
from ...play.modes.plan import Plan
from ...play.player import CHARACTERS, LEVELS, level_name
from ...play.table.clock import Clock, Timer
from ...text import per_language, say
from ...text.cards import bears_marks, card_label, card_name, deck_of, rank_label, suit_name
from ...text.rules import (
    changes_in_full,
    effect_in_a_list,
    effect_name,
    option_text,
    rule_lines,
    special_cards,
)
from ..protocol.messages import CardShown, SetupShown, SpecialShown
from ..protocol.requests import Reaction
from .setup import TableSetup


@per_language(2048)
def face(card: Card, wild: bool, effect: Effect | None) -> CardShown:
    marks = {"wild=1": wild and "wild", f"effect={effect}": effect}
    shown = {query: kind for query, kind in marks.items() if kind}
    name, picture = card_name(card), f"/art/card/{quote(str(card))}.png"
    if not bears_marks(card):
        return CardShown(str(card), name, picture)
    does = [effect_in_a_list(kind) for kind in shown.values()]
    return CardShown(
        str(card), ", ".join([name, *does]), f"{picture}?{'&'.join(shown)}".rstrip("?")
    )


def faces(cards: Iterable[Card], rules: Rules, own: SeatRules) -> list[CardShown]:
    return [face(card, own.is_wild(card), rules.card_effects.get(card)) for card in cards]


def setup_shown(setup: TableSetup, plan: Plan) -> SetupShown:
    rules, timer = plan.rules, "normal" if setup.ranked else setup.timer
    specials, lines = _rules_in_words(rules)
    return SetupShown(
        title=plan.title,
        game=plan.game,
        name=plan.name,
        options=rules.options,
        timer=timer,
        ranked=setup.ranked,
        level=setup.level,
        computers=0 if setup.ranked else len(plan.players) - len(plan.people),
        most=setup.most_people,
        back="/art/back.png",
        suits=[
            {"suit": suit, "name": suit_name(suit), "picture": f"/art/suit/{suit}.png"}
            for suit in rules.suits
        ],
        reactions={id: say(f"together-reactions-{id}") for id in get_args(Reaction)},
        portraits=CHARACTERS,
        specials=specials,
        lines=lines,
        house_rules=_house_rules(plan.game, rules, plan.mode.usual_changes),
        basics=[say(f"help-goal-{deck_of(rules.suits[0])}"), _timer_in_words(timer)],
        one_round=plan.single_round,
        place=setup.place,
    )


def _timer_in_words(timer: Timer) -> str:
    if seconds := Clock(timer).limit(between_rounds=False):
        return say("together-timer_on", seconds=seconds)
    return say("together-timer_off")


@per_language(64)
def _house_rules(game: str, rules: Rules, usual_changes: frozenset[str]) -> list[str]:
    changed = [option for option in house_rules(game, rules) if option not in usual_changes]
    return changes_in_full(rules, GAMES[game], changed)


@per_language(64)
def _rules_in_words(rules: Rules) -> tuple[list[SpecialShown], list[str]]:
    specials = [
        SpecialShown(one.kind, one.title, one.text, faces(one.cards, rules, rules.seat_rules()))
        for one in special_cards(rules)
    ]
    return specials, rule_lines(rules)


@per_language(64)
def choices(rules: Rules) -> dict[str, Any]:
    """What the owner can change."""
    cards = [card for card in rules.pack if card.suit] if rules.applies("effects") else []
    ranks = dict.fromkeys(card.rank for card in rules.pack if bears_marks(card))
    return {
        "options": [_option(o, rules) for o in OPTIONS if o != "players" and rules.matters(o)],
        "effects_option": rules.effects_option,
        "timers": [_value(timer, say(f"names-timer-{timer}")) for timer in get_args(Timer)],
        "levels": [_value(level, level_name(level)) for level in LEVELS],
        "targets": [
            *(_value(rank, rank_label(rank)) for rank in ranks),
            *(_value(str(card), card_label(card)) for card in cards),
        ],
        "effects": [_value(effect, effect_name(effect)) for effect in HOUSE_EFFECTS],
    }


def _option(option: str, rules: Rules) -> dict[str, Any]:
    if option == "wild_rank":
        values = [_value(rank, rank_label(rank)) for rank in rules.ranks]
    else:
        text = option_text(option)
        values = [_value(value, label, text.notes[value]) for value, label in text.labels.items()]
    id = f"options-{option}"
    return {"option": option, "name": say(id), "question": say(f"{id}.question"), "values": values}


def _value(value: object, label: str, note: str = "") -> dict[str, object]:
    return {"value": value, "label": label, "note": note}


def games() -> list[dict[str, Any]]:
    listed = []
    for game, rules in GAMES.items():
        id = f"games-{game}"
        words = {"name": say(id), "where": say(f"{id}.where"), "pitch": say(f"{id}.pitch")}
        cards = faces(map(parse_card, SIGNATURE_CARDS[game].split()), rules, rules.seat_rules())
        listed.append({**words, "id": game, "cards": cards})
    return listed
