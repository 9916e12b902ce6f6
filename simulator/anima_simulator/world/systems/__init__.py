"""The rules of the game, one system to a module."""
