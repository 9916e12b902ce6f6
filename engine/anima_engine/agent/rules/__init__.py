"""Layer 2, priority rules: which rule is ready, which one wins, and why."""
