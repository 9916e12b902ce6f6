"""The ground: what it is made of, where a person can step, and how to get from here to there."""
