"""What a run leaves behind: its records, their file, and their summary."""
