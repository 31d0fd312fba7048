### What is said during a round and at its end.
### A log line with a `.spoken` form is followed on screen by a picture of its card.

table-dealing = Dealing…
table-waiting = { $name } is playing.
table-waiting_for_a_swap = { $name } is choosing a hand to take.
table-waiting_for_a_challenge = Will { $name } challenge the +4?
table-pass_to = Pass to { $name }.
table-paused = Paused.
table-how_to_step = S steps one action.
table-computers_paused = The computers are paused.
table-covered_while_paused = The cards are covered while the clock is stopped.
table-one_strike = Run out of time again and you are out.
table-overdue = Time ran out, so a computer finishes your turn.
table-timed_out = Time ran out twice in a row.
table-seat_taken = A computer has your seat, and you are placed last.
table-timeout_notice = Time ran out, so a computer played for you. Twice in a row and you are out.
table-out_notice = Time ran out twice in a row. A computer takes your seat, and you are placed last.
table-name_a_suit = Name a { common-suit_noun }, or press Escape to cancel.
table-held = { $count } held
table-last_moves = Last moves, latest first:

table-instruction-call = Call "Last card!" before you play.
table-instruction-stack = You owe { table-owed_cards }. Stack { LIST($ranks, of: "rank", form: "a", type: "or") }, or take them.
table-instruction-cancel = You owe { table-owed_cards }. Cancel them with { LIST($ranks, of: "rank", form: "a", type: "or") }, or take them.
table-instruction-stack_or_cancel = You owe { table-owed_cards }. Stack, cancel, or take them.
table-instruction-take = You owe { table-owed_cards }. Take them.
table-instruction-run = Play another { RANK($rank) }, or press "Done".
table-instruction-barred_draw = You can't win with that card. Draw.
table-instruction-barred_pass = You can't win with that card. Pass.
table-instruction-draw = Nothing fits. Draw a card.
table-instruction-draw_again = Still nothing fits. Draw again.
table-instruction-pass_drawn = That card doesn't fit. Pass.
table-instruction-pass = Nothing fits, and there is nothing to draw. Pass.
table-instruction-play_or_keep = That card fits. Play it, or keep it and pass.
table-instruction-play_drawn = That card fits. Play it.
table-instruction-play = Your turn. Play { table-instruction-fitting }.
table-instruction-play_charmed = Your turn. More cards fit than usual.
table-instruction-play_or_draw = Your turn. Play { table-instruction-fitting }, or draw.

table-buttons-draw = Draw
table-buttons-take = Take { $debt }
table-buttons-pass = Pass
table-buttons-done = Done
table-buttons-call = Last card!

table-shouts-skipped = Skipped!
table-shouts-canceled = Canceled!
table-shouts-again = Again!
table-shouts-level = Level { $level }!
table-shouts-reversed = Reverse!
table-shouts-named = { CAPITAL(SUIT($suit)) }!
table-shouts-last_card = Last card!
table-shouts-missed_call = No call!
table-shouts-points = +{ $points } pts
table-shouts-runs =
    { $length ->
        [2] Double!
        [3] Triple!
        [4] Four!
       *[other] Incredible!
    }

table-narration-take = You take { table-owed_cards }.
table-narration-draw = Still nothing fits, so you draw again.
table-narration-pass = Nothing fits, so you pass.
table-narration-play = That card fits, so it is played.

table-refusal-round_over = The round is over.
table-refusal-not_held = You don't hold the { CARD($card) }.
table-refusal-must_name_a_suit = A wild must name a suit.
table-refusal-names_no_suit = That card names no suit.
table-refusal-no_match = The { CARD($card) } doesn't match the { CARD($top) }.
table-refusal-not_the_named_suit = The { CARD($card) } doesn't fit: the wild named { SUIT($suit) }.
table-refusal-no_answer_to_debt = You owe { table-owed_cards } and must draw them.
table-refusal-only_an_answer =
    You owe { table-owed_cards }. Only { $answer ->
        [same] another { EFFECT($effect, form: "in_a_list") }
        [same_or_cancel] another { EFFECT($effect, form: "in_a_list") } or a cancel card
        [any] a draw card
        [any_or_cancel] a draw card or a cancel card
       *[cancel] a cancel card
    } answers that.
table-refusal-not_of_the_run = Only another { RANK($rank) } can follow in this turn.
table-refusal-must_finish_plain = You can't win with a wild or an action card.
table-refusal-no_draw_in_a_run = You can't draw after playing a card.
table-refusal-holds_the_suit = You can't play the { CARD($card) } while you hold a { SUIT($suit) } card.
table-refusal-no_call_in_this_game = There is no last-card call in this game.
table-refusal-already_called = You have already called.
table-refusal-call_not_due = Call when you hold two cards and can play one.
table-refusal-nothing_to_draw = There is nothing left to draw.
table-refusal-already_drawn = You have drawn your one card for this turn.
table-refusal-no_draw_with_a_play = You can't draw while you hold a card that fits.
table-refusal-no_pass_on_a_debt = You owe { table-owed_cards }, so you can't pass.
table-refusal-no_pass_with_a_play = You can't pass: you hold a card that fits.
table-refusal-must_draw = You can't pass while you can still draw.
table-refusal-no_link = That card doesn't link to the last one.
table-refusal-chain_is_full = The chain can't be any longer here.
table-refusal-no_trade_now = You can't trade now.
table-refusal-no_trick_now = You can't use that trick now.
table-refusal-not_your_turn = Wait for your turn: { $name } is playing.
table-refusal-timed_out = Time ran out, so a computer plays.
table-refusal-covered = The hand is covered.

