"""Layer 3, strategy: settles what the priorities leave open, by the activity mix and by preferences."""
