"""From a step's sentence to its verb and the values of its blanks."""