table-log-drew = { $name } drew { $drawn }
table-log-called = { $name } called
table-log-drew_called = { $name } drew { $drawn } and called
table-log-played = { $name } played
    .spoken = { $name } played { table-log-card }
table-log-drew_played = { $name } drew { $drawn } and played
    .spoken = { $name } drew { $drawn } and played { table-log-card }
table-log-called_played = { $name } called and played
    .spoken = { $name } called and played { table-log-card }
table-log-drew_called_played = { $name } drew { $drawn }, called and played
    .spoken = { $name } drew { $drawn }, called and played { table-log-card }
table-log-passed = { $name } passed
table-log-drew_passed = { $name } drew { $drawn } and passed
table-log-called_passed = { $name } called and passed
table-log-drew_called_passed = { $name } drew { $drawn }, called and passed
table-log-debt = { $name } took { common-cards }
table-log-missed_call = { $name } didn't call and took { common-cards }
table-log-level = { $name } reached level { $count }
table-log-canceled = { $name } canceled { common-cards }
table-log-again = { $name } went again
table-log-skipped =
    { $is_you ->
        [yes] You were skipped
       *[no] { $name } was skipped
    }
table-log-reversed = The direction reversed
table-log-scored = A chain of { $count } scored { $score }
table-log-held_up = { $name } was held up
table-log-traded = You traded { common-cards }
table-log-lost_turns = You lost { $count } { $count ->
        [one] turn
       *[other] turns
    }
table-log-trick = You used { TRICK($trick) }
table-log-recycled = The pile was reshuffled
table-log-opened = The pile opened with
    .spoken = The pile opened with { table-log-card }
table-log-card =
    { $named ->
        [none] the { CARD($card) }
       *[other] the { CARD($card) }, naming { SUIT($named) }
    }

table-verdict-no_one = No one wins

table-ending-out =
    { $is_you ->
        [yes] You played your last card.
       *[no] { $name } ran out of cards first.
    }
table-ending-forfeit = { $name } ran out of time twice in a row.
table-ending-left = { $name } left the match.
table-ending-lowest_level = No one could play or draw. The lowest penalty at the lowest level wins.
table-ending-blocked = No one could play or draw. The lowest penalty wins.
table-ending-shared = No one could play or draw. The lowest penalty is tied, so the win is shared.
table-ending-nobody = No one could play or draw. The lowest penalty is tied, so no one scores.
table-ending-dealers_left = No one could play or draw. The lowest penalty is tied, so the earlier player wins.

table-practice-undo = Practice: undo was used
table-practice-hint = Practice: a hint was used
table-practice-repeat = Practice: this seed was already opened
table-practice-resumed = Practice: it was resumed
table-practice-timeout = Practice: the timer ran out
table-practice-second_try = Practice: only the day's first try is scored
table-practice-chosen_seed = Practice: the seed was chosen
table-practice-past_day = Practice: its day has passed
table-practice-trial = Practice: it started from a review

# $rank is "none" when only the suit can be followed, and $wild when several kinds of card are wild.
table-instruction-fitting =
    { $deck ->
        [colors] { SUIT($suit) }
       *[french] a { SUIT($suit, form: "one") }
    }{ $rank ->
        [none] { "" }
       *[other] , { RANK($rank, form: "a_digit") }
    } or { $wild ->
        [none] a wild
       *[other] any { RANK($wild) }
    }

table-verdict-game =
    { $who ->
        [you] You win!
        [several] { LIST($names) } share the win
       *[one] { LIST($names) } wins
    }
table-verdict-round =
    { $who ->
        [you] You win the round!
        [several] { LIST($names) } share the round
       *[one] { LIST($names) } wins the round
    }
table-verdict-match =
    { $who ->
        [you] You win the match!
        [several] { LIST($names) } share the match
       *[one] { LIST($names) } wins the match
    }
table-verdict-forfeit =
    { $who ->
        [you] You win by forfeit!
       *[one] { LIST($names) } wins by forfeit
    }
table-redo = Redo
table-new_deal = New deal
table-rules = Rules
table-moves = Moves
table-hush = Hush the characters
table-let_talk = Let them talk
table-main_menu = Main menu
table-show_hand = Show my hand
table-suit_held = { CAPITAL(SUIT($suit)) }, you hold { $count }
table-hint = Hint
table-picker =
    Name
    a { common-suit_noun }
