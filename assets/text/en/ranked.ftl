### Ranked play.

ranked-no_ratings = Each match you play is charted here.
ranked-promoted = Promoted!
ranked-new_tier = { TIER($tier) }, with a rating of { NUMBER($rating, useGrouping: 0) }
ranked-to_go = { $points } more for { TIER($tier) }
ranked-at_the_top = There is no higher tier

ranked-story-1 = Race to 100, for a rating
ranked-story-2 = Normal computers, 25 seconds a move, and no undo or hints.
ranked-story-3 = Run out of time twice in a row, or leave, and you are placed last. Closing the window only suspends the match.

ranked-rating = Your rating is { NUMBER($rating, useGrouping: 0) }, { TIER($tier) }.
