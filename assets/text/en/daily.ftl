### The daily deal.

daily-about = One deal a day, the same for everyone, and always one that can be won, with some thought.
daily-untried = Your first try is scored: the penalty left in your hand.
daily-seen = You have already seen this deal's cards, so a try now is practice.
daily-unscored = Today's first try wasn't scored. Any more are practice.
daily-scored = Today's first try scored a penalty of { $score }. Any more are practice.
daily-past = This day has passed, so a try now is practice.
daily-past_scored = That day's first try scored a penalty of { $score }. Any more are practice.
daily-play = Play today's deal
daily-again = Practice today's deal
daily-practice = Practice this day's deal
daily-key = A tick is a win, a number the penalty. Pick any past day.

daily-streak_label = Daily streak
daily-resumed = That first try was resumed, with a penalty of { $score }. It has no score, but keeps the streak.
daily-in_play = Today's first try is saved. Finish it to keep your streak.
daily-days_in_a_row =
    { $count ->
        [one] day in a row
       *[other] days in a row
    }
daily-heading = { DATE($day, pattern: "EEEE, MMMM d") }
daily-share = Share this result
daily-earlier = Earlier month
daily-later = Later month
daily-month = { DATE($day, pattern: "LLLL y") }
daily-days_played = Days played
daily-day = Day
daily-weekday = { DATE($day, pattern: "ccc") }
daily-day_scored = { $day }: penalty { $score }
daily-day_resumed = { $day }: penalty { $score }, resumed
