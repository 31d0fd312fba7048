### The arcade's screens, twists and habits.

arcade-where = { CAPITAL(PLACE($place)) } · table { $number } of { $tables }
arcade-next = Next: { $name } at { PLACE($place) } · { $twist }
arcade-tell = { $name } plays at { LEVEL($level) }, and has a habit:
arcade-last_table = Last table!
arcade-quick_bonus = Quick win +{ $points }
arcade-in_overtime = Each draw −{ $points }
arcade-target = Target { $points }
arcade-target_prize = Win with { $points } for a wider choice
arcade-other_offer = Three others
arcade-first_offer = First three
arcade-target_reached = Target reached!
arcade-up_next = Within reach
arcade-next_finale = Next: the grand finale at { PLACE($place) }
arcade-choose = Choose a charm
arcade-swap = Choose a charm to swap in
arcade-give_up = Which charm makes way for { CHARM($charm) }?
arcade-worth = Points here count ×{ $worth }
arcade-this_round = Round { $points }
arcade-tier = { $name } tier
arcade-lost = { $name } takes the round
arcade-no_one_won = No one takes the round
arcade-lost_points = That round's { $points } points are gone. The table gets a new deal.
arcade-last_round_lost = The last round's { $points } points were lost with it.
arcade-lost_nothing = The table gets a new deal.
arcade-lives_left =
    { $count ->
        [0] No lives left
        [one] One life left
       *[other] { CAPITAL(SPELLED($count)) } lives left
    }
arcade-cleared = You top the bill!
arcade-ended = The fair closes
arcade-reached = Stopped by { $name } at table { $number } of { $tables }.
arcade-all_beaten = All eight tables won, with { SPELLED($lives) } { $lives ->
        [one] life
       *[other] lives
    } to spare.
arcade-life_bonus = { $points } for lives left
arcade-practice_score = Practice runs aren't ranked.
arcade-new_best = New best!
arcade-tiers_open = Three harder tiers are open
arcade-seed_note = A chosen seed makes the run practice.
arcade-tiers_locked = Clear a run to open three harder tiers.

arcade-tiers-0 = Dusk
    .text = The fair as it opens.
arcade-tiers-1 = Night
    .text = Opponents play a level better. Points count more.
arcade-tiers-2 = Midnight
    .text = As Night, and you are dealt four more cards.
arcade-tiers-3 = Dawn
    .text = As Midnight, and each host is dealt a wild.

arcade-twists-opening = Crazy Eights
    .text = Match the suit or the rank, and eights are wild.
arcade-twists-hurry = Hurry Up
    .text = An ace gives another turn, and a two makes the other player draw two.
arcade-twists-gallop = Full Gallop
    .text = Play all your cards of one rank in a single turn.
arcade-twists-bees = Mind the Bees
    .text = A two makes the other player draw two, unless they stack another.
arcade-twists-jokers = Sticky Jokers
    .text = Two jokers are wild as well, and twos stack up cards to draw.
arcade-twists-leapfrog = Leapfrog
    .text = A queen skips the other player, and twos stack up cards to draw.
arcade-twists-hop = One Hop Up
    .text = A card one rank higher fits too, and twos stack up cards to draw.
arcade-twists-duet = A Duet
    .text = Hare joins in: queens skip, kings reverse and twos stack.
arcade-twists-rapids = The Rapids
    .text = Play all your cards of a rank at once, and twos stack up cards to draw.
arcade-twists-raft = Three on a Raft
    .text = Bear joins in: queens skip, kings reverse and twos stack.
arcade-twists-pesten = Pesten
    .text = Jacks are wild, marked cards act, and you must finish on a plain one.
arcade-twists-switch = Switch
    .text = Aces are wild, marked cards act, and you call before your last card.
arcade-twists-sleeve = Up His Sleeve
    .text = Fox is always dealt a wild, while queens skip and twos stack.
arcade-twists-double_act = Double Act
    .text = Frog joins in: queens skip, kings reverse and twos stack.
arcade-twists-nine_lives = Nine Lives
    .text = Cat's nines are wild too, and twos stack up cards to draw.
arcade-twists-claws = Claws Out
    .text = Twos stack up cards to draw, and so do Cat's nines.
arcade-twists-mau_mau = Mau-Mau
    .text = In a short deck, jacks are wild, sevens stack and eights skip.
arcade-twists-first_class = First Class
    .text = Owl's face cards all fit on each other, and twos stack.
