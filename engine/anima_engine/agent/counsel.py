"""Questions that are out with a language model. Nothing waits for one, and each has a default."""

from collections.abc import Callable
from typing import NamedTuple

from anima_engine.agent import commands, events
from anima_engine.agent.clauses import plain
from anima_engine.agent.client import Client
from anima_engine.agent.program import Deed, Question
from anima_engine.agent.readiness import NO_VARIABLES, Standing
from anima_engine.agent.situation import Happening, Situation
from anima_engine.agent.talks import Talk, fit_to_say
from anima_engine.agent.ticks import NEVER, second_from

_MOST_REPLIES_OUT = 2
_KEEPS_MS = 600_000  # an answer that waits for the work in hand to end
_REST_MS = 1_000  # between one rule's questions


class _Open(NamedTuple):
    ask: commands.Ask
    due_ms: int
    settle: Callable[[str], tuple[str, str]]  # from the model's text: what came of it, and if not that, why


class Counsel:
    def __init__(self, situation: Situation, client: Client) -> None:
        self._situation, self._client = situation, client
        self._open: dict[int, _Open] = {}
        self.asked = 0
        self.due_ms = NEVER
        self.settled: dict[Standing, int] = {}  # rules that hold an answer, and when a model's goes stale
        situation.beliefs.subscribe(events.Answered, lambda answered: self._close(answered.id, answered.text))

    def pose(self, standing: Standing, question: Question) -> None:
        """The rule is not ready again until it has its answer."""
        situation, happening = self._situation, standing.happening
        situation.event, standing.awaits_an_answer = happening, True
        facts = tuple((name, plain(situation.value(each, NO_VARIABLES, None))) for name, each in question.facts.items())

        def settle(text: str) -> tuple[str, str]:
            standing.awaits_an_answer, deed, flaw = False, question.answers.get(text), "invalid"
            if deed and not self._still_fits(standing, deed):
                deed, flaw = None, "outdated"
            standing.answer = deed or question.default
            self.settled[standing] = second_from(
                situation.now_ms + (question.deadline_ms if standing.rule.on else _KEEPS_MS)
            )
            return standing.answer.name, "" if deed else flaw

        about = standing.rule.name, question.words, facts, question.meanings, ()
        self._send(question.tier, *about, happening, question.deadline_ms, settle)

    def reply(self, rule: str, happening: Happening, within_ms: int, written: str) -> bool:
        """Says a model's line when it comes, or else the written one. False if this is no occasion for a model."""
        situation, speaker = self._situation, happening.source
        talks, commons, me = situation.talks, situation.commons, situation.me
        out = [each.ask.player for each in self._open.values() if not each.ask.answers]
        if speaker.serial in out:
            return True  # one reply will do for both lines
        is_stranger = situation.quarrels.is_person(speaker) and not (commons and happening.name in commons.names)
        if not (happening.words and is_stranger and speaker.notoriety != events.INVULNERABLE):
            return False
        is_addressed = happening.names(situation.persona.name) or talks.is_going_on(speaker.serial, situation.now_s())
        is_first = commons is None or commons.is_first_to_answer(speaker.serial, situation.now_s())
        if len(out) >= _MOST_REPLIES_OUT or not (is_addressed or is_first):
            return False

        def settle(text: str) -> tuple[str, str]:
            if me.dead or not situation.beliefs.knows(speaker):
                return "", "outdated"
            own = fit_to_say(text, situation.game)
            if own and commons:
                own *= commons.is_fresh(own, me.x, me.y, situation.now_s())
                commons.said(own, me.x, me.y, situation.now_s(), is_reply=True)
            if line := own or written:
                self._client.outbox.append(commands.Say(line))
                talks.add(speaker.serial, True, line, situation.now_s())
                situation.record("said", text=line)
            if own:
                talks.keep_going(speaker.serial, situation.now_s())
            return line, "" if own else "invalid"

        talk = talks.add(speaker.serial, False, happening.words, situation.now_s())
        facts = (("who speaks to you", happening.name),)
        self._send("large", rule, "", facts, (), talk, happening, within_ms, settle)
        return True

    def _send(
        self,
        tier: str,
        rule: str,
        words: str,
        facts: tuple[tuple[str, object], ...],
        answers: tuple[tuple[str, str], ...],
        talk: Talk,
        cause: Happening,
        within_ms: int,
        settle: Callable[[str], tuple[str, str]],
    ) -> None:
        situation, persona = self._situation, self._situation.persona
        self.asked += 1
        ask = commands.Ask(
            self.asked,
            tier,
            rule,
            persona.name,
            persona.voice,
            words,
            facts,
            answers,
            talk,
            cause.source.serial,
            within_ms,
        )
        self._open[ask.id] = _Open(ask, second_from(situation.now_ms + within_ms), settle)
        self.due_ms = min(each.due_ms for each in self._open.values())
        self._client.outbox.append(ask)
        situation.record("asked", rule=rule, tier=tier)

    def expire(self) -> None:
        for id in [id for id, each in self._open.items() if each.due_ms <= self._situation.now_ms]:
            self._close(id, "")

    def _close(self, id: int, text: str) -> None:
        if (question := self._open.pop(id, None)) is None:
            return
        self.due_ms = min((each.due_ms for each in self._open.values()), default=NEVER)
        is_late, event = self._situation.now_ms >= question.due_ms, self._situation.event
        answer, flaw = question.settle("" if is_late else text)
        self._situation.event = event
        default = "late" if is_late else flaw if text else "no_model"
        self._situation.record("answered", rule=question.ask.rule, answer=answer, default=default)

    def _still_fits(self, standing: Standing, deed: Deed) -> bool:
        standing.answer = deed
        return not standing.hindrance(self._situation)

    def review(self) -> None:
        """Before a decision: an answer that has gone stale gives way to the default, and one that leads to nothing,
        or no longer can, ends the rule's turn."""
        situation = self._situation
        for standing, stale_ms in list(self.settled.items()):
            question, deed = standing.rule.question, standing.answer
            if question and deed and (situation.now_ms >= stale_ms or not self._still_fits(standing, deed)):
                deed = question.default
            if not (deed and deed.procedure and self._still_fits(standing, deed)):
                situation.last_ran_ms[standing.rule.name] = situation.now_ms
                standing.handled(standing.happening)
                standing.cooling_until_ms = second_from(situation.now_ms + max(standing.rule.cooldown_ms, _REST_MS))
                self.release(standing)

    def release(self, standing: Standing) -> None:
        standing.answer = None
        self.settled.pop(standing, None)

    def abandon(self, standings: list[Standing]) -> None:
        """Whatever was asked is about a moment that has passed."""
        self._open, self.due_ms = {}, NEVER
        for standing in standings:
            standing.awaits_an_answer = False
            self.release(standing)
