"""What a character can know and do, one subject to a folder."""
