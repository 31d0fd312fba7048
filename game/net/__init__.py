"""Tables over a network. The network libraries are imported only once someone hosts or joins."""
