"""Cards on screen: their images, and the sprites that carry them from place to place."""
