"""Hearing and speaking in any language, by the tables in the game facts."""
