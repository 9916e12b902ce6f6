"""Checks a set-up before a run, and says in plain words what is wrong."""

from typing import NamedTuple

FINE = "ok"
WRONG = "PROBLEM"
UNCHECKED = "skipped"


class Finding(NamedTuple):
    subject: str
    verdict: str
    text: str
