"""Keeps words that came from a player from acting as a command when the character repeats them.

Most commands are keywords that a client sends beside the words, and a spoken line never has any. The rest go by the
words alone, and a stammer spoils those.
"""

import re
from collections.abc import Iterator
from functools import cache

from anima_engine.agent.core.facts import Context
from anima_engine.agent.core.verbs import Run, Thing
from anima_engine.conditions.tree import Constant
from anima_engine.journal import records
from anima_engine.plan.behaviour import ANSWER, Answer, Rule, Step, every_step


@cache
def _pattern(command: str) -> re.Pattern[str]:
    head = r"\b" if command.startswith("* ") else "" if command.startswith("*") else "^"
    tail = r"\b" if command.endswith(" *") else "" if command.endswith("*") else "$"
    return re.compile(head + " +".join(map(re.escape, command.strip("* ").split())) + tail, re.IGNORECASE)


def without_borrowed_commands(run: Run, line: str) -> str:
    """A command that the author wrote stays as it is."""
    commands = run.game.server.typed_commands or ()
    if not (found := [match for each in commands for match in _pattern(each).finditer(line)]):
        return line
    from_players = {*_from_players(run)}
    own = [each.strip() for each in _written(run.context) if each not in from_players]
    spans = [match.span() for each in own if each and each in line for match in re.finditer(re.escape(each), line)]
    borrowed = (each for each in found if not any(start <= each.start() and each.end() <= end for start, end in spans))
    if not (breaks := {each.start() + each[0].rfind(" ") + 2 for each in borrowed}):
        return line
    run.context.record(records.Withheld, rule=run.task.rule, text=line, reason="command")
    return "".join(f"-{letter}" if at in breaks else letter for at, letter in enumerate(line))


def _from_players(run: Run) -> Iterator[str]:
    yield from (each.name for each in run.variables.values() if isinstance(each, Thing))
    yield from (run.task.trigger.text, run.task.trigger.name, run.variables.get(ANSWER) or "")


def _written(context: Context) -> Iterator[str]:
    """Every text that the content has for saying."""
    plan, persona = context.plan, context.persona
    steps = [step for procedure in plan.procedures.values() for step in every_step(procedure.steps)]
    yield from (part for step in steps for line in step.speech for part in line if isinstance(part, str))
    callers: list[Rule | Answer | Step] = [action for rule in context.profession.rules for action in rule.actions]
    for each in (*callers, *steps):
        yield from (str(it.tree.value) for it in (each.arguments or {}).values() if isinstance(it.tree, Constant))
    yield from map(str, persona.params.values())
    yield from (line for topic in persona.topics.values() for line in topic.say)
    yield from (line for phrase in context.game.phrasebook.phrases.values() for it in phrase.values() for line in it)
