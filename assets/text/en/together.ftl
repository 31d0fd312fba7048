### Tables over a network.

together-let_in = Waiting for the host to let you in.
together-waiting_for = Waiting for { $name } to come back.
together-seat_taken = A computer has your seat.
together-cant_save = The tables can't be saved: { $cause }. Play goes on.
together-cant_serve = Can't serve: { $cause }.
together-cant_reopen = The saved table can't be read just now, perhaps because another program has its file open. Try again in a moment.
together-already_serving = A server is already using this data folder. Give this one another CRAZY_EIGHTS_HOME.
together-moved = The table's old port is in use, so guests need to scan its code again.
together-closed = You aren't at the table
together-asks = { $name } asks to join.
together-held_up = The table is waiting for { $name }.
together-says = { $name }: { $text }
together-ready = { $count } of { $of } ready.
together-no_ladder = Finish a ranked match to start the ladder.
together-stop_hosting = Leave your table?
    .text = It needs this laptop. If you stop for now it is saved, and your guests come back by themselves when you reopen it.
    .ranked = This match is ranked. You lose it if you end the table, or if you stop and don't reopen it within a day.
    .keep = Stay
    .stop = Stop for now
    .end = End it

together-ways-note = Guests need only a browser on the same Wi-Fi. There is nothing to install, and no account.
together-ways-host = Host and play
    .text = You hold your cards here. Everyone else scans a code and plays on their phone.
together-ways-shared = Be the shared table
    .text = The laptop shows the pile and no hand. Everyone plays on their own phone.
together-ways-join = Join a table
    .text = Sit down at a friend's table, nearby or by its link, or open one on a server.

together-join-placeholder = Paste a table's link
together-join-server = For friends who are far apart, give a server's address instead, and you get a new table there.
together-join-looking = Looking for tables on this network… The host must be on the same Wi-Fi, and not on a guest network.
together-join-found = The host is asked to let you in.
together-join-table = { $name }'s table

together-invite-code = The QR code of the table's link
together-invite-type = or type this in a browser
together-invite-send = or send the link to
together-invite-copied = The link is copied. Anyone who has it can take a seat.
together-invite-no_network = This laptop isn't on a local network. Connect it to the same Wi-Fi as the phones, or to one phone's hotspot, and the code will appear here.
together-invite-advice = Can't join?
    .text = Put every device on the same Wi-Fi. A guest or hotel network keeps devices apart: use a phone's hotspot instead. If there is another address, try that. { $system ->
        [win32] Windows treats a new network as Public, and asks only once. Open "Allow an app through firewall", and tick both Private and Public for the game, which may be listed as Python.
        [darwin] In System Settings, turn the game on under Privacy & Security, Local Network.
       *[other] A firewall must allow the game.
    }

together-trouble-connecting = Connecting…
together-trouble-unreachable = { $server } doesn't answer yet. Check that you are on the same Wi-Fi, and not on a guest network that keeps devices apart, and that the host's firewall allows the game.{ $system ->
        [darwin] {" "}In this Mac's System Settings, turn the game on under Privacy & Security, Local Network.
       *[other] {""}
    }
together-trouble-lost = The connection is down. Trying again…
together-trouble-at_the_table = The host can't be reached. Trying again…
together-trouble-seat_kept = You come back to your seat by yourself.
together-trouble-certificate = That server's certificate can't be trusted, so the game won't connect to it.
together-trouble-no_server = { $server } doesn't answer as a Crazy Eights server. To join a table, paste its whole link.
together-trouble-bad_host = The host sent something that this game can't read. One of you may need to update.

together-reactions-nice = Nice!
together-reactions-ouch = Ouch
together-reactions-hurry = Hurry up
together-reactions-good_game = Good game

together-lobby-owner = Start when everyone is here. Empty seats get computers.
together-lobby-seated = You have a seat. Waiting for { $name } to start.
together-lobby-watching = You are watching. Waiting for { $name } to start.

together-link-none = That isn't a table's link or a server's address. A link looks like http://192.168.1.20:8808/t/…
together-link-several = That text has links to more than one table. Paste just one.
together-link-bad_port = That address has a port that isn't from 1 to 65535.

together-http-not_nearby = This table is only for devices on the same network.
together-http-other_host = This server doesn't answer to that name. Use its address, or start it with --public-url.
together-http-other_site = This server doesn't take requests from other sites.

together-refusal-no_table = There is no such table. It may have ended; ask for a new link.
together-refusal-version = The host runs another version of the game. One of you needs to update.
together-refusal-bad_key = This link is incomplete or out of date. Ask for a new one.
together-refusal-full = This table is full.
together-refusal-no_room = The table is full, so no one more can be let in.
together-refusal-removed = The host has removed you from the table.
together-refusal-replaced = You have joined this table somewhere else.
together-refusal-ended = The host has ended the table.
together-refusal-host_away = The host has stopped for now. The table is saved, and you will come back to it by yourself.
together-refusal-fault = Something went wrong at this table. You will come back to it as it was a moment ago.
together-refusal-too_big = A message can be 4 KB at most.
together-refusal-too_fast = That was more than 20 messages in a second.
together-refusal-too_slow = A connection must join within 10 seconds.
together-refusal-too_many_tables = This server can't make any more tables for you just now.
together-refusal-bad_message = That message can't be read: { $cause }.
together-refusal-bad_action = That isn't a card or a move.
together-refusal-no_game = There is no game called "{ $game }".
together-refusal-not_joined = Join the table first.
together-refusal-not_the_owner = Only the table's owner can do that.
together-refusal-no_such_person = That person isn't here.
together-refusal-not_now = That can't be done just now.
together-refusal-no_seat = You are watching this match.
together-refusal-stale = The table has moved on. Try again.
together-refusal-no_one_seated = Someone has to take a seat first.
together-refusal-too_few = A ranked match needs two people or more.

