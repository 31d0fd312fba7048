### For each option: its name, the question that it answers, an example, and for each value a
### label and a line that explains it.

options-deck = Deck
    .in_a_list = deck
    .question = Which cards do you play with?
    .example = Mau-Mau and Prší use the short deck.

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
    .question = Which rank is wild?
options-jokers = Jokers
    .in_a_list = jokers
    .question = Are there jokers?
    .example = A joker on the five of hearts could name spades.

options-jokers-off = No
    .text = There are no jokers.
options-jokers-on = Yes
    .text = Each pack has two jokers, which are wild.

options-hand = Cards dealt
    .in_a_list = cards dealt
    .question = How many cards are dealt?
    .example = Four make a quick round, and ten a long one.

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
    .question = Can you play several cards at once?
    .example = Three fives; or in a sequence, the 5, 6 and 7 of hearts.

options-several-off = No
    .text = Play one card a turn.
options-several-on = One rank
    .text = After a card that isn't wild, you may play more of its rank.

options-plain_finish = Plain finish
    .in_a_list = plain finish
    .question = Must you finish on a plain card?
    .example = With only an eight left, you would have to draw.

options-plain_finish-off = No
    .text = Any card can be your last.
options-plain_finish-on = Yes
    .text = You can't win with a wild or an action card.

options-countdown = Countdown
    .in_a_list = countdown
    .question = Must you go out more than once?
    .example = With five cards dealt, fives are wild. Then four, and fours.

options-countdown-none = No
    .text = The first empty hand wins.
options-countdown-5 = From 5
    .text = Empty a hand of 5, then of 4, and so on down to 1, to win.
options-countdown-8 = From 8
    .text = Empty a hand of 8, then of 7, and so on down to 1, to win.

options-stacking = Stacking
    .in_a_list = stacking
    .question = Can a draw card be passed on?
    .example = A two on a two, and the next player draws four.

options-stacking-off = No
    .text = A draw card can't be passed on.
options-stacking-on = Same
    .text = Answer a draw card with the same kind to pass it on.
options-stacking-mixed = Any
    .text = Answer a draw card with any other to pass it on.

options-opening = Wild turned up
    .in_a_list = wild turned up
    .question = What if a wild is turned up first?
    .example = Either way, another card starts the pile.

options-opening-reshuffle = Reshuffle
    .text = A wild turned up first is shuffled back into the stock.
options-opening-bury = Bury
    .text = A wild turned up first goes under the stock.

options-draw = Drawing
    .in_a_list = drawing
    .question = When do you draw?
    .example = You hold no heart and no nine, on the nine of hearts.

options-draw-one = One
    .text = When nothing fits, draw one card. If it doesn't fit, pass.
options-draw-until_playable = Until it fits
    .text = When nothing fits, draw until something does.
options-draw-any = Any time
    .text = Draw whenever you like, and until you can play.

options-force_play = Must play a drawn card
    .in_a_list = must play a drawn card
    .question = Must you play a drawn card that fits?
    .example = You draw an eight, and would rather keep it.

options-force_play-off = No
    .text = You may keep a card that you drew, even if it fits.
options-force_play-on = Yes
    .text = Once a drawn card fits, you can't pass.

options-recycle = Reshuffle the pile
    .in_a_list = reshuffle the pile
    .question = Is the pile reshuffled?
    .example = The stock is empty, and you have to draw.

options-recycle-off = No
    .text = Once the stock runs out, there is no more drawing.
options-recycle-on = Yes
    .text = An empty stock is refilled from the pile, up to 20 times.

options-tie = Blocked tie
    .in_a_list = blocked tie
    .question = Who wins a tie when no one can move?
    .example = Two players each hold nine points.

options-tie-shared = Shared
    .text = If no one can move, the lowest hand wins, and ties share.
options-tie-nobody = Nobody
    .text = If no one can move, the lowest hand wins, unless tied.
options-tie-dealers_left = Dealer's left
    .text = If no one can move, the lowest hand wins, earliest first.

options-first = First to play
    .in_a_list = first to play
    .question = Who plays first?
    .example = In a match of several rounds.

options-first-you = You
    .text = The first seat starts every round.
options-first-rotate = Rotate
    .text = The start moves one seat on each round.

options-last_card_call = Last-card call
    .in_a_list = last-card call
    .question = Must you call your last card?
    .example = You hold two cards, and shout "Last card!" as you play one.

options-last_card_call-off = No
    .text = There is no need to announce your last card.
options-last_card_call-on = Yes
    .text = Call before you play down to one card, or draw two.

options-strict_draw_four = Strict wild +4
    .in_a_list = strict wild +4
    .question = Is a wild +4 only for when you are stuck?
    .example = You play one on red, though you hold a red card.

options-strict_draw_four-off = No
    .text = A wild +4 can be played like any wild.
options-strict_draw_four-on = Yes
    .text = A wild +4 needs a hand with none of the color in play.

options-match = Match
    .in_a_list = match
    .question = How long is a match?
    .example = A winner scores what the others still hold.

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


options-color_effects = Special numbers
    .in_a_list = special numbers

options-draw-by_choice = One, at will
    .text = Draw one card when nothing fits, or when you would rather.
options-several-sequences = Sequences
    .text = Go on with the same rank, or the next up or down in the suit.
options-last_card_call-catch = Catch
    .text = Call before you play down to one card. If you are caught without, draw two.
options-strict_draw_four-challenge = Challenge
    .text = A wild +4 is a bluff if you hold the color in play, and can be challenged.

options-play_drawn = Playing a drawn card
    .in_a_list = playing a drawn card
    .question = Can you play the card that you draw?
    .example = You draw a heart, with hearts in play.

options-play_drawn-off = No
    .text = Drawing ends your turn.
options-play_drawn-on = Yes
    .text = A drawn card that fits can be played at once.

options-play_after_debt = Playing after a draw card
    .in_a_list = playing after a draw card
    .question = Can you play after taking a draw card's cards?
    .example = You take two, and then lay a card.

options-play_after_debt-off = No
    .text = Taking the cards that you owe ends your turn.
options-play_after_debt-on = Yes
    .text = After taking the cards that you owe, you may play.

options-answer_skips = Answering a skip
    .in_a_list = answering a skip
    .question = Can a skip be answered?
    .example = A skip on a skip, and the next player is stopped instead.

options-answer_skips-off = No
    .text = A skipped player misses the turn.
options-answer_skips-on = Yes
    .text = Answer a skip with another to pass it on.

options-opening_acts = First card acts
    .in_a_list = first card acts
    .question = Does the first card act?
    .example = A draw two is turned up, and the first player owes two.

options-opening_acts-off = No
    .text = The card that is turned up first does nothing.
options-opening_acts-on = Yes
    .text = A draw, skip or reverse card that is turned up first takes effect.

options-wild_on_wild = Wild on wild
    .in_a_list = wild on wild
    .question = Can a wild go on a wild?
    .example = An eight names hearts, and you answer with an eight.

options-wild_on_wild-off = No
    .text = A wild can't go on another wild.
options-wild_on_wild-on = Yes
    .text = A wild fits on another wild.

options-jump_in = Jumping in
    .in_a_list = jumping in
    .question = Can you jump in out of turn?
    .example = A red 5 is played and you hold one. It needs two of a card.

options-jump_in-off = No
    .text = Everyone waits for their turn.
options-jump_in-on = Yes
    .text = If you hold the very card just played, play it out of turn.
