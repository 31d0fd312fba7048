### What every screen may need, and phrases that messages in other files can refer to.

# Whose way of joining lists Babel follows. This one has no comma before "and".
common-list_locale = { "en_GB" }
common-more_in_a_list = { $count } more
common-suit_noun =
    { $deck ->
        [colors] color
       *[french] suit
    }
common-cards = { $count } { $count ->
        [one] card
       *[other] cards
    }
common-spelled =
    { $count ->
        [0] zero
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $count }
    }
common-number = { $number }
common-signed =
    { $sign ->
        [minus] -{ $number }
       *[plus] +{ $number }
    }
common-compact = { COMPACT($number) }
common-huge = { $number }e{ $power }
common-percent = { NUMBER($share, style: "percent") }
common-labeled = { $label }: { $value }
common-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
common-score-points = { $score } { $score ->
        [one] pt
       *[other] pts
    }
common-score-wins = { $score } { $score ->
        [one] win
       *[other] wins
    }
common-share_of = { $part } of { $whole }
common-seed = Seed { $seed }
common-short_date = { DATE($day, pattern: "MMM d") }
common-day = { DATE($day, pattern: "MMMM d") }
common-names = { LIST($names) }
