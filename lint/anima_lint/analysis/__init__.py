"""What the checks reason with."""
