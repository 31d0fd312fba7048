### Joining the system's applications menu.

desktop-installed = Crazy Eights is in { desktop-menu }, and opens challenge links.
desktop-removed = Crazy Eights is no longer in { desktop-menu }.
desktop-was_absent = Crazy Eights is not in { desktop-menu }.
desktop-menu =
    { $system ->
        [windows] your Start menu
        [macos] the Applications folder of your home
       *[freedesktop] your applications menu
    }
desktop-summary = An arcade card game, against computers or friends
desktop-store_python = Python from the Microsoft Store keeps such changes to itself, where Windows can't see them. Use Python from python.org, or the bundle
desktop-there_already = { $path } is there already.
desktop-program_failed = { $program } failed. { $complaint }
