### The replay and the coach's review.

review-open = Every hand is face up. Step through, or take over at any point.
review-working = Weighing each decision by what you could know then…
review-flawless = Well played. No decision was clearly worse than the best one open to you.
review-choose = Choose a number to see a decision that cost you, and the better move.
review-chance =
    { $is_you ->
        [yes] Your chance of winning: { NUMBER($chance, style: "percent") }
       *[no] { $name }’s chance of winning: { NUMBER($chance, style: "percent") }
    }

review-replay = Replay
review-coach = Coach
review-title = Replay and review
review-action = Action
review-try = Try from here
review-heading = Review
review-open_cards = Open cards
review-mistake = Costly decision
review-watching = { $name }'s round
review-start = Start
review-previous = Previous
review-next = Next
review-end = End
review-play = Play
review-next_cards = Next from the stock
review-no_stock = The stock is empty
