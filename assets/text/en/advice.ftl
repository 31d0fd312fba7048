### What the coach says. There is a fact for each kind in game/coach/reasons.py.

advice-hint =
    { $kind ->
        [play] Hint: play the { CARD($card, form: "digits") }.
        [name] Hint: play the { CARD($card, form: "digits") } and name { SUIT($suit) }.
        [draw] Hint: draw.
        [call] Hint: call "Last card!".
        [catch] Hint: catch!
        [challenge] Hint: challenge.
        [swap] Hint: swap with { $name }.
        [done] Hint: end your run with "Done".
       *[pass] Hint: pass.
    }
advice-better_than = Better than { advice-move }.
advice-as_good = { CAPITAL(advice-move) } is just as good.
advice-tried = It came out ahead over hundreds of ways that the hidden cards could lie.

advice-oddities-unheld_suit = { $name } named { SUIT($suit) } without holding any.
advice-oddities-early_wild = { $name } spent a wild although another card fitted.
advice-oddities-idle_draw = { $name } drew although a card fitted.
advice-oddities-taken_debt = { $name } took the cards instead of answering.
advice-oddities-kept_card = { $name } kept a card that could be played.

advice-causes-habit = That is { $name }'s habit.
advice-causes-random = Easy chooses at random.
advice-causes-only_wilds = With no plain card left, any choice would do.
advice-causes-printed_suit = Normal counts its other wilds by the suit printed on them.
advice-causes-drew_on = { $rival } last had to draw on { SUIT($suit) }, and may have to again.
advice-causes-scarce = No more than { SPELLED($count) } could be in other hands, so it is hard to follow.
advice-causes-long_suit = It moves play to { SUIT($suit) }, where { $name } holds { SPELLED($count) }.
advice-causes-saves_wild = That saves a wild for when it matters more.
advice-causes-for_later = The card is worth more later, to attack or to get out of trouble.
advice-causes-widens = A card drawn now may give a way out, or a way to block, later.
advice-causes-learned = It judged that harder for { $rival } to follow, at the risk of having to draw.

advice-facts-call = Call before you play down to one card, or it may cost you two.
advice-facts-take_and_keep = Take the { advice-cards }, and keep your { RANK($rank) } for later.
advice-facts-take = You owe { advice-cards }, and can't pass the debt on.
advice-facts-must_draw = You have no card that you can play, so draw.
advice-facts-cannot_finish = You can't finish on your { CARD($card) }, so draw.
advice-facts-draw_saves_wild = Drawing saves your { RANK($rank) } for when you need it more.
advice-facts-draw_to_stop = { $name } has only { advice-held }: draw for a better way to stop that.
advice-facts-draw_for_wild = You hold no wild card, and not all of them have been seen.
advice-facts-draw_widens = Drawing widens your choice: you can play { advice-cards } now.
advice-facts-pass_keeps = Passing keeps your { CARD($card) } for a better moment.
advice-facts-pass_drawn = You have drawn and still can't play, so pass.
advice-facts-pass_no_stock = You can't play and there is nothing to draw, so pass.
advice-facts-stop_before_cancel = Your { CARD($card) } would cancel the debt of { SPELLED($count) } cards.
advice-facts-stop_in_suit = Stopping leaves { SUIT($suit) } in play, where you hold { SPELLED($count) }.
advice-facts-stop_keeps = Stopping keeps your { CARD($card) } for a better moment.
advice-facts-run = Play { SPELLED($count) } { advice-of_rank }, ending on { SUIT($suit) }.
advice-facts-run_wins = A run of { advice-cards } wins the round.
advice-facts-run_empties = A run of { advice-cards } takes you to the next level.
advice-facts-wins = Your last card wins the round.
advice-facts-next_level = Your last card takes you to level { SPELLED($count) }.
advice-facts-only_card = It is the only card that you can play.
advice-facts-passes_debt = Passes the debt on to { $name }, who has { advice-held }.
advice-facts-makes_leader_owe = Makes { $name }, who has { advice-held }, owe { SPELLED($count) }.
advice-facts-makes_owe = Makes { $name } owe { advice-cards }.
advice-facts-cancels = Cancels your debt of { advice-cards }.
advice-facts-another_turn = Earns you another turn.
advice-facts-skips = Skips { $name }, who has { advice-held }.
advice-facts-turns_away = Turns play away from { $name }, who has { advice-held }.
advice-facts-sheds_barred_card = Gets rid of a card that you can't finish on.
advice-facts-sheds_in_time = Sheds { SPELLED($count) } points while { $name } has only { advice-held }.
advice-facts-sheds_for_block = Sheds { SPELLED($count) } points in case the round is blocked.
advice-facts-names_held = Names { SUIT($suit) }, where you hold { SPELLED($count) }.
advice-facts-only_wilds_left = Leaves you nothing but wild cards.
advice-facts-names = Names { SUIT($suit) }.
advice-facts-keeps_more = Keeps { SPELLED($count) } more { advice-of_suit } to follow.
advice-facts-keeps_to_follow = Keeps { SPELLED($count) } { advice-of_suit } to follow.
advice-facts-changes_suit = Changes the { common-suit_noun } to { SUIT($suit) }.
advice-facts-keeps_rank = Keeps another { RANK($rank) } to change { common-suit_noun } with.
advice-facts-sheds_lone_card = Gets rid of your only { SUIT($suit, form: "one") }.
advice-facts-down_to = Takes you down to { advice-cards }.
advice-facts-drew_on = { $name } drew on { SUIT($suit) }.
advice-facts-asked_for = { $name } asked for { SUIT($suit) }.
advice-facts-none_unseen = No one else has any { advice-of_suit }.
advice-facts-one_unseen = Only one { advice-of_suit } is unseen.
advice-facts-few_unseen = Only { SPELLED($count) } { advice-of_suit } are unseen.
advice-facts-rank_is_scarce =
    { $count ->
        [0] Leaves no unseen { advice-of_rank } to match it.
       *[other] Leaves { SPELLED($count) } unseen { advice-of_rank } to match it.
    }
