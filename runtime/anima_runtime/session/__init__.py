"""One character on one server: connecting, logging in, playing and reconnecting."""
