"""Giving and taking through a trade window."""
