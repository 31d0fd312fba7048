### Why a link can't be used.

link-too_long = That text is over 100 KB. Paste just the link.
link-none = There is no link in that text. One starts with crazyeights://.
link-several = That text holds several different links. Paste just one.
link-repeated = The link's { $field } field is repeated.
link-missing = The link's { $field } is missing. Was it cut short?
link-out_of_range = The link's { $field } must be a whole number from 0 to { $highest }.
link-unknown_game = The link's game, { $game }, is unknown. It may be cut short, or need a newer release.
link-bad_rules = The link's rules can't be played.
link-no_version = The link's version (v) is missing. Was it cut short?
link-newer = The link's version is unknown. It may need a newer release.

