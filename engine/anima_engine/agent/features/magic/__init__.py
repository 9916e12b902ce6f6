"""Spells, and where runes lead."""
