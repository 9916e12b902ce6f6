"""Runs the tests that authors write, and says what they reached."""
