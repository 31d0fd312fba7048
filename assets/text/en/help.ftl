### How to play, and the tips at the table.

help-keys-1 = Tab, arrows
    .text = Move the focus
help-keys-2 = Enter, Space
    .text = Play the card, or press
help-keys-3 = D
    .text = Draw
help-keys-4 = P
    .text = Pass, or end a run
help-keys-5 = C
    .text = Call "Last card!"
help-keys-6 = 1 to 4
    .text = Name a suit, or type its initial
help-keys-7 = H
    .text = Hint
help-keys-8 = U, Ctrl Z
    .text = Undo
help-keys-9 = Shift U, Ctrl Y
    .text = Redo
help-keys-10 = K
    .text = Pause the computers, or go on
help-keys-11 = S
    .text = Step one computer action
help-keys-12 = O
    .text = More: all of the table's controls
help-keys-13 = L
    .text = Move log
help-keys-14 = N; M
    .text = New deal; mute
help-keys-15 = F, F11
    .text = Full screen
help-keys-16 = F1
    .text = These pages
help-keys-17 = Esc
    .text = Back, or to the menu

help-winning-1 = Save your wilds
    .text = A wild always fits, so it is the best card to finish on.
help-winning-2 = Stay in your longest { common-suit_noun }
    .text = Change to the one you can follow again next turn.
help-winning-3 = Watch what others draw on
    .text = Whoever draws on a { common-suit_noun } is probably out of it. Lead it again.
help-winning-4 = Keep pairs
    .text = Two cards of one rank are a bridge from one { common-suit_noun } to another.
help-winning-5 = Shed points late
    .text = When someone is nearly out, play your costliest cards, wilds too.

help-winning_with_a_plain_finish = Keep a plain card for last
    .text = You can't go out on a wild or an action card, so spend those first.
help-only_wilds = { CAPITAL(LIST($ranks, of: "rank", form: "plural")) } are wild: they fit on anything, and name the suit.
help-changes = Changed: { LIST($options, of: "option", form: "in_a_list", most: 5) }.
help-deal = Each player is dealt { $hand } of the { $cards } cards.

help-tips-match = Raised cards fit the pile. Click one, drag it there, or press Enter.
help-tips-wild = A wild fits on anything and names the { common-suit_noun }. Save it for when you are stuck.
help-tips-stuck = When nothing fits, click the stock or press D to draw.
help-tips-debt = You owe cards. Take them, or answer with a raised card if you have one.
help-tips-run = You may play more of the same rank now. The last one sets the { common-suit_noun }.

help-goal-french = Be the first to play all your cards. On your turn, play one that has the suit in play or the top card's rank.
help-goal-colors = Be the first to play all your cards. On your turn, play one that has the color in play or the top card's number or sign.

help-penalty-french = The winner scores what the others hold: 50 for a wild, 10 for a ten or a picture, 1 for an ace, the rest their number.
help-penalty-colors = The winner scores what the others hold: 50 for a wild, 20 for an action card, the rest their number.

help-examples-match = Matching
    .text = The { RANK($first) } has the { common-suit_noun } and the { RANK($second) } the rank. The { RANK($third) } has neither.
help-examples-naming = Naming a { common-suit_noun }
    .text = This wild named { SUIT($named) }, so play a { SUIT($named, form: "one") } or another wild.
help-examples-counting = Counting a hand
    .text = Caught with this hand, you give away { $total } points.

help-bad_option-unknown = There is no option called { $option }. It may need a newer release.
help-bad_option-bad_value = The option { $option } has a value that it can't take.
help-bad_option-needs_recycle = Countdown needs the pile to be reshuffled.
help-bad_option-not_in_deck = The short deck has no 2 to 6, so make another rank wild first.

help-tab-cards = Special cards
help-tab-rules = Rules
help-tab-keys = Keys and tips
help-keys_heading = Keys
help-winning_heading = Five tips for winning
help-pile = Pile
help-no_effect = Nothing special happens.
