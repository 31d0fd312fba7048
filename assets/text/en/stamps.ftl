### For each stamp in game/engine/chains/stamps.py: its name, and what its card then does.

stamps-gold = Gold Stamp
    .text = This card gives +{ $points } points.
stamps-star = Star Stamp
    .text = This card gives +{ $multiplier } multiplier.
stamps-double = Double Stamp
    .text = This card gives ×{ $times }.
stamps-echo = Echo Stamp
    .text = This card fires three more times.
stamps-link = Link Stamp
    .text = This card links to anything, and anything to it.
stamps-ticket = Ticket Stamp
    .text = Play this card at a table, and a win there pays { $tickets } more tickets.
stamps-sting = Sting Stamp
    .text = +{ $points } points. End on this card, and the host draws two and is held up.
