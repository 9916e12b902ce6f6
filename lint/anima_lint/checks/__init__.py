"""Checks of meaning. Each module is one check: its name is the code, and `check` yields its findings.

A missed case is acceptable and a false alarm is not, so whatever is not fixed by the content gets the benefit of
the doubt. Where two checks find fault with the same place, the one listed first speaks.
"""

from collections.abc import Callable, Iterable
from importlib import import_module

from anima_engine.base.diagnostics import Diagnostic
from anima_lint.project import Project

_CODES = (
    "old-section",
    "cut-off-text",
    "share-mixup",
    "never-true",
    "always-true",
    "hidden-rule",
    "pastime-hides-work",
    "nothing-ready",
    "rules-undo",
    "endless-suggestions",
    "ask-to-survive",
    "hot-ask",
    "not-simulated",
    "missed-outcome",
    "beyond-skill",
    "nothing-provides",
    "ware-never-stocked",
    "tool-not-replaced",
    "unchecked-purchase",
    "no-buyer",
    "loses-money",
    "wrong-place",
    "outside-radius",
    "activity-without-rule",
    "mix-total",
    "param-out-of-range",
    "refused-name",
    "refused-start",
    "unused",
)
CHECKS: dict[str, Callable[[Project], Iterable[Diagnostic]]] = {
    code: import_module(f"{__name__}.{code.replace('-', '_')}").check for code in _CODES
}
