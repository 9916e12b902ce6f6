"""Getting from one tile to another."""
