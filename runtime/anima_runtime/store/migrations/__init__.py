"""Alembic's scripts, which run whenever a store is opened."""
