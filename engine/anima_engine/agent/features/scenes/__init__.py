"""Scenes: several characters who act out one script, each waiting for its cue."""
