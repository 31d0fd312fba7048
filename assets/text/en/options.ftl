### For each option: its name, and for each value a label and a line that explains it.

options-deck = Deck
    .in_a_list = deck

options-deck-french = Full
    .text = 52 cards in four suits. A big table gets a second pack.
options-deck-short = Short
    .text = 32 cards, with no 2 to 6. A big table gets more packs.
options-deck-colors = Colors
    .text = 108 cards in four colors, printed with what they do.

options-effects = Special cards
    .in_a_list = special cards
options-wild_rank = The wild rank
    .in_a_list = the wild rank
options-jokers = Jokers
    .in_a_list = jokers

options-jokers-off = Off
    .text = There are no jokers.
options-jokers-on = On
    .text = Each pack has two jokers, which are wild.

options-hand = Cards dealt
    .in_a_list = cards dealt

options-hand-none = Usual
    .text = Seven each for two players or in Colors, else five.
options-hand-4 = 4
    .text = Four cards each.
options-hand-5 = 5
    .text = Five cards each.
options-hand-6 = 6
    .text = Six cards each.
options-hand-7 = 7
    .text = Seven cards each.
options-hand-8 = 8
    .text = Eight cards each.
options-hand-9 = 9
    .text = Nine cards each.
options-hand-10 = 10
    .text = Ten cards each.

options-several = Several of a rank
    .in_a_list = several of a rank

options-several-off = Off
    .text = Play one card a turn.
options-several-on = On
    .text = After a card that isn't wild, you may play more of its rank.

options-plain_finish = Plain finish
    .in_a_list = plain finish

options-plain_finish-off = Off
    .text = Any card can be your last.
options-plain_finish-on = On
    .text = You can't win with a wild or an action card.

options-countdown = Countdown
    .in_a_list = countdown

options-countdown-none = Off
    .text = The first empty hand wins.
options-countdown-5 = From 5
    .text = Empty a hand of 5, then of 4, and so on down to 1, to win.
options-countdown-8 = From 8
    .text = Empty a hand of 8, then of 7, and so on down to 1, to win.

options-stacking = Stacking
    .in_a_list = stacking

options-stacking-off = Off
    .text = A draw card can't be passed on.
options-stacking-on = Same
    .text = Answer a draw card with the same kind to pass it on.
options-stacking-mixed = Any
    .text = Answer a draw card with any other to pass it on.

options-opening = Wild turned up
    .in_a_list = wild turned up

options-opening-reshuffle = Reshuffle
    .text = A wild turned up first is shuffled back into the stock.
options-opening-bury = Bury
    .text = A wild turned up first goes under the stock.

options-draw = Drawing
    .in_a_list = drawing

options-draw-one = One
    .text = When nothing fits, draw one card. If it doesn't fit, pass.
options-draw-until_playable = Until it fits
    .text = When nothing fits, draw until something does.
options-draw-any = Any time
    .text = Draw whenever you like, and until you can play.

options-force_play = Must play a drawn card
    .in_a_list = must play a drawn card

options-force_play-off = Off
    .text = You may keep a card that you drew, even if it fits.
options-force_play-on = On
    .text = Once a drawn card fits, you can't pass.

options-recycle = Reshuffle the pile
    .in_a_list = reshuffle the pile

options-recycle-off = Off
    .text = Once the stock runs out, there is no more drawing.
options-recycle-on = On
    .text = An empty stock is refilled from the pile, up to 20 times.

options-tie = Blocked tie
    .in_a_list = blocked tie

options-tie-shared = Shared
    .text = If no one can move, the lowest hand wins, and ties share.
options-tie-nobody = Nobody
    .text = If no one can move, the lowest hand wins, unless tied.
options-tie-dealers_left = Dealer's left
    .text = If no one can move, the lowest hand wins, earliest first.

options-first = First to play
    .in_a_list = first to play

options-first-you = You
    .text = The first seat starts every round.
options-first-rotate = Rotate
    .text = The start moves one seat on each round.

options-last_card_call = Last-card call
    .in_a_list = last-card call

options-last_card_call-off = Off
    .text = There is no need to announce your last card.
options-last_card_call-on = On
    .text = Call before you play down to one card, or draw two.

options-strict_draw_four = Strict wild +4
    .in_a_list = strict wild +4

options-strict_draw_four-off = Off
    .text = A wild +4 can be played like any wild.
options-strict_draw_four-on = On
    .text = A wild +4 needs a hand with none of the color in play.

options-match = Match
    .in_a_list = match

options-match-1_round = 1 round
    .text = One round decides it.
options-match-3_wins = 3 wins
    .text = The first to win three rounds takes the match.
options-match-100_points = 100
    .text = The first to 100 points takes the match.
options-match-200_points = 200
    .text = The first to 200 points takes the match.
options-match-300_points = 300
    .text = The first to 300 points takes the match.
options-match-500_points = 500
    .text = The first to 500 points takes the match.

