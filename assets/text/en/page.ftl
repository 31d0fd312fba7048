### The guests' page. A browser reads this file and names.ftl, so neither may call the game's own
### functions or refer to a message in another file.

page-needs_script = Crazy Eights needs JavaScript.

## Turned away, by the refusal's code. `.again` is the button that tries again, if that can help.

page-ending = You can't join
    .again = Try again
page-ending-no_table = No such table
page-ending-version = This page is out of date
    .again = Reload
page-ending-bad_key = This link doesn't work
page-ending-full = The table is full
    .again = Try again
page-ending-removed = You are no longer at the table
page-ending-replaced = You are playing somewhere else
    .again = Play here
page-ending-ended = The table has ended
page-ending-left = You left the table
    .again = Join again

## Bubbles over a seat, by the event.

page-shout-Called = Last card!
page-shout-Skipped = Skipped
page-shout-Passed = Pass
page-shout-WentAgain = Again!
page-shout-Canceled = Canceled!
page-shout-ReachedLevel = Next level!
page-shout-Reversed = Reverse!
page-shout-Recycled = Reshuffled

## Everything else

page-more_cards-left = More cards to the left
page-more_cards-right = More cards to the right
# Shown above the prompt, and left out of a prompt that starts with the same words.
page-your_turn = Your turn
page-new_in_hand = New in your hand: { $cards }.
page-name_a_color = Name a color
page-name_a_suit = Name a suit
page-playing = Playing…
page-round = Round { $round }
page-watching_round = Watching · Round { $round }
page-joining = Joining the table…
page-knocking = Waiting to be let in
page-host_away = The host is away
page-reconnecting = Connection lost. Reconnecting…
page-thanks = Thanks for playing.
page-no_server = Can't reach the server. Check your connection and try again.
page-front = Choose a game, then send the link to your friends. There is nothing to install.
page-try_again = Try again
page-name_hint = What the others will see
page-your_name = Your name
page-your_portrait = Your portrait
page-effect_of = What { $name } does
page-make_plain = Make { $name } plain
page-choose = Choose…
page-add_target = Add a rank or card
page-action_cards = Action cards
page-paste_rules_link = Paste a rules link
page-rules_link = Rules link
page-use_rules_link = Use
page-house_rules = House rules
page-qr_code = The link as a QR code
page-copied = The link is copied.
page-not_copied = Copy the selected link.
page-scan = Friends scan this code, or open the link.
page-link = The table's link
page-copy = Copy the link
page-invite = Invite
page-at_the_table = At the table
page-rules_in_force = Rules in force
page-start = Start
page-ranked_players = Ranked · { page-players }
page-players = { $count } { $count ->
        [one] player
       *[other] players
    }
page-choose_a_game = Choose a game
page-no_host = Can't reach the host. Try again.
page-computers = Computers
page-remove_computer = Remove a computer
page-add_computer = Add a computer
page-game = Game
page-change_game = Change game
page-change_rules = Change rules
page-their_level = Their level
page-ranked_note = Race with the turn timer on and no computers. It counts on the ladder of this host or server.
page-set_up = Set up
page-turn_timer = Turn timer
page-ranked = Ranked
page-menu = Menu
page-rules = Rules
page-moves = Moves
page-invite_someone = Invite someone
page-rename = Change name or portrait
page-stand = Give up my seat and watch
page-leave = Leave the table
page-end = End the table
page-hand_over = Let a computer play for { $name }
page-name_and_portrait = Name and portrait
page-renamed_later = The change shows from the next match on.
page-save = Save
page-leave_in_a_match = A computer takes your seat. You can take it back until the match ends.
page-leave_between_matches = You can come back with the same link.
page-ask_to_leave = Leave the table?
page-yes_leave = Leave
page-ask_to_end = End the table?
page-ending_it = It ends for everyone, and the link stops working.
page-yes_end = End it
page-log = Moves, latest first
page-welcome = Pull up a chair.
page-join = Join the table
page-tip_wifi = Be on the same Wi-Fi as the host, with any VPN off.
page-tip_firewall = The host's firewall must allow the game. "Can't join?" on the host's screen says how.
page-tip_hotspot = A guest or hotel network may keep devices apart. A phone's hotspot gets round that.
page-unreachable = Can't reach the table
page-still_trying = Still trying.
page-try_now = Try now
page-matches_won = { $wins } { $wins ->
        [one] match
       *[other] matches
    } won
