"""What is stored for the player: settings, statistics, saved games and records."""
