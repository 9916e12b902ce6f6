"""Spells and runes."""
