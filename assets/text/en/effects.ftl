### What a card can do.

effects-wild = Wild
    .in_a_list = wild
    .text = Wild. It fits on anything, and names the { common-suit_noun }.
    .countdown = Wild at first. Your wild is the rank of your level, down to the ace.
effects-draw2 = Draw two
    .in_a_list = draw two
    .text = The next player draws two and misses a turn.
effects-draw4 = Draw four
    .in_a_list = draw four
    .text = The next player draws four and misses a turn.
effects-draw5 = Draw five
    .in_a_list = draw five
    .text = The next player draws five and misses a turn.
effects-skip = Skip
    .in_a_list = skip
    .text = The next player misses a turn.
    .for_two = The other player misses a turn, so you go again.
effects-reverse = Reverse
    .in_a_list = reverse
    .text = Play turns around.
    .for_two = With two players, you go again.
effects-again = Go again
    .in_a_list = go again
    .text = You take another turn.
effects-cancel = Cancel
    .in_a_list = cancel
    .text = Cancels the cards that you owe, on any { common-suit_noun }.

