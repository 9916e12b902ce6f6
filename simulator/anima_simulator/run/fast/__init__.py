"""The second speed: the same agents and the same rules of the game, with less detail between two decisions."""
