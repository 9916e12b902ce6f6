"""The character's own health, load and position."""
