### The stall between two arcade tables.

stall-title = The prize stall
stall-score = Score { $score } (+{ $points })
stall-pay = Tickets: { $table } for the win, { $turns } for turns left, { $saved } for saving
stall-pay_extras = { stall-pay }, { $extras } extra
stall-tickets = { $count } { $count ->
        [one] ticket
       *[other] tickets
    }
stall-free = Free
stall-sold = Sold
stall-buy = Buy for { $price }
stall-take = Take it
stall-sell = Sell for { $price }
stall-left = Move left
stall-right = Move right
stall-restock = New stock for { $price }
stall-order = Charms fire from left to right
stall-tricks = Tricks
stall-stamps = Your stamps

stall-stamp_on = { STAMP($stamp) } on the { CARD($card) }

stall-browse = Take your pick
    .text = Charms last the run, a trick is used once, and a stamp marks one card for good. Every five tickets saved earn one more, up to three.
stall-where_next = Where next? Table { $number }
stall-stop = { CAPITAL(PLACE($place)) } · { $target }
stall-go = Visit { $name }
stall-prize-tickets = Prize: 4 tickets
stall-prize-trick = Prize: a free trick
stall-prize-stamp = Prize: a free stamp
stall-prize-rare = Prize: a rare charm on sale
stall-hindrance-closed = The stall is closed.
stall-hindrance-sold = That one is sold.
stall-hindrance-too_dear = You don't have the tickets for that.
stall-hindrance-charms_full = You hold five charms. Sell one first.
stall-hindrance-tricks_full = You hold two tricks. Sell one first.

stall-lines-hello-1 = Have a browse, dear. Nothing bites but the bees.
stall-lines-hello-2 = Fresh in today. Well, this week.
stall-lines-hello-3 = All my own finds. Dusted, mostly.
stall-lines-hello-4 = Points are nice. Points times things are nicer.
stall-lines-hello-5 = Peek at the next twist before you spend, love.
stall-lines-hello-6 = A ticket saved is a ticket and a fifth.
stall-lines-buy-1 = Ooh, that one suits you.
stall-lines-buy-2 = Mind, it's a bit sticky.
stall-lines-buy-3 = I was fond of that. Off it goes.
stall-lines-sell-1 = I'll give it a good home.
stall-lines-sell-2 = Half price, and a biscuit.
stall-lines-restock-1 = Let me look in the back.
stall-lines-restock-2 = Now, where did I put the good ones?
