"""Hearing and speaking."""

import textwrap
from collections.abc import Callable
from typing import Any

from anima_engine.agent.core import signals
from anima_engine.agent.core.facts import Context, fact
from anima_engine.agent.core.languages import Languages
from anima_engine.agent.core.planner.rule_state import History
from anima_engine.agent.core.population_registry import FOR_NOBODY, PopulationRegistry
from anima_engine.agent.core.speech_limit import SpeechLimit
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.core.verbs import SPEAKS, Coroutine, Failed, Run, Thing, Traits, verb
from anima_engine.agent.features.people import People, is_player
from anima_engine.agent.features.stammering import without_borrowed_commands
from anima_engine.agent.features.wording import translations
from anima_engine.base.words import has_phrase
from anima_engine.conditions.vocabulary import FLAG, ConditionError
from anima_engine.game.index import Game
from anima_engine.journal import records
from anima_engine.protocol import commands, events

_BREATH_MS = 250
_READING_MS, _READING_MS_A_LETTER = 1_500, 60
_FACE_TO_FACE, _LINES_KEPT = 3, 5
_MOST_BREATHS = 4  # so that a character who repeats what it was told cannot be made to flood a town


class Hearing(State):
    from_players: tuple[tuple[int, str, str], ...] = for_the_run(())  # for the operator: when, who and what
    # By serial: what waits for someone's next line, and says whether it has taken it. No rule then hears that line.
    listeners: dict[int, Callable[[str], bool]] = for_the_run({})

    def _is_a_players_to_me(self, said: events.Speech) -> bool:
        context = self.context
        me, speaker = context.me, context.beliefs.mobiles.get(said.speaker)
        is_a_member = context.registry and context.registry.is_member(said.speaker, said.name)
        if said.speaker in (events.SYSTEM, me.serial) or is_a_member:
            return False
        if speaker and not is_player(context, speaker):
            return False
        is_beside = speaker is not None and me.distance(speaker.x, speaker.y) <= _FACE_TO_FACE
        return is_beside or has_phrase(said.text, context.persona.name)

    @on(events.Speech)
    def _heard(self, said: events.Speech) -> None:
        if self._is_a_players_to_me(said):
            self.from_players = (*self.from_players, (self.context.now_ms, said.name, said.text))[-_LINES_KEPT:]
        if (listener := self.listeners.get(said.speaker)) and listener(said.text):
            return
        context, registry = self.context, self.context.registry
        bar = ""
        if registry and registry.is_member(said.speaker, said.name):
            bar = registry.bar_to_answering(said.name, said.text, context.me.serial)
        if bar != FOR_NOBODY:
            context.tell(signals.Happened("heard", *said, bar))


@fact("event.is_answered", FLAG, says="what was said [has|has not] been answered")
def is_answered(context: Context) -> bool:
    """In a rule with `on: heard`: whether another rule has already dealt with what was said."""
    return context.event.key in context[History].answered


@fact("event.names_me", FLAG, says="the speaker [said|did not say] its name")
def names_me(context: Context) -> bool:
    """In a rule with `on: heard`: whether the speaker said the character's name."""
    return context.event.names(context.persona.name)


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


def pick_a_line(run: Run, variants: list[list[Any]], asked: Thing | None = None) -> str:
    """Empty if it is better left unsaid, which a question that is put to someone never is."""
    context, caller = run.context, run.task.trigger
    registry, me = context.registry, run.me
    now_s = context.now_s()
    lines = [worded(run, parts) for parts in variants]
    if run.task.on == "heard":
        context[People].meet(caller.name)
    if registry is None:
        return run.rng.pick(lines)
    objections = {line: "" if asked else _objection(run, registry, line) for line in lines}
    allowed = [line for line in lines if not objections[line]]
    fresh = [line for line in allowed if registry.is_fresh(line, me.x, me.y, now_s)]
    if line := run.rng.pick(fresh or allowed or [""]):
        is_reply = run.task.on == "heard" or run.is_on_stage or asked is not None
        to = 0 if run.is_on_stage else (asked or caller.source).serial
        after = caller.words if registry.is_member(caller.source.serial, caller.name) else ""
        registry.said(line, me.x, me.y, now_s, is_reply, me.serial, to, after)
    elif not allowed:
        context.record(records.Withheld, rule=run.task.rule, text=lines[0], reason=objections[lines[0]])
    return line


