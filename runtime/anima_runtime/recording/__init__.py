"""Keeps a run's traffic, and plays it through the agent again."""
