"""Fees, rewards, deposits, and things taken in to be handed back."""
