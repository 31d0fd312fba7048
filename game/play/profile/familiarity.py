"""Which rules the player has met, so that new ones can open with their special cards."""

from hashlib import shake_128

from ...engine import Rules

_PLAIN = Rules()
_LOUD = ("jump_in", "answer_skips", "play_after_debt", "wild_on_wild")


def familiarity_mark(rules: Rules) -> str:
    """The same for all rules whose cards do the same things."""
    twists = rules.several, rules.last_card_call, rules.plain_finish, rules.stacking
    # Only if they are in force, so that the marks that players have stored still hold.
    loud = [name for name in _LOUD if rules.options[name] != _PLAIN.options[name]]
    loud += ["challenge"] if rules.strict_draw_four == "challenge" else []
    wilds = rules.seat_rules().wild_ranks, rules.top_level, [c for c in rules.pack if not c.suit]
    return shake_128(repr((wilds, rules.card_effects, twists, *loud)).encode()).hexdigest(4)


def is_unfamiliar(rules: Rules, seen: tuple[str, ...]) -> bool:
    """Eights being wild needs no telling: the game is named for it."""
    return familiarity_mark(rules) not in (*seen, familiarity_mark(_PLAIN))
