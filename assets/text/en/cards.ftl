### The names of cards. A message chooses a form, as in RANK($rank, form: "plural"), and a form
### that is missing gives the plain one. A language may add any forms that it needs.

cards-name =
    { $deck ->
        [colors] { SUIT($suit) } { RANK($rank) }
       *[french] { RANK($rank) } of { SUIT($suit) }
    }
    .digits =
        { $deck ->
            [colors] { SUIT($suit) } { RANK($rank, form: "digit") }
           *[french] { RANK($rank) } of { SUIT($suit) }
        }

# As headings and labels.
cards-card_label = { CAPITAL(CARD($card)) }
cards-suit_label = { CAPITAL(SUIT($suit)) }
cards-rank_label = { CAPITAL(RANK($rank, form: "plural")) }
cards-hand =
    { $count ->
        [0] no cards
       *[other] { LIST($cards, of: "card") }
    }
cards-hand_label = { CAPITAL(LIST($cards, of: "card")) }
cards-groups_label = { CAPITAL(LIST($groups, of: "group", most: 3)) }
cards-group =
    { $kind ->
        [black] black { RANK($rank, form: "plural") }
        [red] red { RANK($rank, form: "plural") }
       *[all] { RANK($rank, form: "plural") }
    }

# On the small picture of a card in the log.
cards-short-joker = Joker
cards-short-reverse = Rev
cards-short-skip = Skip
cards-short-wild = Wild
cards-short-wild_draw_four = +4

cards-rank-ace = ace
    .plural = aces
    .a = an ace
    .a_digit = an ace
cards-rank-two = two
    .plural = twos
    .a = a two
    .a_digit = a 2
    .digit = 2
cards-rank-three = three
    .plural = threes
    .a = a three
    .a_digit = a 3
    .digit = 3
cards-rank-four = four
    .plural = fours
    .a = a four
    .a_digit = a 4
    .digit = 4
cards-rank-five = five
    .plural = fives
    .a = a five
    .a_digit = a 5
    .digit = 5
cards-rank-six = six
    .plural = sixes
    .a = a six
    .a_digit = a 6
    .digit = 6
cards-rank-seven = seven
    .plural = sevens
    .a = a seven
    .a_digit = a 7
    .digit = 7
cards-rank-eight = eight
    .plural = eights
    .a = an eight
    .a_digit = an 8
    .digit = 8
cards-rank-nine = nine
    .plural = nines
    .a = a nine
    .a_digit = a 9
    .digit = 9
cards-rank-ten = ten
    .plural = tens
    .a = a ten
    .a_digit = a 10
    .digit = 10
cards-rank-jack = jack
    .plural = jacks
    .a = a jack
    .a_digit = a jack
cards-rank-queen = queen
    .plural = queens
    .a = a queen
    .a_digit = a queen
cards-rank-king = king
    .plural = kings
    .a = a king
    .a_digit = a king
cards-rank-zero = zero
    .plural = zeros
    .a = a zero
    .a_digit = a 0
    .digit = 0
cards-rank-one = one
    .plural = ones
    .a = a one
    .a_digit = a 1
    .digit = 1
cards-rank-joker = joker
    .plural = jokers
    .a = a joker
    .a_digit = a joker
cards-rank-skip = skip
    .plural = skips
    .a = a skip
    .a_digit = a skip
cards-rank-reverse = reverse
    .plural = reverses
    .a = a reverse
    .a_digit = a reverse
cards-rank-draw_two = draw two
    .plural = draw twos
    .a = a draw two
    .a_digit = a draw two
cards-rank-wild = wild
    .plural = wilds
    .a = a wild
    .a_digit = a wild
cards-rank-wild_draw_four = wild draw four
    .plural = wild draw fours
    .a = a wild draw four
    .a_digit = a wild draw four

cards-suit-clubs = clubs
    .one = club
    .several = clubs
cards-suit-diamonds = diamonds
    .one = diamond
    .several = diamonds
cards-suit-hearts = hearts
    .one = heart
    .several = hearts
cards-suit-spades = spades
    .one = spade
    .several = spades
cards-suit-red = red
    .one = red card
    .several = red cards
cards-suit-yellow = yellow
    .one = yellow card
    .several = yellow cards
cards-suit-green = green
    .one = green card
    .several = green cards
cards-suit-blue = blue
    .one = blue card
    .several = blue cards
cards-card = { CARD($card) }
