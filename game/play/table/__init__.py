"""A match being played. A `Host` runs it, and a screen sees it through a `Client`."""
