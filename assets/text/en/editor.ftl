### The house-rules page.

editor-changed = With house rules
editor-based_on = { GAME($game) } with house rules
editor-none_yet = Your own rules go here. Choose the nearest game, change it under House rules and name it, or paste a link from someone who has.
editor-plain = These are the usual rules of { GAME($game) }.
editor-remembered = { GAME($game) } is played this way until you reset it.
editor-kept = Your own rules, based on { GAME($game) }. Changes are kept.
editor-one_card = Pick one of them to give it a rule of its own.
editor-wild_rank = This is the wild rank. To change that, make another wild.
editor-wild_joker = A joker is always wild.
editor-wild_countdown = In Countdown, your level says what is wild.
editor-no_room = You have { $most } rule sets already. Delete one first.
editor-message = These are our Crazy Eights rules. Paste this into the game: { $link }
editor-added = { $name } is now among your games, and is the one chosen.
editor-copied = The link is copied. Whoever gets it pastes it into the game.
editor-no_clipboard = The clipboard isn't working. The link is { $link }

editor-title = House rules
editor-heading = House rules: { GAME($game) }
editor-rename = Rename
editor-delete = Delete
editor-name = Name, keep and share these rules
editor-wild_changed = { CAPITAL(LIST($now, of: "rank", form: "plural")) } are wild now, and { LIST($lost, of: "rank", form: "plural") } no longer are.
editor-tab-cards = Cards
editor-tab-common = Common rules
editor-tab-fine = Finer points
editor-all_four = All four { RANK($rank, form: "plural") }
editor-it_does = What it does
editor-they_do = What they do
editor-nothing = Nothing
editor-would_be_wild = Wild is for all four { RANK($rank, form: "plural") }, in place of { RANK($old, form: "plural") }.
editor-effects = { LIST($effects, of: "effect", form: "in_a_list") }
editor-no_effect = plain
