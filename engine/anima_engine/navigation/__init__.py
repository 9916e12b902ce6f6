"""Places, and how to get from here to there."""
