"""Counting, using, dropping and wearing things."""
