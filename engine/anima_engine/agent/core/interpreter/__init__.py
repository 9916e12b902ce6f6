"""Carries out procedures, and says how a verb is declared."""
