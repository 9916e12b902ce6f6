"""Writes and changes content for an author."""
