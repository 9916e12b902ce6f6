"""Going places."""
