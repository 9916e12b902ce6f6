"""Chests, bags and the packs of animals."""
