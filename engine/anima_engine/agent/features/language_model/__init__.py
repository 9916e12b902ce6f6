"""Questions and conversations that a language model answers."""
