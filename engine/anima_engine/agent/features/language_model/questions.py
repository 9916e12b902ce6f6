"""Questions that are out with a language model. Nothing waits for one, and each has a default."""

from collections.abc import Callable
from typing import NamedTuple

from anima_engine.agent.core import signals
from anima_engine.agent.core.clock import Clock
from anima_engine.agent.core.context import Trigger
from anima_engine.agent.core.languages import Languages
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.planner.clauses import plain
from anima_engine.agent.core.planner.model import BoundQuestion, RuleAction
from anima_engine.agent.core.planner.planner import Planner
from anima_engine.agent.core.planner.rule_state import NO_VARIABLES, History, RuleState
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.features.ambitions import Ambitions
from anima_engine.agent.features.language_model.state import Conversations, fit_to_say
from anima_engine.agent.features.people import is_player
from anima_engine.agent.features.self_defence import Aggression
from anima_engine.base.ticks import NEVER, second_from
from anima_engine.game.languages.tables import ENGLISH
from anima_engine.journal import records
from anima_engine.protocol import commands, events

_MOST_REPLIES_OUT = 2
_KEEPS_MS = 600_000  # an answer that waits for the work in hand to end
_REST_MS = 1_000  # between one rule's questions


class _Open(NamedTuple):
    ask: commands.Ask
    due_ms: int
    settle: Callable[[str], tuple[str, str]]  # from the model's text: what came of it, and if not that, why


