"""Looks back on a run: one decision, the story, or the whole report."""
