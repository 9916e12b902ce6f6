"""The client's map files: reading them, and writing some for a test server."""
