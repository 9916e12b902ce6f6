"""Regular expressions for `matches`. RE2 is CEL's own dialect, and takes time in proportion to the text."""

from functools import lru_cache
from typing import Any

import re2  # type: ignore[import-untyped]

from anima_engine.conditions.vocabulary import ConditionError

_MOST_BYTES = 1024 * 1024


@lru_cache(maxsize=128)
def _compiled(pattern: str) -> Any:
    options = re2.Options()
    options.log_errors = False
    options.never_capture = True
    options.max_mem = _MOST_BYTES
    try:
        return re2.compile(pattern, options)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace")
        raise ConditionError(f"the pattern cannot be used ({reason[:80]!r})") from None


def size(pattern: str) -> int:
    """The most steps that one character of the text can take."""
    return int(_compiled(pattern).programsize)


def matches(text: str, pattern: str) -> bool:
    return _compiled(pattern).search(text) is not None