table-more = More
table-round = Round { $number }
table-step = Step
table-paused_heading = Paused
table-stock = Stock
table-no_reshuffles = No more reshuffles
table-next_is = Next is the { CARD($card) }
table-pile = Pile: { CARD($card) }
table-owed = { $count } { $count ->
        [one] card
       *[other] cards
    } owed
table-clockwise = Play goes clockwise
table-counterclockwise = Play goes counterclockwise
table-in_play = In play: { SUIT($suit) }
table-left = { $count } left
table-empty = Empty
table-reshuffle = Reshuffle
table-next_card = Next card
table-last_stock = Last stock
table-playable = playable
table-not_playable = not playable
table-earlier = Earlier
table-later = Later
table-back_to_it = Back to the table
table-penalty = Penalty { $penalty }
table-hand_covered = Hand covered
table-out = Out
table-level_and_wild = level { $level }, { RANK($rank, form: "plural") } wild
table-holding = holding the { LIST($cards, of: "card") }
table-on_last_card = last card
table-to_move = to move
table-cards_in_hand = Cards in hand
table-says = { $name } says: { $line }
table-level = Level { $level }
table-tip = Tip
table-no_tips = No more tips
table-undo = Undo
table-tag-hint = Hint
table-tag-wild = Wild
table-tag-play = Play
table-log-opened_brief = First card:
table-ending-with_leavers = { $reason } { LIST($names) } dropped out, and so { $count ->
        [one] comes
       *[other] come
    } last.
table-log-timed_out = { $is_you ->
        [yes] Your time ran out
       *[no] { $name }'s time ran out
    }
    .spoken = { table-log-timed_out }
table-log-jumped_played = { $name } jumped in with
    .spoken = { $name } jumped in with { table-log-card }
table-log-caught = { $name } caught { table-log-other }
table-log-swapped = { $name } swapped with { table-log-other }
table-log-other = { $other_is_you ->
        [yes] you
       *[no] { $other }
    }
table-log-challenged = { $bluffed ->
        [yes] { $name } called a bluff
       *[no] { $name } lost a challenge
    }
table-log-called_late = { $name } called just in time
table-log-rotated = Every hand moved on
table-chance-jump_in = You hold the same card.
table-chance-call = You didn't call! Quick, before someone catches you.
table-chance-catch = { $name } has one card and didn't call.
table-buttons-jump_in = Jump in!
table-buttons-swap = Swap with { $name }, { common-cards }
table-buttons-catch = Catch { $name }!
table-narration-stopped = You have no skip to answer with, so you miss this turn.
table-narration-swap = You swap hands.
table-owed_cards = { $debt } { $debt ->
        [one] card
       *[other] cards
    }
table-buttons-challenge = Challenge
table-held_move = One moment: there is still time for a catch.
table-let_go = Let it go
table-no_races = At one screen no one can race, so there is no jumping in, and a missed call costs two cards at once.
table-instruction-sequence = Go on with this rank or its neighbor in the suit, or press "Done".
table-instruction-swapping = Choose whose hand to take.
table-instruction-stopped = You are being skipped. Pass it on with a skip, or pass.
table-instruction-stopped_pass = You are skipped, and have no skip to answer with. Pass.
table-instruction-paid = You have taken your cards. Now play one, or pass.
table-instruction-paid_pass = You have taken your cards, and nothing fits. Pass.
table-instruction-challenge = Take { $debt } cards, or challenge: a bluffer takes them, else you take six.
table-instruction-stack_or_challenge = You owe { table-owed_cards }. Stack, take them, or challenge a bluff.
table-instruction-play_suit = Your turn. Play a card of { SUIT($suit) }: no wild goes on a wild.
table-instruction-play_suit_or_draw = Your turn. Play a card of { SUIT($suit) }, or draw.
table-refusal-no_wild_on_a_wild = A wild can't go on a wild in this game.
table-refusal-only_a_skip = You are being skipped. Play a skip, or pass.
table-refusal-not_of_the_sequence = Only another { RANK($rank) }, or its neighbor in the same suit, can follow.
table-refusal-no_draw_after_a_debt = You have taken your cards for this turn.
table-refusal-must_swap = Choose whose hand to take.
table-refusal-no_swap_now = Play a swap card first.
table-refusal-no_one_to_catch = There is no one to catch.
table-refusal-nothing_to_challenge = There is nothing to challenge.
table-refusal-not_a_copy = Only another { CARD($top) } can jump in.
table-refusal-overtaken = Someone else was quicker.
table-shouts-jumped_in = { $name } jumped in!
table-shouts-caught = { $name } caught { table-log-other }!
table-shouts-called_late = Phew!
table-shouts-swapped = { $name } swapped with { table-log-other }!
table-shouts-rotated = Pass them on!
table-shouts-bluffed = It was a bluff!
table-shouts-no_bluff = No bluff!
table-shouts-faced_skip = Stop!
