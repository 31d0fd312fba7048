"""Tables over a network. Only `server`, `discovery` and `link_up` import network libraries."""