together-take_back = Take it back
together-away_for = Away { $time }
together-computer = Computer
together-people = People
together-invite-scan = Scan to join
together-reopen = Reopen your table
together-rejoin = Back to your last table
together-join-by_link = By its link
together-join-button = Join
together-join-nearby = Nearby
together-invite-offline = No network
together-invite-other = Other address
together-lobby-title = Lobby
together-lobby-to_the_table = To the table
together-one_moment = One moment
together-lobby-shared = Shared table
together-lobby-watches = Watches
together-lobby-plays = Plays
together-lobby-none = None
together-lobby-rotates = Rotates
together-lobby-first_seat = First seat
together-lobby-change = Change
together-option-game = Game
together-option-level = Computers
together-option-timer = Turn timer
together-option-screen = This screen
together-option-first = First turn
together-option-ranked = Ranked
together-your_name = Your name and portrait
together-remove = Remove { $name }
together-add_computer = Add computer
together-away = Away
together-here = Here
together-admit = Let in
together-turn_away = No
together-hand_over = Let a computer play
together-watching = Watching: { $count }
together-take_a_seat = Take a seat
together-waiting = Waiting…
together-change_game = Change game
together-start_now = Start now

together-lost = The saved table's file is damaged, so this is a new table. Guests need to scan its code.
together-expired = The saved table is gone, so this is a new one. Guests need to scan its code.
together-paused = The table is paused.
together-claim = Someone on another device says they are { $name }. Is that so?
together-until_the_next_deal = The seat is yours from the next deal. A computer minds it until then.
together-lobby-in_line = The table is full. You are number { $place } in line for a seat.
together-lobby-may_start = { $name } hasn't started yet. Start when everyone is here.
together-lobby-ranked_owner = Start when everyone is here. Ranked takes two to four people.
together-refusal-not_in_ranked = No one can be removed during a ranked match.
together-refusal-claim_denied = The others say that seat isn't yours.

## These stay until they are read.

together-notice-timeout = Your time ran out, so a computer moved for you. Twice in a row and you are out.
together-notice-out = Your time ran out twice in a row, so you are out.
together-notice-minded = { $name } asked a computer to mind your seat.
together-notice-claimed = { $name } is back, on another device.
together-notice-taken_back = { $name } is back on their first device.
together-notice-cant_save = The table can't be saved just now. Play goes on, but a crash would lose moves.

## Honors at the end of a match. `.text` is the figure that earned one.

together-honor-drew = Most cards drawn
    .text = { $count } { $count ->
        [one] card
       *[other] cards
    }
together-honor-punished = Most cards dished out
    .text = { $count } { $count ->
        [one] card
       *[other] cards
    }
together-honor-wilds = Wildest player
    .text = { $count } { $count ->
        [one] wild
       *[other] wilds
    }
together-honor-skipped = Most often skipped
    .text = { $count } { $count ->
        [one] time
       *[other] times
    }
together-honor-plays = Most cards played
    .text = { $count } { $count ->
        [one] card
       *[other] cards
    }

## The rest

together-round_went_to = { $count ->
        [0] Round { $number } had no winner.
       *[other] Round { $number } went to { LIST($names) }.
    }
together-notice-missed = { $count ->
        [0] The last round had no winner.
       *[other] The last round went to { LIST($names) }.
    }
together-notice-portrait = Someone here already looks like that, so you have another portrait.
together-timer_on = You have { $seconds } seconds for each move. Run out twice in a row and you are out.
together-timer_off = There is no turn timer, so take your time.

## Inviting from afar. $service runs the tunnel, and $program opens it.

together-afar-invite = Invite friends far away
together-afar-stop = Stop inviting from afar
together-afar-ask = Open a link through { $service }?
    .text = Friends anywhere can then join in a browser. All that they send and see passes through { $service }, a service that isn't ours. The link closes with the table.
    .confirm = Open the link
together-afar-opening = Asking { $service } for a link…
together-afar-checking = Checking that the link leads to this table…
together-afar-reopening = The link for friends far away is down. Opening it again…
together-afar-failed = The link couldn't be opened
together-afar-missing = This computer has no program called { $program }. Install cloudflared or OpenSSH, and try again.
together-afar-silent = { $service } gave no link. Check the internet connection. A work or school network may block it: try a phone's hotspot.
together-afar-ended = { $program } stopped before the link worked. Check the internet connection, and try again in a minute.
together-afar-elsewhere = { $service } gave a link that doesn't lead to this table, so it isn't shown. Try again in a minute.
together-afar-ranked = Ranked isn't played through such a link, since its address may change. Turn Ranked off first.
together-afar-off = CRAZY_EIGHTS_ADDRESS keeps the game to one address. Unset it, or name a command in CRAZY_EIGHTS_TUNNEL.
together-afar-bad_command = The command in CRAZY_EIGHTS_TUNNEL has a quotation mark that is never closed.
together-afar-renamed = The link has changed
    .text = Send the new one to your friends far away. When they open it, they can ask for their seats back.
    .show = Show the link
together-refusal-not_from_afar = Ranked isn't played while friends far away are invited.
together-invite-only_ipv6 = This network gives the laptop no address that a phone could reach. Some hotspots do that. Join another Wi-Fi, or use the button below.
together-leave_out = Leave { $name } out of the next match
together-matches_won = { $wins } won
together-honor-caught = Sharpest eyes
    .text = { $count } { $count ->
        [one] catch
       *[other] catches
    }
together-honor-jumped = Quickest hands
    .text = { $count } { $count ->
        [one] jump in
       *[other] jumps in
    }
together-refusal-overtaken = So close! { $name } was just quicker.
