"""Plays a plan on a real server, as an ordinary client."""