advice-facts-saves_wild = Saves your { RANK($rank) }.
advice-facts-saves_pair = Saves your { SPELLED($count) } { advice-of_rank }.

# A move as a noun, for the messages below.
advice-move =
    { $kind ->
        [play] the { CARD($card, form: "digits") }
        [name] the { CARD($card, form: "digits") }, naming { SUIT($suit) }
        [rank] the { RANK($rank) }
        [other] the other { RANK($rank) }
        [run_of] a run of { RANK($rank, form: "plural") }
        [run_from] a run from the { CARD($card, form: "digits") }
        [naming] naming { SUIT($suit) }
        [draw] drawing
        [done] stopping
        [call] calling first
        [no_call] not calling
        [challenge] challenging
        [swap] swapping with { $name }
       *[pass] passing
    }
advice-better_move = { CAPITAL(advice-move) }, the better move: { NUMBER($chance, style: "percent") }.
advice-played_move = { CAPITAL(advice-move) }, as played: { NUMBER($chance, style: "percent") }.
# Phrases that the facts below share.
advice-cards = { SPELLED($count) } { $count ->
        [one] card
       *[other] cards
    }
advice-held = { SPELLED($held) } { $held ->
        [one] card
       *[other] cards
    }
advice-of_suit =
    { $count ->
        [one] { SUIT($suit, form: "one") }
       *[other] { SUIT($suit, form: "several") }
    }
advice-of_rank =
    { $count ->
        [one] { RANK($rank) }
       *[other] { RANK($rank, form: "plural") }
    }

advice-facts-catch = { $name } didn't call, so a catch costs them two cards.
advice-facts-call_late = Call now, before someone catches you.
advice-facts-takes_shorter_hand = Gets you { $name }'s hand, which has only { advice-held }.
advice-facts-new_hand = Gets you a new hand of { advice-held }.
advice-facts-keeps_shorter_hand = Keeps your hand, which is the shorter one.
advice-facts-known_bluff = You know that { $name } held a card of { SUIT($suit) }.
advice-facts-may_be_a_bluff = If they held a card of { SUIT($suit) }, they draw in your place.
advice-facts-challenge_risks_more = A challenge that fails costs { SPELLED($count) } cards.
advice-facts-pass_stopped = You have no skip to answer with, so pass.
advice-facts-stops = Stops { $name }, unless they can answer it.
advice-facts-sequence = Play { SPELLED($count) } cards in one turn, ending on { SUIT($suit) }.
