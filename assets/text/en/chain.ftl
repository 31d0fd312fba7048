### The arcade's table. $name is the host.

chain-times = ×{ $times }
chain-plus = +{ $more }×
chain-of_target = of { $target } to win
chain-score_spoken = Score: { $score } of { $target }
chain-turns_left = { $count ->
        [0] No turns left
        [1] Last turn!
        [one] { $count } turn left
       *[other] { $count } turns left
    }
chain-points = points
chain-multiplier = multiplier
chain-sum = { $points } points times { $multiplier } is { $score }
chain-wins = That wins the table!
chain-falls_short = That falls short, and loses the table.
chain-doubled = Next chain ×{ $times }
chain-host = { $name }, { common-cards }
chain-host_shows = { chain-host }, showing { LIST($cards, of: "card") }
chain-asleep = Asleep
chain-coming = Next in the stock: { LIST($cards, of: "card") }
chain-laid = { CAPITAL(CARD($card)) }, number { $place } in the chain
chain-silenced = It scores nothing just now.

chain-tag-start = Fits
chain-tag-link = Link
chain-tag-trade = Trade
chain-state-start = fits
chain-state-link = links
chain-state-trade = to be traded
chain-state-aim = can be chosen

chain-play = Play the chain
chain-take_back = Take one back
chain-trade = Trade ({ $count } left)
chain-trade_these = Trade { common-cards }
chain-draw = Draw a card
chain-pass = Pass
chain-cancel = Cancel
chain-use = Use { TRICK($trick) }
chain-sort-rank = By rank
chain-sort-suit = By suit

chain-ask-start = Start with a { SUIT($suit, form: "one") }, { RANK($rank, form: "a") } or a wild.
chain-ask-start_named = Start with a { SUIT($suit, form: "one") } or a wild.
chain-ask-start_any = Start with any card.
chain-ask-link = Link the same rank, or one up or down in { SUIT($suit) }.
chain-ask-link_any = Anything links to that. Or play the chain now.
chain-ask-link_lit = Link a lit card, or play the chain now.
chain-ask-play = Nothing more links. Play it, or take cards back.
chain-ask-stuck = Nothing fits. Draw a card, or trade.
chain-ask-draw = Nothing fits. Draw a card.
chain-ask-pass = Nothing fits, so pass.

chain-ask-trade = Choose the cards to trade. It takes your turn.
chain-ask-free_trade = Choose the cards to trade. You keep your turn.
chain-ask-aim = Choose a card for { TRICK($trick) }.
chain-ask-become = What does it become?
chain-ask-wait = { $name } is playing.

chain-no_fit = A chain's first card must fit the pile.
chain-no_use = { TRICK($trick) } has no card to work on now.
chain-no_trades = You have no trades left here.
chain-too_late_to_trade = A trade would take your last turn.
chain-choose_some = Choose at least one card first.

chain-forecast-stings = Stings: { $name } draws two and is held up.
chain-forecast-certain = Holds { $name } up: your next chain doubles.
chain-forecast-possible = May hold { $name } up: no open card fits.
chain-forecast-answered = { $name } can answer: the { CARD($card) } fits.
chain-forecast-goes_out = { $name } would go out, and you would lose!
chain-forecast-asleep = { $name } is asleep.
chain-forecast-stops = { $name } will have to draw.
chain-forecast-may_stop = No open card of { $name }'s fits.
chain-forecast-wild = It ends on a wild, so you name a suit.
chain-brief-stings = Stings
chain-brief-certain = Holds up
chain-brief-possible = May hold up
chain-brief-answered = Answered
chain-brief-goes_out = Goes out!
chain-brief-asleep = Asleep
chain-brief-stops = Must draw
chain-brief-may_stop = May draw

chain-shout-again = Again!
chain-shout-long = Long chain ×2!
chain-shout-hold_up = Hold-up ×2!
chain-shout-drumroll = Drumroll ×2!
chain-shout-twist = Twist { $bonus }
chain-shout-held_up = Held up!
chain-shout-lost_turns = −{ $count } { $count ->
        [one] turn
       *[other] turns
    }
chain-shout-won = You win!
chain-shout-out = { $name } is out
chain-shout-short = Out of turns

chain-tips-chain = Build a chain
    .text = Choose a lit card, and then any that link to it. Longer chains score far more.
chain-tips-hold_up = Mind the last card
    .text = If { $name } can't play on it, that is a hold-up, and your next chain scores double.
chain-tips-trade = A poor hand?
    .text = Trade away the cards that link to nothing, and keep the rest for a long chain.
chain-tips-host_out = { $name } is nearly out
    .text = If { $name } goes out, you lose. End on a card that they can't follow, or on a two.

chain-rules_title = How chains are played
chain-rules-1 = Reach the target before your turns run out, and before the host goes out.
chain-rules-2 = A chain's first card must fit the pile, by suit or by rank.
chain-rules-3 = Each further card links to the one before: the same rank, or the next rank up or down in the same suit. The ace is next to the king.
chain-rules-4 = An eight links to anything. It names a suit if it ends the chain.
chain-rules-5 = A chain scores its cards' points times the number of cards. Aces are 1 and face cards 10. A chain of eight or more doubles.
chain-rules-6 = If the host has to draw after your chain, that is a hold-up, and your next chain doubles.
chain-rules-7 = Ending on a two stings: the host draws two, misses the turn and is held up.
chain-rules-8 = A trade swaps any of your cards for new ones, and takes your turn.
chain-rules-9 = Charms that watch for a card fire as it is counted, and the rest after the last card. Among themselves they fire from left to right, so put those that multiply last.

chain-keys-1 = Enter
    .text = Add the card, or play the chain
chain-keys-2 = Arrows, Tab
    .text = Choose a card, or read a charm
chain-keys-3 = P
    .text = Play the chain as it lies, or pass
chain-keys-4 = Backspace
    .text = Take a card back
chain-keys-5 = T
    .text = Trade
chain-keys-6 = D
    .text = Draw, when nothing fits
chain-keys-7 = 1, 2
    .text = Use a trick
chain-keys-8 = S
    .text = Sort your hand; at the stall, sell
chain-keys-9 = N
    .text = At the stall, new stock
chain-keys-10 = Shift+Arrows
    .text = At the stall, move a charm
chain-winning-1 = Think long
    .text = One long chain beats several short ones, so keep the cards that link.
chain-winning-2 = Set it up
    .text = Hold the host up with a small chain, and then play your big one for double.
chain-winning-3 = Count the host's cards
    .text = When few are left, end on a card that they can't follow, or on a two.
chain-winning-4 = Buy some of each
    .text = Points and multiplier multiply each other, so neither is much use alone.
chain-winning-5 = Win early
    .text = Each turn left pays a ticket, and adds to your score.
