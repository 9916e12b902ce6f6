"""Layer 4, optional: questions and replies that are handed to a language model."""
