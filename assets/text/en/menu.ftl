### The menu.

menu-arcade = Eight tables, three lives
menu-arcade_best = Eight tables. Best { $score }
menu-arcade_in_progress = Go on from table { $number }
menu-saved = Saved: { $title }, in round { $round }
menu-saved_more = Saved: { $title }, and { $more } more
menu-saved_round = Saved: { $title }
menu-together_note = Friends join from their phones
menu-resume_which = Resume which game?
    .text = The latest comes first.
menu-table_saved = The table that you hosted is saved, under Play together.

menu-settings = Settings
menu-arcade_door = Arcade
menu-together = Play together
menu-record = Your record
menu-resume = Resume
menu-full_screen = Full screen
menu-name_and_portrait = name and portrait
menu-help = How to play
menu-window = Window
menu-quit = Quit
menu-days = { $count } { $count ->
        [one] day
       *[other] days
    }
menu-play = Play
menu-games = Change game or rules
menu-timer = Timer
menu-players = { $count } { $count ->
        [one] player
       *[other] players
    }
