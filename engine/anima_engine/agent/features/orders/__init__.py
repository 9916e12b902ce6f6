"""What passes between a character and the operator."""
