"""The plan: compiled content, as canonical JSON."""
