### Naming a person or a rule set.

naming-too_long = A name can have up to { $most } characters.
naming-needed = Give the rules a name.
naming-rules_taken = Another of your rule sets has that name.
naming-person_taken = Someone else at the table has that name.

naming-no_font = Letters that the game has no font for are left out.
naming-person = Name and portrait
naming-name = Name
naming-rules = Name your rules
naming-rules_example = Our house rules
naming-invisible = That name can't be seen. Use at least one letter.
