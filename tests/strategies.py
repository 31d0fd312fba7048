"""Random rules, rounds and positions for property tests."""

from random import Random

from hypothesis import strategies as st

from game.engine import (
    DECKS,
    GAMES,
    MAX_SEED,
    OPTIONS,
    Phase,
    Rules,
    apply,
    deal,
    legal_actions,
    parse_action,
    parse_card,
)
from game.engine.legal import with_legal_actions
from game.engine.rules import HOUSE_EFFECTS

seeds = st.integers(0, MAX_SEED)


@st.composite
def rules(draw):
    """Any sound combination of options, with effects on any ranks and cards."""
    options = {name: draw(st.sampled_from(values)) for name, values in OPTIONS.items()}
    if options["deck"] == "short":
        options["wild_rank"] = draw(st.sampled_from(DECKS["short"].ranks))
    if options["deck"] == "french" and options["countdown"]:
        options["recycle"] = True
    french = DECKS["french"]
    targets = st.sampled_from([*french.ranks, "joker"]) | st.sampled_from([*map(str, french.pack)])
    effects = draw(st.dictionaries(targets, st.sampled_from(HOUSE_EFFECTS), max_size=10))
    numbers = st.dictionaries(
        st.sampled_from("0123456789"), st.sampled_from(HOUSE_EFFECTS), max_size=4
    )
    return Rules().with_options(**options, effects=effects, color_effects=draw(numbers))


def games():
    """One of the named games, for any number of players."""
    return st.builds(
        lambda game, players: GAMES[game].with_options(players=players),
        st.sampled_from([*GAMES]),
        st.sampled_from(OPTIONS["players"]),
    )


def games_and_house_rules():
    return games() | rules()


def every_action(state):
    """Of every seat, as a record has them."""
    others = [seat for seat in range(state.rules.players) if seat != state.turn]
    return [*legal_actions(state), *(a.by(s) for s in others for a in legal_actions(state, s))]


def random_states(rules, seed):
    """Every state of a round of random legal actions by any seat, from the deal to the end."""
    random = Random(seed)
    state = deal(rules, seed)
    yield state
    while not state.outcome:
        state, _ = apply(state, random.choice(every_action(state)))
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
    return with_legal_actions(state._replace(setup=setup, hands=hands, stock=tuple(hidden)))


def cards(text):
    return tuple(map(parse_card, text.split()))


def position(hands, pile, stock="", game="standard", debt=0, levels=(), **options):
    """A made-up position, with seat 0 to move. Cards are in the notation, the pile's top last.

    A debt is owed for the top card. `levels` are the seats' in Countdown.
    """
    rules = GAMES[game].with_options(players=len(hands), first="you", **options)
    state, pile = deal(rules, 0), cards(pile)
    top = pile[-1]
    return with_legal_actions(
        state._replace(
            hands=tuple(map(cards, hands)),
            seat_rules=tuple(map(rules.seat_rules, levels)) or state.seat_rules,
            pile=pile,
            stock=cards(stock),
            suit=top.suit or state.suit,
            rank=top.rank if top.suit else None,
            debt=debt,
            last_draw=rules.card_effects.get(top) if debt else None,
            phase=Phase.OWING if debt else Phase.START,
            log=(),
        )
    )


def after(state, actions):
    """`state` after these actions, in the notation."""
    for action in actions.split():
        state, _ = apply(state, parse_action(action))
    return state


def legal(state, seat=None):
    """The legal actions, in the notation."""
    return " ".join(map(str, legal_actions(state, seat)))
