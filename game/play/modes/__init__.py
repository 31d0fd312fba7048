"""The ways to play: what each allows, and how a match of it is set up."""
