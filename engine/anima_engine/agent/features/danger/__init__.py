"""Judging a fight, and running from it."""
