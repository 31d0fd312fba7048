### What a match is called. $name is a game's, a rule set's or a mode's.

titles-match =
    { $length ->
        [wins] { $name } to { $target } wins
        [points] { $name } to { $target }
       *[round] { $name }
    }
titles-changed = { titles-match }, house rules
titles-arcade = Arcade, table { $number }
titles-challenge = Friend challenge
titles-daily = Daily deal
titles-ranked = Ranked
titles-with_seed = { GAME($game) }, seed { $seed }
