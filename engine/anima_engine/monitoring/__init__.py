"""Watches a running agent, and never changes what it does."""
