"""Plays a population: who logs in when, and supervision. Saving and orders serve one character too."""
