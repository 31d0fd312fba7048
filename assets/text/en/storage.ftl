### Trouble with files. $detail is in the system's own words, or is another message.

storage-cause =
    { $cause ->
        [too_big] it is over { $megabytes } MB
        [not_json] it stops being JSON at line { $line }
        [other_kind] it is no { storage-kind } file
        [newer] it comes from a newer release
        [damaged] it is damaged ({ $detail })
        [incomplete] it is damaged ({ $detail } is wrong or missing)
        [missing] there is no such file
        [unfinished] its round is not finished
        [in_use] it is in use
       *[system] { $detail }
    }
storage-kind =
    { $kind ->
        [round_record] round record
        [past_match] past match
       *[other] Crazy Eights
    }
storage-cant_open = Can't open { $file }: { storage-cause }.
storage-cant_save = Can't save in { $file }: { storage-cause }. You can play on.
storage-left_alone = { $file } is left as it is, and not saved to: { storage-cause }.
storage-restored = { $file } was damaged and set aside. A good copy was loaded.
storage-lost = { $file } was damaged and set aside. There was no good copy.
storage-cant_show =
    { $cause ->
        [damaged] This match can't be shown: it is damaged.
        [incomplete] This match can't be shown: it is damaged.
       *[other] This match can't be shown: { storage-cause }.
    }
storage-cant_replay = That round can't be replayed: { $detail }.
storage-players_dont_fit = the players don't fit the rules
storage-seed_too_large = the seed is too large
storage-other_mode = the rules aren't those of its mode
storage-no_next_round = no round follows this one
storage-result_doesnt_fit = the result doesn't fit the seats
storage-too_many_actions = a round has over { $most } actions
storage-no_action = '{ $word }' is not an action
storage-scores_dont_fit = the scores don't fit the seats
storage-illegal_move = it has an illegal move
storage-in_two_seats = a character is in two seats
storage-no_rule_set = the chosen rule set is missing
storage-part_missing = part of the match is missing
storage-stranger_out = someone who isn't playing is out
storage-illegal_round = round { $number } has an illegal move
storage-no_one_left = no one is left to play
storage-no_such_ware = it names a charm, trick, stamp or twist that the arcade doesn't have
