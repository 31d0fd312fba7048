### Short messages that can show over any screen.

notices-seed_range = A seed is a whole number from 0 to { $highest }.
notices-cant_save = Can't save { $file }: { $cause }.
notices-saved_as = Saved as { $path }
notices-too_long_to_paste = That is over { $most } characters, too long for this field.
notices-not_here = Those characters can't be typed in this field.
notices-nothing_to_resume = There is no saved game to resume.
notices-rating_change = Your rating went from { NUMBER($before, useGrouping: 0) } to { NUMBER($after, useGrouping: 0) }.
notices-no_display = Crazy Eights needs a screen, and found no display to open on.
notices-not_answering = Crazy Eights is already running, but doesn't answer. Close it, and start again.

notices-crash-logged = Crazy Eights has hit an error and must close. Your game is saved, and the details are in:
    { $path }
notices-crash-not_logged = Crazy Eights has hit an error and must close. Nothing could be written to { $folder }: { $cause }.

notices-sound-on = Sound on
notices-sound-off = Sound off
notices-sound-none = There is no audio device to play on.

notices-pad_lost_paused = The controller is disconnected, so the game is paused.
notices-pad_lost = The controller is disconnected.
