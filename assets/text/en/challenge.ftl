### Friend challenges.

challenge-new = One deal, you and a friend
challenge-answering = You have been challenged
challenge-rules = Play one round of Standard against Normal. Your score is the penalty left in your hand, so lower is better.
challenge-send = Then send a friend the link. They get the very same cards.
challenge-beat = { $name } played seed { $seed }. Can you beat { $penalty }?
challenge-match_zero = { $name } played seed { $seed }. Can you match zero?
challenge-practice = Undo, a hint, a timeout or resuming makes it practice, which gets no score.
challenge-is_the_daily = This is also the daily deal, and your first try is the day's score.
challenge-no_name = A friend
challenge-shared = Your friend's penalty
challenge-own = Your penalty
challenge-own_link = This is your own link
challenge-pass_it_on = Send it to a friend. When they send theirs back, paste it here to see who won.
challenge-both_scores = { $name } played seed { $seed } too, for a penalty of { $penalty }. Yours was { $own }.
challenge-head_to_head = Between you: { $won } won, { $lost } lost and { $drawn } drawn.

challenge-reply-won = You win this one!
challenge-reply-lost = { $name } wins this one
challenge-reply-drawn = This one is a draw

challenge-got_a_link = Got a link from a friend?
challenge-checked = Self-reported; moves check out
challenge-unchecked = Self-reported
challenge-best = No one could have done better.
challenge-winnable = This deal could be won.
challenge-unwinnable = No play could empty your hand.

challenge-own_unscored = Your penalty (not scored)
challenge-shared_penalty = Shared penalty
challenge-difference = Difference
challenge-between_you = Head to head
challenge-best_possible = Best possible
challenge-watch_best = Watch the best line
challenge-watch_friend = Watch your friend's round
challenge-friend = Friend
challenge-gap-won = { $gap } better
challenge-gap-lost = { $gap } worse
challenge-gap-drawn = Level
challenge-start_anew = Start a new deal
challenge-watch_theirs = Watch their round
challenge-link = Challenge link
challenge-paste = Paste
challenge-open = Open link
challenge-seen = You have already seen this deal's cards, so a try now is practice.
