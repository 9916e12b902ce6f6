"""One database for knowledge, memory and journals: SQLite by default, PostgreSQL by URL."""
