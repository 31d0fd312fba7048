### What people, characters and things are called.

names-portrait-fox = Fox
names-portrait-owl = Owl
names-portrait-bear = Bear
names-portrait-otter = Otter
names-portrait-frog = Frog
names-portrait-cat = Cat
names-portrait-badger = Badger
names-portrait-hare = Hare
names-portrait-star = Star
names-portrait-moon = Moon
names-portrait-key = Key
names-portrait-anchor = Anchor
names-portrait-balloon = Balloon
names-portrait-kite = Kite
names-portrait-acorn = Acorn
names-portrait-bell = Bell
names-portrait-lantern = Lantern
names-portrait-rocket = Rocket
names-portrait-sun = Sun
names-portrait-mountain = Mountain

names-level-easy = Easy
names-level-normal = Normal
names-level-hard = Hard
names-level-expert = Expert
names-level-person = Person
names-level-people = People
names-level-mixed = Mixed

names-timer-off = Off
names-timer-relaxed = Relaxed
names-timer-normal = Normal
names-timer-quick = Quick

names-tier-tin = Tin
names-tier-bronze = Bronze
names-tier-silver = Silver
names-tier-gold = Gold
names-tier-ruby = Ruby
names-tier-diamond = Diamond

names-back-crimson = Crimson
names-back-midnight = Midnight
names-back-ivory = Ivory
names-back-meadow = Meadow
names-back-aurora = Aurora
names-back-harlequin = Harlequin

# For people who have given no name.
names-you = You
names-guest = Guest
names-host = Host
names-player = Player { $number }
    .short = P{ $number }
# For the second of two with one name.
names-numbered = { $name } { $number }
