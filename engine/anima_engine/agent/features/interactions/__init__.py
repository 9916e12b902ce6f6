"""Carrying out the interactions that the game facts describe."""
