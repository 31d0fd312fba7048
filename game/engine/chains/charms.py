"""The charms. Each has a sentence in charms.ftl, which takes its numbers from here."""

from functools import partial

from ..cards import Suit
from .facts import (
    BLACK,
    FACES,
    LOW,
    RED,
    always,
    follows,
    is_in_a_pair,
    is_of_one_suit,
    is_wild,
    most_of_a_rank,
    of_rank,
    of_suit,
    step,
    suits_in,
)
from .parts import Bonus, Charm

MOST_CHARMS = 5
_MOST_HOSTS_CARDS = 10
_MOST_TICKETS = 30

common, uncommon, rare = (partial(Charm, rarity) for rarity in ("common", "uncommon", "rare"))
basic = partial(common, simple=True)


def points(more: int) -> Bonus:
    return Bonus(points=more)


def plus(more: int) -> Bonus:
    return Bonus(multiplier=more)


def times(factor: float) -> Bonus:
    return Bonus(percent=round(100 * factor))


CHARMS: dict[str, Charm] = {
    # Wider links
    "ladder": rare(links=lambda a, b: abs(step(a, b)) == 1, simple=True),
    "slide": uncommon(
        links=lambda a, b: a.suit is b.suit and abs(step(a, b)) in (2, 3), simple=True
    ),
    "rose_glasses": uncommon(
        times(1.3),
        of_suit(Suit.HEARTS),
        links=lambda a, b: a.suit is b.suit is Suit.HEARTS,
        simple=True,
    ),
    "locket": basic(links=lambda a, b: a.rank in FACES and b.rank in FACES),
    "lucky_seven": rare(perks=("wild_sevens",), simple=True),
    "skeleton_key": basic(plus(2), for_chain=always, terms={"must_fit": -1}),
    "carpet_bag": uncommon(terms={"hand": 1}, simple=True),
    # For each card
    "ruby": basic(points(20), of_suit(*RED)),
    "black_pearl": basic(points(20), of_suit(*BLACK)),
    "scepter": basic(points(35), of_rank(*FACES)),
    "roller_skate": basic(points(25), follows(lambda a, b: a.suit is b.suit)),
    "chameleon": basic(points(15), follows(lambda a, b: a.suit is not b.suit)),
    "drum": uncommon(points(5), lambda chain, place: place),
    "clover": basic(plus(5), of_suit(Suit.CLUBS)),
    "toffee_apple": basic(plus(5), of_suit(Suit.HEARTS)),
    "acorn": basic(plus(3), of_rank(*LOW)),
    "dice": basic(plus(5), follows(lambda a, b: a.rank == b.rank)),
    "stilts": common(plus(5), follows(lambda a, b: step(a, b) == 1)),
    "crystal_ball": basic(plus(8), is_wild),
    "hot_air": uncommon(plus(2), always, simple=True),
    "magic_wand": uncommon(times(1.7), is_wild),
    "royal_fan": uncommon(times(1.5), of_rank("Q", "K")),
    # Firing again
    "magnet": uncommon(repeats=is_in_a_pair, simple=True),
    "encore": uncommon(repeats=lambda chain, place: 3 * (place == len(chain.cards) - 1)),
    "top_hat": uncommon(repeats=is_wild, perks=("wild_dealt",)),
    "stamp_album": common(repeats=lambda chain, place: 2 * bool(chain.stamps[place])),
    "music_box": rare(repeats=always),
    "mirror": rare(copies=lambda slot: slot + 1),
    "parrot": uncommon(copies=lambda slot: 0),
    # For a whole chain
    "matchstick": basic(plus(5), for_chain=always),
    "steady_hand": common(plus(3), for_chain=lambda chain: chain.progress.trades_left),
    "fireworks": uncommon(times(2.5), for_chain=lambda chain: len(chain.cards) >= 5, simple=True),
    "tricycle": uncommon(times(4), for_chain=lambda chain: len(chain.cards) == 3, simple=True),
    "tightrope": uncommon(times(3), for_chain=lambda chain: not any(chain.wild)),
    "paint_pot": uncommon(times(5), for_chain=is_of_one_suit, simple=True),
    "kite": uncommon(times(3), for_chain=lambda chain: suits_in(chain) == 4, simple=True),
    "cups": uncommon(times(4), for_chain=lambda chain: most_of_a_rank(chain) >= 3, simple=True),
    "yo_yo": uncommon(
        times(2.5),
        for_chain=lambda c: len(c.cards) >= 3 and c.cards[0].suit is c.cards[-1].suit,
    ),
    "wind_up_key": common(times(2), for_chain=lambda chain: chain.progress.after == "trade"),
    "cannon": rare(times(3), for_chain=always, terms={"turns": -2}),
    # Growing
    "snowball": uncommon(plus(2), for_chain=always, grows_on="chain_of_five"),
    "sunflower": common(points(20), for_chain=always, grows_on="win"),
    "cotton_candy": common(plus(2), for_chain=always, grows_on="win", first_size=7, growth=-1),
    "mousetrap": uncommon(times(1.2), for_chain=always, grows_on="hold_up"),
    # Tickets
    "piggy_bank": basic(terms={"tickets": 4}),
    "honey_pot": common(terms={"interest": 2}),
    "golden_ticket": uncommon(plus(1), for_chain=lambda c: min(c.tickets, _MOST_TICKETS) // 2),
    "strongbox": rare(times(1.1), for_chain=lambda chain: min(chain.tickets, _MOST_TICKETS)),
    # The host, and the table
    "spyglass": common(
        plus(8), for_chain=lambda chain: chain.progress.held_up, terms={"face_up": 50}
    ),
    "anvil": common(
        points(8),
        for_chain=lambda chain: min(chain.hosts_cards, _MOST_HOSTS_CARDS),
        terms={"hosts_hand": 2},
    ),
    "bee_sting": basic(points(25), of_rank("2", "9"), perks=("stinging_nines",)),
    "firecracker": uncommon(times(4), for_chain=lambda chain: chain.progress.held_up),
    "fishing_rod": uncommon(terms={"free_trades": 3}),
    "umbrella": uncommon(terms={"sheltered": 1}),
}
