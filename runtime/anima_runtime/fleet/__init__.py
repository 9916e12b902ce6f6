"""Plays a population: who logs in when, supervision, and what an operator sees."""
