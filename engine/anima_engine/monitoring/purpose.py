"""What a character is there for: to earn, or only to be seen at its post."""

import re
from functools import lru_cache
from typing import NamedTuple

from anima_engine.agent.all_features import VERBS
from anima_engine.agent.core.interpreter.verb_spec import CORPSE, VENDOR
from anima_engine.agent.program import Program
from anima_engine.plan.behaviour import Rule, Step
from anima_engine.plan.persona import Persona

# A rule that reads these answers what comes its way, as a guard does, and does not go looking for work.
_REACTS = re.compile(r"\b(nearby|assault|market)\.|\bme\.hits\b")


class Purpose(NamedTuple):
    is_a_worker: bool  # it is meant to gain something
    pastimes: frozenset[str]  # with the activities that have no work in them, such as standing guard
    work: frozenset[str]  # the rules for it that the persona gives time to
    chief: str  # the least urgent rule of its main activity
    own: frozenset[str]  # the rules that are written in its profession
    earns: int  # in an hour of work, if the profession says


def purpose_of(program: Program, persona: Persona) -> Purpose:
    shares = {each.activity: 0.0 for each in persona.routine} if persona.activities else {}
    shares |= {activity: share for activity, share in persona.activities.items() if share}
    return _purpose(program, persona.profession, tuple(shares.items()))


@lru_cache(64)
def _purpose(program: Program, id: str, mix: tuple[tuple[str, float], ...]) -> Purpose:
    profession, shares = program.plan.professions[id], dict(mix)
    rules = sorted(profession.rules, key=lambda rule: rule.priority)
    own = frozenset(rule.name for rule in rules if "professions" in rule.source.file.split("/"))
    work = [rule for rule in rules if rule.name in program.work_of(id)]
    pastimes = frozenset({*profession.pastimes, *(shares.keys() - {rule.activity for rule in work})})
    main = max(shares.keys() - pastimes, key=lambda each: (shares[each], each), default=None)
    wanted = [rule for rule in work if not shares or rule.activity in shares or (not rule.activity and main)]

    def brings_something_in(rule: Rule) -> bool:
        if rule.when and _REACTS.search(rule.when.source.text or ""):
            is_its_job = rule.activity in shares or rule.name in own
            return is_its_job and any(map(_loots, program.steps_under(rule)))
        return (bool(rule.activity) or rule.name in own) and any(map(_produces, program.steps_under(rule)))

    is_a_worker = any(map(brings_something_in, wanted)) or bool(profession.earns and wanted)
    chief = next((rule.name for rule in reversed(wanted) if main in (None, rule.activity)), "")
    return Purpose(is_a_worker, pastimes, frozenset(rule.name for rule in wanted), chief, own, profession.earns)


def _loots(step: Step) -> bool:
    gains = VERBS[step.verb].traits.gains
    return gains is not None and gains.other_end == CORPSE


def _produces(step: Step) -> bool:
    traits = VERBS[step.verb].traits
    sells = traits.spends is not None and traits.spends.other_end == VENDOR
    works_on_something = traits.uses and step.slots.get(traits.aims_at)
    return bool(traits.performs or traits.makes or works_on_something or sells or _loots(step))
