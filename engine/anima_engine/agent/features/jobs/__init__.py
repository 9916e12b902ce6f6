"""How the jobs of a trade fit together."""
