"""The server's menus."""