class PendingQuestions(State):
    settled: dict[RuleState, int] = for_the_run({})  # rules that hold an answer, and when a model's goes stale
    _open: dict[int, _Open] = for_the_run({})
    _asked: int = for_the_run(0)

    def read_plan(self) -> None:
        self._client, self._planner = self.context[PacedClient], self.context[Planner]
        self._planner.adviser = self
        rule_states = self._planner.rule_states
        self.settled = {
            each: stale_ms for each, stale_ms in self.settled.items() if each in rule_states and each.answer
        }

    def pose(self, rule_state: RuleState, question: BoundQuestion) -> None:
        """The rule is not ready again until it has its answer."""
        context, trigger = self.context, rule_state.trigger
        context.event, rule_state.awaits_an_answer = trigger, True
        facts = tuple((name, plain(context.value(each, NO_VARIABLES, None))) for name, each in question.facts.items())

        def settle(text: str) -> tuple[str, str]:
            rule_state.awaits_an_answer, question = False, rule_state.rule.question  # the content may have been edited
            if question is None or rule_state not in self._planner.rule_states:
                return "", "outdated"
            action, flaw = question.answers.get(text), "invalid"
            if action and not self._still_fits(rule_state, action):
                action, flaw = None, "outdated"
            context.event = trigger
            fitting = (
                each
                for when, each in question.by_rule
                if context.holds(when, NO_VARIABLES) and self._still_fits(rule_state, each)
            )
            rule_state.answer = action or next(fitting, question.default)
            context[Ambitions].change_params(question.new_params.get(rule_state.answer.name, {}))
            self.settled[rule_state] = second_from(
                context.now_ms + (question.deadline_ms if rule_state.rule.on else _KEEPS_MS)
            )
            return rule_state.answer.name, "" if action else flaw

        ask = self._blank(rule_state.rule.name, trigger, question.deadline_ms)._replace(tier=question.tier)
        self._send(ask._replace(question=question.words, facts=facts, answers=question.meanings), settle)

    def reply(self, rule: str, trigger: Trigger, within_ms: int, written: str) -> bool:
        """Says a model's line when it comes, or else the written one. False if this is no occasion for a model."""
        context, speaker = self.context, trigger.source
        conversations, registry = context[Conversations], context.registry
        me = context.me
        out = [each.ask.player for each in self._open.values() if not each.ask.answers]
        if speaker.serial in out:
            return True  # one reply will do for both lines
        is_a_member = registry and registry.is_member(speaker.serial, trigger.name)
        is_stranger = context[Aggression].is_person(speaker) and not is_a_member
        if not (trigger.words and is_stranger and is_player(self.context, speaker)):
            return False
        is_addressed = trigger.names(context.persona.name) or conversations.is_going_on(speaker.serial, context.now_s())
        is_first = registry is None or registry.is_first_to_answer(speaker.serial, context.now_s())
        if len(out) >= _MOST_REPLIES_OUT or not (is_addressed or is_first):
            return False

        def settle(text: str) -> tuple[str, str]:
            if me.dead or not context.beliefs.knows(speaker):
                return "", "outdated"
            own = fit_to_say(text, context.game)
            if own and registry:
                own = own if registry.is_fresh(own, me.x, me.y, context.now_s()) else ""
                registry.said(own, me.x, me.y, context.now_s(), is_reply=True)
            if line := own or written:
                self._client.outbox.append(commands.Say(line))
                conversations.add(speaker.serial, True, line, context.now_s())
                context.record(records.Said, text=line)
            if own:
                conversations.keep_going(speaker.serial, context.now_s())
            return line, "" if own else "invalid"

        talk = conversations.add(speaker.serial, False, trigger.words, context.now_s())
        facts: tuple[tuple[str, str], ...] = (("who speaks to you", trigger.name),)
        if (language := context[Languages].for_listener([speaker])) != ENGLISH:
            facts += (("your language", context.game.phrasebook.languages[language].grammar.called),)
        self._send(self._blank(rule, trigger, within_ms)._replace(facts=facts, talk=talk), settle)
        return True

    def _blank(self, rule: str, cause: Trigger, within_ms: int) -> commands.Ask:
        """With nothing to ask yet."""
        persona, player = self.context.persona, cause.source.serial
        self._asked += 1
        return commands.Ask(self._asked, "large", rule, persona.name, persona.voice, "", (), (), (), player, within_ms)

    def _send(self, ask: commands.Ask, settle: Callable[[str], tuple[str, str]]) -> None:
        self._open[ask.id] = _Open(ask, second_from(self.context.now_ms + ask.within_ms), settle)
        self._set_the_alarm()
        self._client.outbox.append(ask)
        self.context.record(records.Asked, rule=ask.rule, tier=ask.tier)

    def _set_the_alarm(self) -> None:
        self.context[Clock].set_alarm(self._expire, min((each.due_ms for each in self._open.values()), default=NEVER))

    @on(events.Answered)
    def _answered(self, answered: events.Answered) -> None:
        self._close(answered.id, answered.text)

    def _expire(self) -> None:
        for id in [id for id, each in self._open.items() if each.due_ms <= self.context.now_ms]:
            self._close(id, "")

    def _close(self, id: int, text: str) -> None:
        if (question := self._open.pop(id, None)) is None:
            return
        self._set_the_alarm()
        is_late, event = self.context.now_ms >= question.due_ms, self.context.event
        answer, flaw = question.settle("" if is_late else text)
        self.context.event = event
        default = "late" if is_late else flaw if text else "no_model"
        self.context.record(records.Answered, rule=question.ask.rule, answer=answer, default=default)

    def _still_fits(self, rule_state: RuleState, action: RuleAction) -> bool:
        rule_state.answer = action
        return not rule_state.blocked_by(self.context)

    def review(self) -> None:
        """Before a decision: an answer that has gone stale gives way to the default, and one that leads to nothing,
        or no longer can, ends the rule's turn."""
        context = self.context
        for rule_state, stale_ms in list(self.settled.items()):
            question, action = rule_state.rule.question, rule_state.answer
            fits = action is not None and context.now_ms < stale_ms and self._still_fits(rule_state, action)
            if question and action and not fits:
                action = question.default
                fits = action.procedure is not None and self._still_fits(rule_state, action)
            if not (fits and action and action.procedure):
                context[History].note_a_run(rule_state.rule.name)
                rule_state.handled(rule_state.trigger)
                rule_state.cooling_until_ms = second_from(context.now_ms + max(rule_state.rule.cooldown_ms, _REST_MS))
                self.release(rule_state)

    def release(self, rule_state: RuleState) -> None:
        rule_state.answer = None
        self.settled.pop(rule_state, None)

    @on(signals.Abandoned)
    def _abandon(self, signal: signals.Abandoned) -> None:
        """Whatever was asked is about a moment that has passed."""
        self._open = {}
        self._set_the_alarm()
        for rule_state in self._planner.rule_states:
            rule_state.awaits_an_answer = False
            self.release(rule_state)
