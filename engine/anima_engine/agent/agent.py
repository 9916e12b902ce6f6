"""One character: perceives, decides on the tick, and carries out what it decided."""

from collections.abc import Callable, Iterable

from anima_engine.agent.all_features import STATES
from anima_engine.agent.core import signals
from anima_engine.agent.core.attention import Attention
from anima_engine.agent.core.clock import Clock
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.memory import Memory
from anima_engine.agent.core.outcomes import BrokenOff, Coroutine, Ended, Interrupted
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.planner.backoff import first_cause
from anima_engine.agent.core.planner.model import Script
from anima_engine.agent.core.planner.planner import ERRAND, ORDER_PRIORITY, Planner
from anima_engine.agent.core.planner.rule_state import Choice, RuleState, first_ready
from anima_engine.agent.core.repeating import Idling
from anima_engine.agent.core.reporter import Reporter
from anima_engine.agent.core.speech_limit import SpeechLimit
from anima_engine.agent.core.state import restore_fields, save_fields, states_of
from anima_engine.agent.core.talks import Talk, Talks
from anima_engine.agent.core.upkeep import Upkeep
from anima_engine.agent.core.walking.walker import Walker
from anima_engine.agent.program import Role
from anima_engine.base.json_type import Json
from anima_engine.base.rng import Rng
from anima_engine.base.ticks import NEVER, second_from, tick_from
from anima_engine.journal import records
from anima_engine.journal.records import Journal
from anima_engine.plan.behaviour import Source
from anima_engine.protocol import commands, events

_SIGNS_OF_STALE_BELIEF = ("timeout", "refused", "no_progress", "gone", "missing_resource")
_SIGNS_OF_MISSED_NEWS = ("not_found", "no_vendor")
_RELOAD_PATIENCE_MS = 60_000  # for talks that go by the old plan


