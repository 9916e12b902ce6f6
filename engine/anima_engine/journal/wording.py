"""Lists, spots and failed steps in words. The terminal, the summary and the watchdogs share them."""

import re
from collections.abc import Iterable, Sequence

from anima_engine.journal.records import Failure

# With these reasons a step gives up at once: it has waited for nothing.
_LACKS = ("missing_resource", "no_value", "not_ready", "nowhere_to_go", "outside_radius", "no_such_button", "too_poor")
_A_BEFORE_A_VOWEL = re.compile(r"\ba (?=`(?!uni|use|eu|ewe|one)[aeiou])")


def joined(parts: Sequence[str], joiner: str = "and") -> str:
    return f" {joiner} ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def listed(names: Iterable[str], joiner: str = "and") -> str:
    return joined([f"`{name}`" for name in names], joiner)


def minutes(count: int) -> str:
    return "a minute" if count == 1 else f"{count} minutes"


def spot(place: str, at: Sequence[int]) -> str:
    return f"{place} ({at[0]},{at[1]})" if place else f"{at[0]},{at[1]}"


def failure_in_words(failure: Failure) -> str:
    where = spot(failure.place, failure.at)
    words = f"`{failure.step}` ({failure.file}:{failure.line}) ended in `{failure.reason}` at {where}."
    if failure.awaited:
        return f"{words} {_wanted(failure)}, but {failure.instead}."
    return f"{words} Just before, {failure.instead}." if failure.instead else words


def _wanted(failure: Failure) -> str:
    awaited = _A_BEFORE_A_VOWEL.sub("an ", failure.awaited)
    if awaited.startswith("to "):
        return f"It tried {awaited}"
    return f"It needed {awaited}" if failure.reason in _LACKS else f"It waited for {awaited}"
