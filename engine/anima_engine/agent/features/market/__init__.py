"""Trade between the members of a population."""
