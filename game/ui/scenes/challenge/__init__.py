"""Friend challenges and the daily deal: starting one, and sharing it."""
