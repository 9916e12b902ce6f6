"""Other people, and which of them the character has met."""
