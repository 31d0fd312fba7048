### For each trick in game/engine/chains/tricks.py: its name, and what it does.

tricks-redraw = Redraw
    .text = Trade any cards, without spending a turn or a trade.
tricks-repaint = Repaint
    .text = Change the suit of one of your cards.
tricks-shift = Shift
    .text = Move one of your cards a rank up or down.
tricks-conjure = Conjure
    .text = Turn one of your cards into an eight.
tricks-twin = Twin
    .text = Take a copy of one of your cards.
tricks-pickpocket = Pickpocket
    .text = Take one of the host's open cards. They draw another.
tricks-lucky_dip = Lucky Dip
    .text = Draw three more cards.
tricks-peek = Peek
    .text = See the host's hand and the next five cards, for this table.
tricks-extra_turn = Overtime
    .text = Get one more turn at this table.
tricks-drumroll = Drumroll
    .text = Your next chain scores double.
tricks-lullaby = Lullaby
    .text = The host sleeps through two turns.
tricks-parcel = Parcel
    .text = The host draws three cards, and is held up if they aren't yet.
