"""The rule that `ambitions` stand for: a question to the large model, about once a day."""

from collections.abc import Iterable

from anima_engine.compiler.source.nodes import Map, section
from anima_engine.compiler.source.world_catalogue import as_written
from anima_engine.plan.ids import REVIEW

_CARRY_ON = "carry_on"
_RULE = {
    "priority": 3,
    "when": "me.played > 40m && !me.in_party",
    "cooldown": "20h",
    "ask": {
        "question": "You look back on how you have fared. What course do you take from here?",
        "tier": "large",
        "facts": ["me.gold_an_hour", "me.gold + bank.gold", "me.home", "me.neighbours"],
        "answers": {_CARRY_ON: {"means": "Go on as you are."}},
        "default": _CARRY_ON,
        "deadline": "2m",
    },
}


def review_of(documents: Iterable[Map]) -> Map | None:
    """A later ambition takes the place of an earlier one of its name."""
    listed = [section(each, "ambitions") for each in documents if each.get("ambitions")]
    if not listed:
        return None
    written: Map = as_written({"rules": {REVIEW: _RULE}}, listed[-1].span)
    answers = written["rules"][REVIEW]["ask"]["answers"]
    for ambitions in reversed(listed):
        for name, course in ambitions.items():
            if name not in answers:
                answers.put(name, course, ambitions.spans[name])
    return written
