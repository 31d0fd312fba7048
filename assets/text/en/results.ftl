results-title = Results
results-play_again = Play again
results-standings = Final standings
results-time = Time
results-actions = Actions
results-your_try = Your try
results-rating = Rating, { TIER($tier) }
results-points_won = +{ $points } points
results-empty_winner = Winner, with no cards left
results-hand = { $name }: { $cards }. Penalty { $penalty }.
results-wins = Wins { $points } { $points ->
        [one] point
       *[other] points
    }.
results-winner = Winner
results-no_cards = No cards left
results-points_caption = points
results-penalty_caption = penalty
results-on_the_podium = { common-place }: { $name }, { $figure }
results-podium = Podium
results-hands = Hands
results-timer = The next round starts by itself
results-next_round = Next round
results-same_casual = Same deal, casual
results-same_deal = Same deal again
results-save_record = Save record
results-to_go = { $name } to go
results-timed_out = Timed out
results-placed = { $name }, { common-place }
results-total = Total
