"""One database for knowledge, memory, rosters, journals and orders: SQLite by default, PostgreSQL by URL."""
