setup-heading = Choose a game
setup-more_sets = More rule sets
setup-earlier_sets = Earlier rule sets
setup-computers = Computers
setup-random = Random
