"""Letting a language model answer a player."""

from typing import Any

from anima_engine.agent.core.verbs import QUIET, Coroutine, Run, verb
from anima_engine.agent.features.language_model.questions import PendingQuestions
from anima_engine.agent.features.stammering import without_borrowed_commands
from anima_engine.agent.features.talk import pick_a_line, speak
from anima_engine.protocol import commands

_REPLY_MS, _LATEST_MS = 15_000, 600_000


@verb("reply freely [within {time:duration}] or say {line:speech}", QUIET)
def reply(run: Run, time_ms: int | None, variants: list[list[Any]]) -> Coroutine:
    """In a rule with `on: heard`: has the large language model answer a player in the persona's `voice`. The character
    carries on, and says the answer when it arrives. If no suitable answer comes in time (15s, unless you give a time),
    it says the line that you wrote.
    """
    written, rule = without_borrowed_commands(run, pick_a_line(run, variants)), run.task.rule
    fits = len(written) <= commands.LONGEST_SPEECH  # what stands in for a model's answer is said in one breath
    is_asked = fits and run.context[PendingQuestions].reply(
        rule, run.task.trigger, min(time_ms or _REPLY_MS, _LATEST_MS), written
    )
    return speak(run, "" if is_asked else written, emote=False)
