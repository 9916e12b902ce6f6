"""The animals that a character owns, and riding them."""
