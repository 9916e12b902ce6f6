"""A persona's wares."""
