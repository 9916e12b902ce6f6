"""Speech."""

import textwrap
from typing import Any

from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import SPEAKS, verb
from anima_engine.agent.core.outcomes import Coroutine, Failed
from anima_engine.agent.features.people.state import People
from anima_engine.conditions.vocabulary import ConditionError
from anima_engine.game.index import Game
from anima_engine.journal import records
from anima_engine.protocol import commands

_BREATH_MS = 250
_MOST_BREATHS = 4  # so that a character who repeats what it was told cannot be made to flood a town


def worded(run: Run, parts: list[Any]) -> str:
    line = "".join(f"{part:.10g}" if type(part) in (int, float) else str(part) for part in parts)
    return fit_for_speech(line, run.game)


def fit_for_speech(line: str, game: Game) -> str:
    """A line can hold a player's words, which must never become a command to the server."""
    line = "".join(character if character.isprintable() else " " for character in line)
    return line.lstrip(game.server.command_prefixes + " ").rstrip()


def too_long(run: Run, consequence: str) -> None:
    if run.step:
        run.context.report(run.step, ConditionError(f"the text is too long. {consequence}"))


def pick_a_line(run: Run, variants: list[list[Any]]) -> str:
    registry, me = run.context.registry, run.me
    now_s = run.context.now_s()
    lines = [worded(run, parts) for parts in variants]
    caller = run.task.trigger
    is_addressed = run.task.on == "heard" and caller.names(me.name) and not (registry and caller.name in registry.names)
    if run.task.on == "heard":
        run.context[People].meet(caller.name)
    fresh = [line for line in lines if registry is None or is_addressed or registry.is_fresh(line, me.x, me.y, now_s)]
    if (line := run.services.rng.pick(fresh or [""])) and registry:
        registry.said(line, me.x, me.y, now_s, is_reply=run.task.on == "heard")
    return line


def speak(run: Run, line: str, emote: bool) -> Coroutine:
    """A server drops a line that is too long, so that one is said in several breaths."""
    breaths = textwrap.wrap(line, commands.LONGEST_SPEECH, break_on_hyphens=False)
    if len(breaths) > _MOST_BREATHS:
        too_long(run, f"Only the first {_MOST_BREATHS} lines of {commands.LONGEST_SPEECH} characters were said")
    for breath in breaths[:_MOST_BREATHS] or [""]:
        if words := fit_for_speech(breath, run.game):
            run.client.act(commands.Say(words, emote=emote))
            run.context.record(records.Said, text=words)
        yield from run.client.sleep_until(run.context.now_ms + _BREATH_MS)


@verb("say {line:speech}", SPEAKS)
def say(run: Run, variants: list[list[Any]]) -> Coroutine:
    """Says something aloud. For example, `say "Hello, {event.name}" or "Hm."` picks one of the two lines at random,
    and fills in the part in braces. In a population, a line is skipped if it was said nearby in the last ten minutes.
    """
    return speak(run, pick_a_line(run, variants), emote=False)


@verb("emote {line:speech}", SPEAKS)
def emote(run: Run, variants: list[list[Any]]) -> Coroutine:
    """Like `say`, but shown as an action."""
    return speak(run, pick_a_line(run, variants), emote=True)


@verb("speak on {topic:text}", SPEAKS)
def speak_on(run: Run, topic: str) -> Coroutine:
    """Says one of the lines that the persona has under `topics`, as in `speak on topic_of(event.text)`."""
    if topic not in run.context.persona.topics:
        raise Failed("not_found", f"the topic `{topic}`", "the persona has none")
    return speak(run, pick_a_line(run, [[line] for line in run.context.persona.topics[topic].say]), emote=False)
