"""What a character can know and do, one subject to a file, or to a folder if it is large."""
