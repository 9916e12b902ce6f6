"""Simulated runs: playing them, keeping them, and making a scenario of a moment."""
