"""The procedures that are set aside while they wait on someone. Each is a coroutine of its own."""

from collections.abc import Callable
from dataclasses import dataclass, field

from anima_engine.agent.core import signals
from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.waiting import SET_ASIDE, Wait
from anima_engine.agent.core.outcomes import Coroutine
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.planner.model import BoundRule
from anima_engine.agent.core.planner.rule_state import Choice, History
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.base import limits
from anima_engine.journal import records


@dataclass(eq=False)
class Talk:
    choice: Choice
    run: Run
    rest: Coroutine  # all that is left of it, down to its outcome
    pack_changes: dict[str, int] = field(default_factory=dict)

    @property
    def rule(self) -> BoundRule:
        return self.choice.rule_state.rule

    @property
    def wait(self) -> Wait:
        assert self.run.wait
        return self.run.wait


class Talks(State):
    waiting: list[Talk] = for_the_run([])  # the longest first

    def due(self, may_go_on: Callable[[Talk], object] = bool) -> Talk | None:
        return next((each for each in self.waiting if may_go_on(each) and each.wait.ending(self.context)), None)

    def play(self, talk: Talk) -> Coroutine:
        """Until it ends, or has to wait on someone."""
        try:
            for wake_ms in talk.rest:
                if wake_ms == SET_ASIDE:
                    return self._set_aside(talk)
                yield wake_ms
        except GeneratorExit:
            talk.rest.close()
            raise

    def take_up(self, talk: Talk, meanwhile: bool) -> Coroutine:
        self._end_wait(talk, talk.wait.ending(self.context))
        talk.run.meanwhile, self.context.event = meanwhile, talk.choice.trigger
        if not meanwhile:
            self.context.inventory.pack_changes = talk.pack_changes
        return self.play(talk)

    def _set_aside(self, talk: Talk) -> None:
        choice, context = talk.choice, self.context
        if len(self.waiting) >= limits.OPEN_TALKS:
            self._drop(self.waiting[0])
        self.waiting.append(talk)
        self._note(talk, "waiting")
        choice.rule_state.in_talk_with.add(choice.trigger.source.serial)
        if talk.rule.on:
            context[History].answered.append(choice.trigger.key)
        if not talk.run.meanwhile:
            talk.pack_changes, context.inventory.pack_changes = context.inventory.pack_changes, {}

    def _end_wait(self, talk: Talk, how: str) -> None:
        """What the person has said in the meantime does not begin another talk."""
        self.waiting.remove(talk)
        self._note(talk, how)
        talk.choice.rule_state.drop_news_of(talk.choice.trigger.source.serial)

    def _drop(self, talk: Talk) -> None:
        """It ends as interrupted, and leaves whatever is under way as it is."""
        context, client = self.context, self.context[PacedClient]
        self._end_wait(talk, "dropped")
        before = client.is_aside, context.event
        client.is_aside = talk.run.meanwhile = True
        talk.rest.close()
        client.is_aside, context.event = before

    def drop_all(self) -> None:
        while self.waiting:
            self._drop(self.waiting[0])

    @on(signals.Abandoned, signals.DiedOrRose)
    def _cannot_go_on(self, signal: object) -> None:
        self.drop_all()

    def _note(self, talk: Talk, state: str) -> None:
        person = talk.wait.person
        self.context.record(records.Attended, rule=talk.rule.name, name=person.name, serial=person.serial, state=state)
