"""The game's eras, oldest first, by the names that servers give them."""

ERAS = ("t2a", "uor", "uotd", "lbr", "aos", "se", "ml", "sa", "hs", "tol", "ej")
