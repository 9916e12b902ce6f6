"""The time of day, and the persona's routine."""
