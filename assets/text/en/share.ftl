### Passing a challenge on.

share-subject = A Crazy Eights challenge
share-summary = I finished this Crazy Eights deal with a penalty of { $penalty }. Can you beat it? Paste this into the game: { $link }
share-summary_of_zero = I finished this Crazy Eights deal with a penalty of 0. Can you match zero? Paste this into the game: { $link }
share-daily = Daily deal, { DATE($day, pattern: "MMMM d, y") }
share-streak = Streak: { $days } { $days ->
        [one] day
       *[other] days
    }
share-mine = My penalty
share-named = { $name }’s penalty
share-dare = Same cards. Can you beat it?
share-dare_of_zero = Can you match zero?
share-copied_link = The link is copied.
share-copied_summary = The summary is copied.
share-no_clipboard = The clipboard isn't working. The text is selected here instead.
share-opening_mail = Opening your mail program…
share-no_mail = No mail program opened. Copy the summary instead.

share-link = Link
share-copy_link = Copy link
share-button = Share
share-against = Against a shared { $penalty }
share-penalty = penalty { $penalty }
share-heading = Challenge a friend
share-card = Result card
share-mail = Send by mail
share-save_picture = Save the picture
share-link_field = Link
share-summary_field = Summary
share-copy_summary = Copy summary
