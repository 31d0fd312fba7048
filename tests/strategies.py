"""Random rules, rounds and positions for property tests."""

from random import Random

from hypothesis import strategies as st

from game.engine import (
    GAMES,
    MAX_SEED,
    OPTIONS,
    Phase,
    Rules,
    apply,
    deal,
    legal_actions,
    parse_card,
)
from game.engine.legal import with_legal_actions

seeds = st.integers(0, MAX_SEED)


def rules():
    """Any sound combination of options."""
    options = st.fixed_dictionaries({name: st.sampled_from(v) for name, v in OPTIONS.items()})
    sound = options.filter(lambda o: not o["skip_rank"] == o["reverse_rank"] == "Q")
    return sound.map(lambda chosen: Rules().with_options(**chosen))


def random_states(rules, seed):
    """Every state of a round of random legal actions, from the deal to the end."""
    random = Random(seed)
    state = deal(rules, seed)
    yield state
    while not state.outcome:
        state, _ = apply(state, random.choice(legal_actions(state)))
        yield state


def redeal(state, seat, random):
    """`state` with everything that `seat` can't see changed: hands, stock and seed."""
    hidden = [card for other, hand in enumerate(state.hands) if other != seat for card in hand]
    hidden += state.stock
    random.shuffle(hidden)
    hands = tuple(
        hand if other == seat else tuple(hidden.pop() for _ in hand)
        for other, hand in enumerate(state.hands)
    )
    setup = state.setup._replace(seed=random.randrange(MAX_SEED))
    changed = state._replace(setup=setup, hands=hands, stock=tuple(hidden))
    return with_legal_actions(changed)


def cards(text):
    return tuple(map(parse_card, text.split()))


def position(hands, pile, stock="", game="standard", debt=0, **options):
    """A made-up position, with seat 0 to move. Cards are in the notation, the pile's top last."""
    state = deal(GAMES[game].with_options(players=len(hands), first="you", **options), 0)
    pile = cards(pile)
    return with_legal_actions(
        state._replace(
            hands=tuple(map(cards, hands)),
            pile=pile,
            stock=cards(stock),
            suit=pile[-1].suit or state.suit,
            rank=pile[-1].rank,
            debt=debt,
            phase=Phase.OWING if debt else Phase.START,
            last_draw=state.rules.card_effects.get(pile[-1]),
        )
    )
