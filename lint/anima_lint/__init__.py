"""Finds mistakes in content and writes them out for people and for tools."""
