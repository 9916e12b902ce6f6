"""Attacking and looting."""
