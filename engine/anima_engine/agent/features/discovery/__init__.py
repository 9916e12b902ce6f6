"""What a character finds out about places as it goes."""
