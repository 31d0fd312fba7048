### The arcade's screens, kits and habits.

arcade-where = { CAPITAL(PLACE($place)) } · table { $number } of { $tables }
arcade-where_endless = { CAPITAL(PLACE($place)) } · table { $number }
arcade-last_table = Last table!
arcade-target = Target { $points }
arcade-seasoned = From here on, a host is dealt four cards, with an eight unless you hold them all.
arcade-finale = Later, at the last table: { $twist }
arcade-up_next = Within reach
arcade-tier = { $name } tier
arcade-lost = { $name } takes the table
arcade-lost_short = Your turns ran out at { $score } of { $target }. The table gets a new deal.
arcade-lost_out = { $name } went out, with you at { $score } of { $target }. The table gets a new deal.
arcade-lost_nothing = The table gets a new deal.
arcade-new_rules = The arcade is now played in chains, with a stall between tables. Your lives, charms and score go on, and the charms do new things.
arcade-old_table = Go out to win this round. After it, your run goes on under the new rules.
arcade-lives_left =
    { $count ->
        [0] No lives left
        [one] One life left
       *[other] { CAPITAL(SPELLED($count)) } lives left
    }
arcade-cleared = You top the bill!
arcade-ended = The fair closes
arcade-reached = Stopped by { $name } at table { $number }.
arcade-all_beaten = All eight tables won, with { SPELLED($lives) } { $lives ->
        [one] life
       *[other] lives
    } to spare.
arcade-best_chain = Best chain { $points }
arcade-life_bonus = { $points } for lives left
arcade-scoring = Each table is worth a set score, and a tenth more for each turn left.
arcade-practice_score = Practice runs aren't ranked.
arcade-new_best = New best!
arcade-tiers_open = Three harder tiers are open
arcade-seed_note = A chosen seed makes the run practice.
arcade-tiers_locked = Clear a run to open three harder tiers.
arcade-daily = Daily run
arcade-daily_new = The same run for everyone today. Your first try is scored.
arcade-daily_tried = Today's first try: { $score }. Another is practice.
arcade-play_on = Endless
arcade-run = Arcade run
arcade-run_row = { $count } { $count ->
        [one] table
       *[other] tables
    } won
arcade-table_result = Table { $number }: { $name }, { $won ->
        [yes] won
       *[no] lost
    }
arcade-old_scores = Before chains

arcade-tiers-0 = Dusk
    .text = The fair as it opens.
arcade-tiers-1 = Night
    .text = Targets and scores are 25% higher.
arcade-tiers-2 = Midnight
    .text = As Night, and you have one trade fewer.
arcade-tiers-3 = Dawn
    .text = Targets are 50% higher, with one trade fewer and two lives.

arcade-kit = Kit
arcade-kit_locked = To open it: { $how }
arcade-kits-pockets = Empty Pockets
    .text = Start with nothing but your wits.
arcade-kits-magician = Magician
    .text = Start with Crystal Ball and two tricks. Targets are { $more }% higher.
arcade-kits-banker = Banker
    .text = Start with Honey Pot and ten tickets. Targets are { $more }% higher.
arcade-kits-highwayman = Highwayman
    .text = Start with Bee Sting and Spyglass. Targets are { $more }% higher.
arcade-kits-daredevil = Daredevil
    .text = Start with Cannon: ×3, but two turns fewer. Targets are { $more }% higher.

arcade-habits-wilds_first = Plays a wild as soon as he has one.
arcade-habits-loves_hearts = Plays a heart, or names hearts, whenever he can.
arcade-habits-changes_suit = Changes suit whenever she can.
arcade-habits-follows_suit = Follows suit whenever she can.
arcade-habits-hidden_first = Plays a hidden card whenever he can.
arcade-habits-black_first = Plays black cards before red, and wilds last.
arcade-habits-lowest_first = Plays her lowest card that fits.
arcade-habits-open_first = Plays an open card whenever he can.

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
arcade-welcomes-last_fox-1 = No net tonight, friend. Up you go.
arcade-welcomes-last_cat-1 = Lights out. One sees better in the dark.

arcade-story = Eight tables, three lives
    .text = Play your cards in chains to reach each table's target. Spend your winnings on charms, and watch the numbers take off.
arcade-start_anew = Start a new run
arcade-start = Start a run
arcade-tier_choice = Tier
arcade-with_a_seed = Practice with a seed
arcade-score_sign = SCORE
arcade-score = Score: { $score }
arcade-lives = Lives: { $count } of { $most }
arcade-cleared_row = Cleared
arcade-table_row = Table { $number }
arcade-deal_again = Deal again
arcade-tables_won = Tables won
arcade-charms = Charms
arcade-run_again = Run again
arcade-save_picture = Save a picture
arcade-replay_last = Replay the last table
