"""Runs characters on a server, from a terminal."""
