### Your record.

record-best_runs = Your best arcade runs
record-none_yet = Finish a match and it will show here, ready to replay.
record-no_rounds = Finish a round of this game and it will show here.
record-given_up = Given up
record-your_score =
    { $unit ->
        [points] You had { $score } { $score ->
        [one] pt
       *[other] pts
    }
       *[wins] You had { $score } { $score ->
        [one] win
       *[other] wins
    }
    }
record-count = { $first } to { $last } of { $all }
record-round = Round { $number }: { $name }
record-head_to_head = { $won } won · { $lost } lost · { $drawn } drawn
record-won_of = { $won } of { $played }

record-friends-title = Friend challenges
record-friends-note = How you have done against each friend.
record-friends-none = Share a challenge, and paste the reply.

record-names-title = Pass and play
record-names-note = Matches won on this screen.
record-names-none = Matches between people here count by name.

record-high_scores = High scores
record-streak = Streak
record-practice = Practice
record-matches_won = Matches won
record-won = Won
record-best_streak = Best streak
record-best_round = Best round
record-best_time = Best time
record-helped = Helped
record-game = Game
record-overall = Ranked: { TIER($tier) }, { NUMBER($rating, useGrouping: 0) }   ·   Daily streak: { $streak }
record-recent = Recent rounds
record-a_win = won
record-a_loss = lost
record-none_so_far = none yet
record-tables_of = Tables of { $count }
record-axis_won =
    Points
    won
record-axis_lost =
    Penalty
    held
record-played = Played
record-win_rate = Win rate
record-rounds_won = Rounds won
record-tab-matches = Matches
record-tab-games = Games
record-tab-achievements = Achievements
record-tab-high_scores = High scores
record-tab-rivals = Rivals
record-rounds = { $count } { $count ->
        [one] round
       *[other] rounds
    }
record-company = { LIST($names, most: 3) }
record-date = { DATE($day, pattern: "MMM d, y") }
record-newer = Newer
record-older = Older
record-no_one = No one
record-more_rounds = More rounds
