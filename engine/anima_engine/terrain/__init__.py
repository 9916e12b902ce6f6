"""The ground: what it is made of, and where a person can step."""
