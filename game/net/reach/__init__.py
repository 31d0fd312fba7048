"""How a guest finds a host: addresses, and discovery on the local network."""
