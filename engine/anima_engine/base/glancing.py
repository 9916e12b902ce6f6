"""How often a member of a population takes in what the others are doing."""

_LEAST_MS, _MOST_MS = 1_000, 5_000
_EACH_MS = 400


def between_glances_ms(people: int) -> int:
    """The more there are to watch, the longer, so that a throng costs each member about as much as a few people do."""
    return min(max(people * _EACH_MS, _LEAST_MS), _MOST_MS)
