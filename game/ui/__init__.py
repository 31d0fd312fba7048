"""Everything that needs a window: the loop, scenes, widgets, art and sound."""
