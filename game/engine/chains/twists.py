"""Each twist attacks a way of playing. Its sentence is in twists.ftl."""

from ..cards import Suit
from .facts import FACES, LOW, RED, is_of_one_suit, step, suits_in
from .parts import Bonus, Chain, Twist

_HALF, _NOTHING = Bonus(percent=50), Bonus(percent=0)


def _is_no_longer(chain: Chain) -> bool:
    return len(chain.cards) <= (chain.progress.lengths or (0,))[-1]


TWISTS: dict[str, Twist] = {
    "plain": Twist(100),
    # Cards that are worth nothing
    "cold_hearts": Twist(70, dulls=lambda card: card.suit is Suit.HEARTS),
    "wilted_clubs": Twist(70, dulls=lambda card: card.suit is Suit.CLUBS),
    "no_royalty": Twist(65, dulls=lambda card: card.rank in FACES),
    "small_change": Twist(65, dulls=lambda card: card.rank in LOW),
    "dull_eights": Twist(75, dulls=lambda card: card.rank == "8"),
    # Narrower links
    "tame_eights": Twist(45, {"wilds_link": -1}),
    "uphill": Twist(85, bars=lambda a, b: step(a, b) < 0),
    "odd_couples": Twist(
        60, bars=lambda a, b: a.rank == b.rank and (a.suit in RED) != (b.suit in RED)
    ),
    "short_leash": Twist(55, {"longest_chain": -16}),
    # Chains that score less
    "big_spender": Twist(85, takes=_NOTHING, for_chain=lambda chain: len(chain.cards) < 4),
    "mixed_drinks": Twist(95, takes=_HALF, for_chain=is_of_one_suit),
    "plain_tastes": Twist(70, takes=_HALF, for_chain=lambda chain: suits_in(chain) >= 3),
    "variety": Twist(
        90, takes=_HALF, for_chain=lambda chain: len(chain.cards) in chain.progress.lengths
    ),
    "toll": Twist(70, takes=Bonus(points=-1), for_chain=lambda chain: chain.tickets),
    "hush": Twist(90, {"repeats": -1}),
    "sticky_fingers": Twist(65, silences=lambda turn, charms: 0),
    "last_in_line": Twist(60, silences=lambda turn, charms: charms - 1),
    # Less to work with
    "closing_time": Twist(75, {"turns": -2}),
    "no_refunds": Twist(55, {"trades": -3}),
    "tight_sleeves": Twist(65, {"hand": -1}),
    "slow_service": Twist(60, {"most_dealt": -18}),
    # The host
    "head_start": Twist(90, {"hosts_hand": -1}),
    "poker_face": Twist(90, {"face_up": -3}),
    "thick_skin": Twist(65, {"hold_ups": -1}),
    "sharp_twos": Twist(90, {"hosts_twos": 2}),
    "nine_lives": Twist(95, hosts_perks=("wild_nines",)),
    "hop": Twist(90, hosts_perks=("step_up",)),
    "gallop": Twist(95, hosts_perks=("runs",)),
    # The finales
    "spotlight": Twist(65, silences=lambda turn, charms: (turn - 1) % charms),
    "last_train": Twist(55, {"turns": -2, "trades": -2}),
    "high_wire": Twist(85, takes=_HALF, for_chain=_is_no_longer),
    "blackout": Twist(85, {"face_up": -3, "hosts_hand": -1}),
}
