"""What a character believes and remembers. Every layer reads it."""