class Agent:
    """`journal` receives a record of each decision and outcome. With `explain`, decisions say why."""

    def __init__(self, role: Role, rng: Rng, journal: Journal, explain: bool = False, skip_ticks: bool = True) -> None:
        self.program = role.program
        self.context = context = Context(role.setting, journal, role.registry)
        context.parts.update({Rng: rng, Script: role.program.script(role.persona)})
        for kind in STATES:
            context[kind]
        self.client, self.walker = context[PacedClient], context[Walker]
        self.planner, self.memory = context[Planner], context[Memory]
        self.reporter, self._upkeep = context[Reporter], context[Upkeep]
        self.reporter.explains = explain
        self._clock, self._attention = context[Clock], context[Attention]
        self._speech_limit = context[SpeechLimit]
        self._idling, self._talks = Idling(), context[Talks]
        self.asked_to_log_out = False  # by one of its own rules
        self.asked_to_pause = self.is_paused = False  # it pauses between two procedures
        self.has_arrived = self._is_hurried = False  # arrived: the server has said who it is and what it has
        self._skip_ticks = skip_ticks
        self._life: Coroutine | None = None
        self._unreviewed = True  # something has happened since the planner last looked
        self._decided_ms = -1
        self._runs: list[Run] = []  # the work, and what is done meanwhile
        self._work: Choice | None = None
        self.last_run: Run | None = None  # that has ended
        self._reload: Role | None = None
        self._reload_by_ms = NEVER
        context.beliefs.subscribe(events.Entered, self._entered)
        context.beliefs.subscribe(events.Disconnected, self._disconnected)
        context.beliefs.subscribe(events.Stopping, self._stopping)

    def step(self, now_ms: int, happened: Iterable[events.Event]) -> tuple[list[commands.Command], int]:
        """The commands to send, and when to call again if no event comes first. Calling early does no harm."""
        clock = self._clock
        self.take_in(now_ms, happened)
        wake_ms = NEVER if self._life is None else next(self._life)
        sent, self.client.outbox = self.client.outbox, []
        if sent:
            sent = self._speech_limit.let_out(sent)
        return sent, wake_ms if wake_ms < clock.alarm_ms else clock.alarm_ms

    def take_in(self, now_ms: int, happened: Iterable[events.Event]) -> None:
        """Learns what has happened, without yet acting on it."""
        context, clock = self.context, self._clock
        if now_ms > self.reporter.sample_ms:
            self.reporter.sample_until(now_ms)
        context.now_ms = now_ms
        apply = context.beliefs.apply
        for event in happened:
            apply(event)
            self._unreviewed = True
        if now_ms >= clock.alarm_ms:
            clock.ring_alarms()

    @property
    def sole_work(self) -> tuple[Choice, Run] | None:
        """What it is carrying out, unless it does something else meanwhile or is about to stop."""
        is_undisturbed = len(self._runs) == 1 and not (self.asked_to_pause or self._reload or self._talks.waiting)
        return (self._work, self._runs[0]) if self._work and is_undisturbed else None

    @property
    def rule_states(self) -> list[RuleState]:
        return self.planner.rule_states

    @property
    def doing(self) -> str:
        """The rule being followed."""
        return self.reporter.last_rule or ""

    @property
    def run_under_way(self) -> Run | None:
        return self._runs[-1] if self._runs else None

    @property
    def step_under_way(self) -> Source | None:
        return self._runs[-1].step if self._runs else None

    @property
    def is_settled(self) -> bool:
        """Whether it is in the world and has looked around, so that its beliefs mean something."""
        return self.reporter.last_rule is not None

    @property
    def is_done(self) -> bool:
        """Whether its rules have had it log out, and the procedure that did so is over."""
        return self.asked_to_log_out and not self._runs

    def stop(self, now_ms: int) -> list[commands.Command]:
        """Ends the run. The commands close whatever was open."""
        self.reporter.sample_until(now_ms)
        self.context.now_ms = now_ms
        self._abandon()
        self.reporter.account(records.Stopped)
        return self.step(now_ms, ())[0]

    def start_over(self) -> None:
        """After a login, or after a fault in the engine itself, which has ended whatever was under way."""
        self._abandon()
        self._life = self._live()

    def save(self, epoch_s: int) -> Json:
        """All that lasts for good. `epoch_s` is the Unix time at which its clock read 0."""
        return {**self.memory.save(), **save_fields(self.context, epoch_s)}

    def restore(self, saved: Json, epoch_s: int) -> None:
        self.memory.restore(saved)
        restore_fields(self.context, saved, epoch_s)
        self.context.tell(signals.Restored())

    def reload(self, role: Role) -> None:
        """Plays by a new plan, from the end of the procedure that is under way. All that it holds stays."""
        self._reload = role
        if role.program is not self.program:
            self.context.tell(signals.Outdated())
        if self._life is None:
            self._take_up_any_new_plan()

    def _take_up_any_new_plan(self) -> None:
        if self._reload and self._talks.waiting:
            self._reload_by_ms = min(self._reload_by_ms, self.context.now_ms + _RELOAD_PATIENCE_MS)
            if self.context.now_ms >= self._reload_by_ms:
                self._talks.drop_all()
        if (role := self._reload) and not self._talks.waiting:
            self.program, self._reload = role.program, None
            self._reload_by_ms = NEVER
            self.context.take_up(role.setting)
            self.context.parts[Script] = self.program.script(role.persona)
            for state in states_of(self.context):
                state.read_plan()
            self.context.tell(signals.Reloaded())

    def take_over_from(self, old: "Agent") -> list[events.Event]:
        """From one that keeps breaking down: only what lasts for good, and the events that keep it logged in."""
        context, me = self.context, old.context.me
        old._abandon()
        context.now_ms, self.reporter.sample_ms = old.context.now_ms, old.reporter.sample_ms
        self._clock.set(old._clock.beginning)
        context.shared.update(old.context.shared)
        context.inventory.balance = old.context.inventory.balance
        context.beliefs.opening_balance = old.context.beliefs.opening_balance
        self.restore(old.save(0), 0)
        if not old.context.beliefs.in_world:
            return []
        self.client.outbox.append(commands.Resync())
        body = context.game.character.ghost_bodies[0] if me.dead else context.game.character.body
        worn = (
            events.Worn(it.serial, it.graphic, it.hue, it.layer, me.serial) for it in old.context.inventory.wearing()
        )
        return [events.Entered(me.serial, body, me.x, me.y, me.z, me.facing), *worn]

    def _entered(self, event: events.Entered) -> None:
        if self.context.registry:
            self.context.registry.names_by_serial[event.serial] = self.context.persona.name
        self.start_over()

    def _disconnected(self, event: events.Disconnected) -> None:
        self._abandon()
        self.client.outbox.clear()
        self.context.record(records.Disconnected, reason=event.reason)

    def _stopping(self, event: events.Stopping) -> None:
        self.asked_to_pause, self._is_hurried = True, event.hurried

    def _may_pause(self) -> bool:
        return self.asked_to_pause and not self.planner.has_a_last_errand()

    def _abandon(self) -> None:
        life, self._life = self._life, None
        self.reporter.last_rule, self.client.asleep_until_ms = None, 0
        self.is_paused = self.has_arrived = False
        self._is_hurried = False
        self.context.tell(signals.Abandoned())
        if self.context.registry:
            self.context.registry.release(self.context.persona.name)
        if life is not None:
            life.close()
        self._take_up_any_new_plan()

    def _live(self) -> Coroutine:
        yield from self._upkeep.look_around()
        self.reporter.account(records.Entered)
        self.has_arrived = True
        self.context.tell(signals.Arrived())
        context, planner = self.context, self.planner
        while True:
            while self.asked_to_log_out or self._may_pause():
                self._talks.drop_all()
                self.is_paused = True
                yield second_from(context.now_ms + 1)
            self.is_paused = False
            if context.now_ms >= self._upkeep.pack_due_ms:
                yield from self._upkeep.reopen_pack()
                self._unreviewed = True
            yield from self.next_review(NEVER)
            self._take_up_any_new_plan()
            self._unreviewed, self._decided_ms = False, context.now_ms
            if self._talks.waiting:
                yield from self._attend_to_people()
                continue
            if planner.supervisor.in_charge and not self.asked_to_pause:
                yield from self._obey()
                continue
            choice = planner.decide()
            self.reporter.decision(choice)
            if choice is not None:
                yield from self._carry_out(choice, meanwhile=False)
                spent_ms = tick_from(max(context.now_ms, self._decided_ms + 1)) - self._decided_ms
                planner.strategy.mix.spend(choice.rule_state.rule.activity, spent_ms)

    def _obey(self) -> Coroutine:
        """Under orders, it still looks after its life and answers whoever speaks to it."""
        planner = self.planner
        rule_state = planner.urgent(ORDER_PRIORITY, False) or first_ready(planner.talkers, self.context)
        choice = planner.begin(rule_state) if rule_state else planner.supervisor.begin()
        self.reporter.decision_under_orders(choice)
        if choice:
            yield from self._carry_out(choice, meanwhile=False)

    def _attend_to_people(self) -> Coroutine:
        """With no work in hand. It takes none up either, or it would walk off on those who have yet to answer."""
        planner, talk = self.planner, self._talks.due()
        if talk and not planner.urgent(ORDER_PRIORITY if planner.supervisor.in_charge else talk.rule.priority, False):
            self.reporter.resumption(talk.choice)
            self._work = talk.choice
            yield from self._take_turn(talk, self._talks.take_up(talk, meanwhile=False))
        elif planner.supervisor.in_charge and not self.asked_to_pause:
            yield from self._obey()
        elif rule_state := planner.reaction():
            self.reporter.decision(choice := planner.begin(rule_state))
            yield from self._carry_out(choice, meanwhile=False)

    def next_review(self, limit_ms: int) -> Coroutine:
        """Waits for the next tick at which any condition could have changed, but not past a limit."""
        context = self.context
        began_ms = context.now_ms
        due_ms = min(limit_ms, second_from(began_ms + 1) if self._skip_ticks else tick_from(began_ms + 1))
        while True:
            if self._unreviewed:
                due_ms = min(due_ms, tick_from(max(context.now_ms, self._decided_ms + 1)))
            if context.now_ms >= due_ms:
                self._unreviewed = False
                return
            yield due_ms

    def let_others_in(self, run: Run) -> Iterable[int]:
        """Raises Interrupted, or gives what may be done meanwhile."""
        others = self._cut_in_on(run)
        return self._attend_meanwhile(run, others) if (others or self._talks.waiting) and not run.meanwhile else others

    def _attend_meanwhile(self, work: Run, others: Iterable[int]) -> Coroutine:
        """Ordinary work stands still for as long as someone is being waited on."""
        yield from others
        while self._talks.waiting and self._has_free_hands():
            assert self._work
            rule, due = self._work.rule_state.rule, self._talks.due
            if due(lambda talk: talk.rule.interrupt and talk.rule.priority < work.task.priority):
                raise Interrupted
            if talk := due(lambda talk: talk.rule.meanwhile and talk.rule.priority <= work.task.priority):
                yield from self._go_on_meanwhile(talk, work)
            elif rule.interrupt or rule.on or rule.attends or rule.name == ERRAND or self.asked_to_pause:
                return
            else:
                with work.lingering(0):
                    yield from self.next_review(NEVER)
            yield from self._cut_in_on(work)

    def _has_free_hands(self) -> bool:
        return self.context.beliefs.cursor is None and self.context.beliefs.menu is None

    def _cut_in_on(self, run: Run) -> Iterable[int]:
        context = self.context
        if self._is_hurried and run.task.on != "stopping" and self._may_pause():
            raise Interrupted
        if self.planner.supervisor.cut_short(run):
            raise Interrupted
        rule_state = self.planner.urgent(run.task.priority, not run.meanwhile)
        context.event = run.task.trigger
        if rule_state is None:
            return self._upkeep.reopen_pack() if context.now_ms >= self._upkeep.pack_due_ms else ()
        if not rule_state.rule.meanwhile:
            raise Interrupted
        return self._meanwhile(self.planner.begin(rule_state), run) if self._has_free_hands() else ()

    def break_off_if_urgent(self, run: Run) -> None:
        """For a wait in which nothing may be done meanwhile."""
        rule_state = self.planner.urgent(run.task.priority, False)
        self.context.event = run.task.trigger
        if rule_state or self.planner.supervisor.cut_short(run):
            raise Interrupted

    def talk_meanwhile(self, run: Run, until: Callable[[], object], limit_ms: int) -> Coroutine:
        context, due_ms = self.context, NEVER
        while not until() and context.now_ms < limit_ms:
            if self.planner.supervisor.cut_short(run):
                raise Interrupted
            if run.meanwhile:
                yield limit_ms
                continue
            waiting = [each for each in self.planner.talkers if each.triggers and each.has_news(context.now_ms)]
            due_ms = min(due_ms, tick_from(context.now_ms)) if waiting or self._talks.waiting else NEVER
            if context.now_ms >= due_ms:
                due_ms = tick_from(context.now_ms + 1)
                if aside := self._mere_talk(waiting, run):
                    self.client.is_aside = True
                    try:
                        yield from aside
                    finally:
                        self.client.is_aside = False
                    continue
            yield min(due_ms, limit_ms)

    def _mere_talk(self, talkers: list[RuleState], work: Run) -> Coroutine | None:
        if talk := self._talks.due(lambda each: each.choice.rule_state in self.planner.talkers):
            return self._go_on_meanwhile(talk, work)
        rule_state = first_ready([each for each in talkers if each.rule.priority < work.task.priority], self.context)
        self.context.event = work.task.trigger
        return self._meanwhile(self.planner.begin(rule_state), work) if rule_state else None

    def _go_on_meanwhile(self, talk: Talk, work: Run) -> Coroutine:
        yield from self._take_turn(talk, self._talks.take_up(talk, meanwhile=True))
        self.context.event = work.task.trigger

    def _meanwhile(self, choice: Choice, work: Run) -> Coroutine:
        began_ms = self.context.now_ms
        self.context.record(records.Meanwhile, rule=choice.rule_state.rule.name, answer=choice.answer)
        yield from self._carry_out(choice, meanwhile=True)
        yield from self.client.sleep_until(tick_from(began_ms + 1))
        self.context.event = work.task.trigger

    def _carry_out(self, choice: Choice, meanwhile: bool) -> Coroutine:
        run = Run(self.context, self, choice.task(meanwhile))
        if not choice.rule_state.rule.attends or run.task.on == "stopping":
            return self._perform(choice, run)
        run.may_be_set_aside = True
        return self._take_turn(talk := Talk(choice, run, self._perform(choice, run)), self._talks.play(talk))

    def _take_turn(self, talk: Talk, turn: Coroutine) -> Coroutine:
        self._runs.append(talk.run)
        try:
            yield from turn
        finally:
            self._runs.remove(talk.run)
            self._unreviewed = True

    def _perform(self, choice: Choice, run: Run) -> Coroutine:
        context = self.context
        began_ms, ended = context.now_ms, Ended("interrupted", "stopped")
        context.event = choice.trigger
        if choice.trigger.menu and not choice.suggested:
            self.client.tidy()
            context.beliefs.menu = choice.trigger.menu
        self.client.forget_messages()
        if not run.may_be_set_aside:
            self._runs.append(run)
        stalled_ms = self.walker.stalled_ms
        if not run.meanwhile:
            self._work = choice
            context.inventory.pack_changes.clear()
        try:
            if choice.procedure is not None:
                ended = yield from run.complete(choice.procedure, choice.arguments)
                if self._attention.guide and not run.meanwhile:
                    yield from self._idling.prolong(choice, run, ended, began_ms)
            else:
                ended = Ended("failed", "no_progress") if self.planner.drew_in_vain(choice) else Ended("succeeded")
        except BrokenOff as talk:
            ended = Ended("missed", talk.reason)
        except Interrupted:
            ended = Ended("interrupted", "urgent_rule")
            if run.meanwhile:
                raise
        finally:
            if not run.may_be_set_aside:
                self._runs.remove(run)
            self.last_run, run.ended = run, ended
            self._conclude(choice, run, ended, began_ms, self.walker.stalled_ms - stalled_ms)

    def _conclude(self, choice: Choice, run: Run, ended: Ended, began_ms: int, stalled_ms: int) -> None:
        context = self.context
        self.client.tidy()
        self._unreviewed = True
        context.places.knowledge.age(context.now_s())
        target = run.target if choice.procedure else None
        if run.task.rule != ERRAND:
            self.planner.conclude(choice, ended.result, target)
        self.planner.supervisor.conclude(choice, ended)
        if run.suggestion and not (run.meanwhile or run.task.rule == ERRAND) and ended.result != "interrupted":
            self.planner.suggest(choice, *run.suggestion)
        if ended.reason in _SIGNS_OF_STALE_BELIEF:
            self._upkeep.suspect_pack()
        elif ended.reason == "blocked":
            context.tell(signals.Blocked())
        elif ended.reason in _SIGNS_OF_MISSED_NEWS:
            self._upkeep.look_again()
        reason, failure = first_cause(choice.back_off, run, ended)
        changes = {} if run.meanwhile else context.inventory.pack_changes
        context.record(
            records.Outcome,
            rule=choice.rule_state.rule.name,
            procedure=choice.procedure.id if choice.procedure else None,
            result=ended.result,
            reason=reason,
            took_ms=context.now_ms - began_ms,
            lingering_ms=run.lingering_ms,
            place=run.bound_for or (run.place.id if run.place else ""),
            load=run.load,
            at=(context.me.x, context.me.y),
            pack={item: change for item, change in changes.items() if item and change},
            stalled_ms=stalled_ms,
            failure=failure,
        )
