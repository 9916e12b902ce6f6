"""The gold that a character makes, and the cap on it."""
