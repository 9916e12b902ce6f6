"""The places that a character knows, and which of them it prefers, ignores or fears."""