arcade-twists-juggling = The Juggler
    .text = Badger plays all his cards of a rank at once, and twos stack.
arcade-twists-whip = Ringmaster's Rules
    .text = Badger's queens skip you, and twos stack up cards to draw.
arcade-twists-finale = The Grand Finale
    .text = Go out five times, with a smaller hand and a new wild each time, while marked cards act.

arcade-edges-wild_nines = { $name }'s nines are wild.
arcade-edges-stinging_nines = { $name }'s nines are +2.
arcade-edges-skipping_queens = { $name }'s queens skip.
arcade-edges-court = { $name }'s face cards all fit.
arcade-edges-runs = { $name } plays a rank at once.
arcade-edges-wild_dealt = { $name } is dealt a wild.
arcade-edges-long_hand = { $name } is dealt more cards.
arcade-edges-step_up = One rank higher fits.

arcade-explained-score = Score
    .text = Points here count ×{ $worth }, and times your streak. Only a win keeps them.
arcade-explained-target = Target
    .text = Win with { $target } points to see three more charms. The pale bar is a quick win.
arcade-explained-streak = Streak
    .text = It grows until you draw. Each card drawn costs { $cost }, from the quick win first.

arcade-habits-wilds_first = Plays a wild as soon as he has one.
arcade-habits-names_hearts = Always names hearts.
arcade-habits-changes_suit = Changes suit whenever she can.
arcade-habits-follows_suit = Follows suit whenever she can.
arcade-habits-saves_attacks = Saves marked cards until you are down to three.
arcade-habits-black_first = Plays black cards before red.
arcade-habits-names_longest = Always names her longest suit.
arcade-habits-names_your_gap = Names the suit that you last drew on.

arcade-feats-switch = Switch!
arcade-feats-run = Run!
arcade-feats-stack = Stack!
arcade-feats-stop = Stopped!
arcade-feats-out = Out!
arcade-feats-quick = Quick win!
arcade-feats-overtime = Overtime

arcade-welcomes-hare-1 = A customer! Sit, sit, sit!
arcade-welcomes-hare-2 = Mind the horses! They go round!
arcade-welcomes-bear-1 = Oh, hello. Mind the sticky chair.
arcade-welcomes-bear-2 = Sit a while. The kettle's on.
arcade-welcomes-frog-1 = A stranger, by lantern light!
arcade-welcomes-frog-2 = Enter, hero. Mind the lily pads.
arcade-welcomes-otter-1 = Ahoy! Pull up a barrel!
arcade-welcomes-otter-2 = Welcome aboard! Feet stay dry. Mostly.
arcade-welcomes-fox-1 = Step right up, my lucky friend.
arcade-welcomes-fox-2 = Ah, a face I can trust. Sit down.
arcade-welcomes-cat-1 = You climbed all this way? For me?
arcade-welcomes-cat-2 = Do sit. Not there. Not there, either.
arcade-welcomes-owl-1 = Ticket, please. We depart on time.
arcade-welcomes-owl-2 = Seat eight. Kindly keep to the rules.
arcade-welcomes-badger-1 = Hmph. So you're the new act.
arcade-welcomes-badger-2 = Into the ring. Chin up. No fuss.
arcade-welcomes-last_owl-1 = The last stop. Everyone gets off here.
arcade-welcomes-last_badger-1 = Seven acts down. Now you face the boss.

arcade-give_it_up = Give it up
arcade-take_it = Take it
arcade-keep_five = Keep my five
arcade-you_hold = You hold: { LIST($charms, of: "charm") }
arcade-story = Eight tables, three lives
    .text = Beat each character at their own game. Every card scores, and the streak grows until you draw. Each win brings a charm.
arcade-start_anew = Start a new run
arcade-start = Start a run
arcade-tier_choice = Tier
arcade-with_a_seed = Practice with a seed
arcade-score_sign = SCORE
arcade-score = Score: { $score }
arcade-lives = Lives: { $count } of { $most }
arcade-route = { $won } of { $tables } { $tables ->
        [one] table
       *[other] tables
    } won
arcade-cleared_row = Cleared
arcade-table_row = Table { $number }
arcade-streak_spoken = Streak: times { $streak }. Quick win: { $points }
arcade-deal_again = Deal again
arcade-tables_won = Tables won
arcade-charms = Charms
arcade-run_again = Run again
arcade-save_picture = Save a picture
arcade-replay_last = Replay the last round
