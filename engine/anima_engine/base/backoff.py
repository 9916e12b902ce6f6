"""How long to wait before trying again."""


def delay_after(failures: int, first: int, longest: int) -> int:
    """It doubles with each failure in a row, and is nothing before the first."""
    return min(first << min(failures - 1, 32), longest) if failures > 0 else 0
