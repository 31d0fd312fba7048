### The page of seats.

seats-easy = Plays any card that fits.
seats-normal = Sheds costly cards and saves wilds.
seats-hard = Counts cards and remembers your draws.
seats-expert = Learned by playing against itself.
seats-no_timer = Take as long as you like, in every game.
seats-timer = { $seconds } s a move, in every game. Run out twice and you are out.
seats-passing = Make any seat a person to pass and play. A cover hides each hand between turns.

seats-turn_timer = Turn timer
seats-title = Seats
seats-add = Add a player
seats-taking_turns = Taking turns
seats-always = Always { PORTRAIT($who) }
seats-opponent = Opponent in seat { $number }
seats-seat = Seat { $number }
