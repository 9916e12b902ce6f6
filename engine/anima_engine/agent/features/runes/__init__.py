"""Marking runes, and travelling by them."""
