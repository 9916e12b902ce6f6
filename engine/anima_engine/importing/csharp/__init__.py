"""Reads C# as text. Constants are worked out, and nothing of it is run."""