def _objection(run: Run, registry: PopulationRegistry, line: str) -> str:
    """To a member's saying a line. Empty if there is none."""
    context, me = run.context, run.me
    caller = run.task.trigger
    if run.is_on_stage or run.task.is_personal or run.wait:
        return ""
    if registry.is_member(caller.source.serial, caller.name):
        exchange = registry.exchange_of(caller.words)
        if run.task.is_a_cue or not registry.may_answer(caller.name, caller.words):
            return "echo" if line in exchange else ""
    elif run.task.on and _may_be_a_player(context, caller.source):
        is_chorus = registry.is_chorus(line, me.serial, caller.source.serial, context.now_s())
        return "chorus" if is_chorus and not caller.names(me.name) else ""
    return "" if registry.is_fresh(line, me.x, me.y, context.now_s()) else "repeat"


def _may_be_a_player(context: Context, someone: Thing) -> bool:
    return someone is not context.me and (not someone.graphic or is_player(context, someone))


def _listener(run: Run) -> Thing:
    """Whom the steps are dealing with, as far as can be told."""
    named = (each for each in run.variables.values() if isinstance(each, Thing) and each is not run.me)
    return next((each for each in named if each.serial in run.beliefs.mobiles), run.task.trigger.source)


def speak(run: Run, line: str, emote: bool = False, whispers: bool = False) -> Coroutine:
    """A server drops a line that is too long, so that one is said in several breaths."""
    breaths = textwrap.wrap(line, commands.LONGEST_SPEECH, break_on_hyphens=False)
    if len(breaths) > _MOST_BREATHS:
        too_long(run, f"Only the first {_MOST_BREATHS} lines of {commands.LONGEST_SPEECH} characters were said")
    limit = run.context[SpeechLimit]
    for breath in breaths[:_MOST_BREATHS] or [""]:
        words = without_borrowed_commands(run, fit_for_speech(breath, run.game))
        if words and limit.admits(words, _listener(run).serial):
            yield from run.client.sleep_until(limit.next_line_ms)
            run.client.act(commands.Whisper(words) if whispers else commands.Say(words, emote=emote))
            run.context.record(records.Said, text=words)
        elif words:
            run.context.record(records.Withheld, rule=run.task.rule, text=words, reason="flood")
        yield from run.client.sleep_until(run.context.now_ms + _BREATH_MS)
        if run.is_on_stage:
            yield from run.listen(bool, _READING_MS + _READING_MS_A_LETTER * len(words))


@verb("say {line:speech}", SPEAKS)
def say(run: Run, variants: list[list[Any]]) -> Coroutine:
    """Says something aloud. For example, `say "Hello, {event.name}" or "Hm."` picks one of the two lines at random,
    and fills in the part in braces. In a population, idle talk is skipped if it was said nearby in the last ten
    minutes. An answer to a player is not.
    """
    return speak(run, pick_a_line(run, variants), emote=False)


@verb("emote {line:speech}", SPEAKS)
def emote(run: Run, variants: list[list[Any]]) -> Coroutine:
    """Like `say`, but shown as an action."""
    return speak(run, pick_a_line(run, variants), emote=True)


@verb("whisper {line:speech} to {person:thing}", Traits(speaks=True))
def whisper(run: Run, variants: list[list[Any]], person: Thing) -> Coroutine:
    """Walks up to someone, and says a line that carries only one tile. Anyone else who stands that close hears it too.
    It fails with `gone` if they are not in sight. In a rule with `meanwhile`, they must be that close already.
    """
    yield from run.client.sleep_until(run.context[SpeechLimit].next_line_ms)
    yield from run.approach(person, commands.WHISPER_REACH)
    yield from speak(run, pick_a_line(run, variants, asked=person), whispers=True)


@verb("speak on {topic:text}", SPEAKS)
def speak_on(run: Run, topic: str) -> Coroutine:
    """Says one of the lines that the persona has under `topics`, as in `speak on topic_of(event.text)`."""
    if topic not in run.context.persona.topics:
        raise Failed("not_found", f"the topic `{topic}`", "the persona has none")
    context, languages = run.context, run.context[Languages]
    with languages.using(languages.for_listener([*run.variables.values(), context.event.source])):
        lines = [[each] for line in context.persona.topics[topic].say for each in translations(context, line)]
    return speak(run, pick_a_line(run, lines), emote=False)