page-waiting_for_a_seat = Waiting for a seat
page-watching = Watching
page-you = You
page-host = Host
page-away = Away
page-ask_to_remove = Remove { $name }?
page-removing = The link changes, so the old one lets no one in.
page-yes_remove = Remove
page-remove = Remove { $name }
page-computer = Computer · { $level }
page-asks_to_join = Asks to join
page-let_in = Let in
page-turn_away = Turn { $name } away
page-at_the_door = At the door
page-take_seat_back = Take my seat back
page-just_watch = Just watch
page-sit_out = Sit out the next match
page-take_a_seat = Take a seat
page-play_next = Play in the next match
page-ladder = Ladder
    .name = Name
    .played = Played
    .won = Won
    .rating = Rating
page-react = React
page-say_something = Say something
page-said = { $name }: { $text }
page-penalty = Penalty { $penalty }
page-no_cards_left = No cards left
page-ready = Ready
page-waiting_for_another = Waiting for another player.
page-waiting_for = Waiting for { $names }.
page-those_ready = Ready: { $names }.
page-play_again = Play again
page-next_round = Next round
page-start_now = Start now
page-match_over = Match over
page-close = Close
page-cancel = Cancel
page-on_the_pile = On the pile: { $card }
page-owed = owed
page-clockwise = Play goes clockwise
page-counterclockwise = Play goes counterclockwise
page-stock = Stock, { $count } left
page-stock_left = { $count } left
page-in_play = In play:
page-table = The table
page-playable = { $card }, playable
page-hand = Your hand
page-level = Level { $level }
page-score = Score { $score }
page-cards = { $count } { $count ->
        [one] card
       *[other] cards
    }
page-players_list = Players
page-no = No
page-yes = Yes
page-claiming = Waiting for someone at the table to say that it's you.
page-its_me = That's me
page-are_you = { $name } has a seat here, but is away. Is that you?
page-got_it = Got it
page-go_on = Go on
page-minded = Computer
page-shout-named = { $suit }!
page-shout-missed_call = No call: +{ $count }
page-earlier = Earlier rounds
page-tip_browser = The table answers, but this browser can't hold a connection to it. Open the link in another browser.
page-tip_afar = Check your internet connection. If it works, the table may have a new link: ask its host.
page-not_a_link = That isn't a table's link.
page-paste_link = Paste a new link
page-open_link = Open
page-front-server = Start a new table
page-front-host = Ask to join the host's table
page-gone = This table has ended, or its link is incomplete. Ask for a new one.
page-sound = Sound
page-pause = Pause the table
page-leave_ranked = This match is ranked. You will be placed last, and your rating will drop.
page-leave_forfeits = You lose this match.
page-left_out = Away, and left out
page-ask_to_give = Make { $name } the host?
page-giving = They choose the game and start it from now on.
page-yes_give = Hand over
page-leave_out = Leave out
page-give_table = Make { $name } the host
page-changed = { $count ->
        [0] Nothing differs from the game
        [one] One rule differs from the game
       *[other] { $count } rules differ from the game
    }
page-no_call = No call!
page-shout-Caught = { $name } caught { $other }!
page-shout-bluffed = It was a bluff!
page-shout-no_bluff = No bluff!
page-shout-FacedSkip = Stop!
page-shout-CalledLate = Phew!
page-shout-JumpedIn = { $name } jumped in!
page-shout-Swapped = { $name } swapped with { $other }!
page-shout-Rotated = Pass them on!
