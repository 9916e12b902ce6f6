"""What every system of the world stands on."""
