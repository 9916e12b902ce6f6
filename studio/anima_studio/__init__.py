"""The studio: a page on this computer for writing, watching and running characters."""
