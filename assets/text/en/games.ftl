### For each game: its name, where it is played, and what sets it apart.

games-standard = Standard
    .where = All over the world
    .pitch = Eights are wild. Draw one card when you are stuck.
games-classic = Classic
    .where = The United States
    .pitch = Draw until you can play, or the stock runs out.
games-race = Race
    .where = North America
    .pitch = Draw whenever you like. First to 100 points.
games-colors = Colors
    .where = All over the world
    .pitch = Four colors, with skips, reverses and stacking draws.
games-countdown = Countdown
    .where = Canada
    .pitch = Go out eight times, with a new wild for each hand.
games-mau_mau = Mau-Mau
    .where = Germany and Brazil
    .pitch = 32 cards. Jacks are wild, and sevens draw two.
games-switch = Switch
    .where = Britain and Ireland
    .pitch = Several of a rank at once. Black jacks draw five.
games-pesten = Pesten
    .where = The Netherlands
    .pitch = Jokers, extra turns, and only a plain card can finish.

games-prsi = Prší
    .where = Czechia and Slovakia
    .pitch = Queens are wild, and an ace stops all but an ace.
games-party = Party
    .where = Any loud room
    .pitch = Catch, jump in, swap hands and call a bluff.
