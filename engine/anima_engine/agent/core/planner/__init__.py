"""Decides which rule to follow next."""
