"""Picking something to work on, and passing it over."""
