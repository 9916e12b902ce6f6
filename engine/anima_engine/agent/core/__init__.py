"""What every character has, whatever it does. Nothing here knows of any feature."""
