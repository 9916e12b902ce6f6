"""Puts agents into the world, and runs the clock."""
