"""Dying, and coming back."""
