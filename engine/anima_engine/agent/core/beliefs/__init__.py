"""What a character believes about itself and the world in sight."""
