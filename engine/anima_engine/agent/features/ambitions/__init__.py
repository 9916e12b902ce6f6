"""What a character changes about its own life: its params and its home."""
