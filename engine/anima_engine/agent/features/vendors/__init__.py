"""Buying from vendors and selling to them."""
