"""Checks of meaning. Each module is one check: its name is the code, and `check` yields its findings.

A missed case is acceptable and a false alarm is not, so whatever is not fixed by the content gets the benefit of
the doubt. Where two checks find fault with the same place, the one listed first speaks.
"""

from collections.abc import Callable, Iterable
from importlib import import_module

from anima_engine.base.diagnostics import Diagnostic
from anima_lint.project import FOLDER, PERSONA, POPULATION, PROCEDURE, PROFESSION, Project

# The kinds of subject that each is run on, one subject at a time.
SUBJECTS = {
    "old-section": (FOLDER,),
    "cut-off-text": (FOLDER,),
    "share-mixup": (PROFESSION, PROCEDURE),
    "never-true": (PROFESSION, PROCEDURE),
    "always-true": (PROFESSION, PROCEDURE),
    "hidden-rule": (PROFESSION,),
    "pastime-hides-work": (PERSONA,),
    "nothing-ready": (PROFESSION,),
    "rules-undo": (PERSONA,),
    "endless-suggestions": (FOLDER,),
    "empty-line": (PROCEDURE,),
    "no-way-out": (PROCEDURE,),
    "unreachable-stage": (PROFESSION,),
    "ask-to-survive": (PROFESSION,),
    "reward-twice": (PROFESSION,),
    "not-its-own": (PROCEDURE,),
    "hot-ask": (PROFESSION,),
    "not-simulated": (PERSONA,),
    "missed-outcome": (PROCEDURE,),
    "beyond-skill": (PERSONA,),
    "nothing-provides": (PERSONA,),
    "ware-never-stocked": (FOLDER,),
    "unused-goods": (PROFESSION,),
    "farmable-price": (FOLDER,),
    "tool-not-replaced": (PERSONA,),
    "unchecked-purchase": (PERSONA,),
    "no-buyer": (PERSONA,),
    "loses-money": (PERSONA,),
    "wrong-place": (FOLDER,),
    "outside-radius": (PERSONA,),
    "unsuited-workplace": (PERSONA, POPULATION),
    "cast-apart": (FOLDER,),
    "cast-offline": (FOLDER,),
    "activity-without-rule": (PERSONA,),
    "mix-total": (PERSONA,),
    "param-out-of-range": (PROFESSION, PERSONA),
    "refused-name": (PERSONA, POPULATION),
    "refused-start": (PERSONA,),
    "unknown-phrase": (PERSONA, PROFESSION, PROCEDURE, FOLDER),
    "blanks-differ": (FOLDER,),
    "missing-language": (PERSONA,),
    "unused": (FOLDER,),
}
CHECKS: dict[str, Callable[[Project], Iterable[Diagnostic]]] = {
    code: import_module(f"{__name__}.{code.replace('-', '_')}").check for code in SUBJECTS
}
