"""Goods that have been paid for, and not yet handed over."""
