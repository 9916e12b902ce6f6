"""One character: perceives, decides on the tick, and carries out what it decided."""

from collections.abc import Callable, Iterable

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.interpreter.interpreter import Run, Services
from anima_engine.agent.core.memory import Memory
from anima_engine.agent.core.outcomes import Coroutine, Ended, Interrupted
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.places.choosing_places import FEAR_AFTER_DEATH_MS
from anima_engine.agent.core.places.shared_knowledge import SharedKnowledge
from anima_engine.agent.core.planner.backoff import first_cause
from anima_engine.agent.core.planner.explain import UNEXPLAINED, Explainer
from anima_engine.agent.core.planner.planner import ORDER_PRIORITY, Choice, Planner
from anima_engine.agent.core.planner.rule_state import RuleState, first_ready
from anima_engine.agent.core.planner.tie_breaker import Strategy
from anima_engine.agent.core.population_registry import PopulationRegistry
from anima_engine.agent.core.upkeep import Upkeep
from anima_engine.agent.core.walking.walker import Walker
from anima_engine.agent.features.ambitions.state import Course
from anima_engine.agent.features.discovery.events import Discovery
from anima_engine.agent.features.language_model.state import PendingQuestions
from anima_engine.agent.features.market.gifts import accept_gifts
from anima_engine.agent.features.orders.state import ERRAND, PAUSED, Orders
from anima_engine.agent.program import Program
from anima_engine.base.json_type import Json
from anima_engine.base.rng import Rng
from anima_engine.base.ticks import NEVER, second_from, tick_from
from anima_engine.journal import records
from anima_engine.journal.records import Journal
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.behaviour import Source
from anima_engine.plan.ids import BLOCKED_WAY, DANGER
from anima_engine.plan.persona import Persona
from anima_engine.protocol import commands, events

_SIGNS_OF_STALE_BELIEF = ("timeout", "refused", "no_progress", "gone", "missing_resource")
_SIGNS_OF_MISSED_NEWS = ("not_found", "no_vendor")
SAMPLE_MS = 5_000


class Agent:
    """`journal` receives a record of each decision and outcome. With `explain`, a decision says why if it
    changes the rule, or if `explain_every_ms` has passed since the last that did."""

    def __init__(
        self,
        program: Program,
        persona_id: str | Persona,
        atlas: Atlas,
        rng: Rng,
        journal: Journal,
        *,
        explain: bool = False,
        skip_ticks: bool = True,
        knowledge: SharedKnowledge | None = None,
        registry: PopulationRegistry | None = None,
    ) -> None:
        persona, game = program.persona(persona_id) if isinstance(persona_id, str) else persona_id, program.game
        knowledge = knowledge or SharedKnowledge(game, atlas.places)
        self.program = program
        ids: Json = {"item": game.members, "recipe": game.recipes, "place": knowledge.places}
        self.memory = Memory(program.plan.professions[persona.profession].memory, ids)
        self.context = Context(game, atlas, persona, self.memory.values, journal, knowledge, registry)
        self._discovery = Discovery(self.context)
        self._course = Course(self.context, program.plan.professions[persona.profession].rules)
        self.context.takings.pastimes = program.plan.professions[persona.profession].pastimes
        self.client = PacedClient(self.context)
        self.walker = Walker(self.context, self.client)
        self.rule_states = [RuleState(rule) for rule in program.rules(persona.profession)]
        self.strategy = Strategy(self.rule_states, program.preferences(persona.id), self.context)
        self.questions = PendingQuestions(self.context, self.client)
        self.planner = Planner(self.rule_states, self.context, self.memory, rng, self.strategy, self.questions)
        self.orders = Orders(program, self.context, self.client)
        self._upkeep = Upkeep(self.context, self.client)
        accept_gifts(self.context, self.client)
        self._talkers = [each for each in self.rule_states if each.rule.name in program.talk_of(persona.profession)]
        self.explainer = Explainer(self.rule_states, self.strategy, self.context)
        self.explains, self.explain_every_ms = explain, 30_000
        self.outcomes_met: set[tuple[str, int, str]] = set()
        self._services = Services(
            self.context,
            self.client,
            self.walker,
            rng,
            self.memory,
            program.procedure,
            self,
            self.questions.reply,
            self.outcomes_met,
        )
        self._explained_ms = self._sample_ms = 0
        self._was_dead: bool | None = None  # None until it is known
        self.asked_to_pause = self.is_paused = False  # it pauses between two procedures
        self.has_arrived = self._is_hurried = False  # arrived: the server has said who it is and what it has
        self.explains_changes = True
        self._skip_ticks = skip_ticks
        self._life: Coroutine | None = None
        self._unreviewed = True  # something has happened since the planner last looked
        self._decided_ms = -1
        self._last_rule: str | None = None
        self._runs: list[Run] = []  # the work, and what is done meanwhile
        self.context.beliefs.subscribe(events.Entered, self._entered)
        self.context.beliefs.subscribe(events.Disconnected, self._disconnected)
        self.context.beliefs.subscribe(events.Stopping, self._stopping)

    def step(self, now_ms: int, happened: Iterable[events.Event]) -> tuple[list[commands.Command], int]:
        """The commands to send, and when to call again if no event comes first. Calling early does no harm."""
        context = self.context
        if now_ms > self._sample_ms:
            self._sample_until(now_ms)
        context.now_ms = now_ms
        apply = context.beliefs.apply
        for event in happened:
            apply(event)
            self._unreviewed = True
        if context.me.dead != self._was_dead and self.has_arrived:
            self._note_death_or_life(was_there=True)
        if now_ms >= self.questions.due_ms:
            self.questions.expire()
        wake_ms = NEVER if self._life is None else next(self._life)
        sent, self.client.outbox = self.client.outbox, []
        return sent, wake_ms if wake_ms < self.questions.due_ms else self.questions.due_ms

    @property
    def doing(self) -> str:
        """The rule being followed."""
        return self._last_rule or ""

    @property
    def step_under_way(self) -> Source | None:
        return self._runs[-1].step if self._runs else None

    @property
    def is_settled(self) -> bool:
        """Whether it is in the world and has looked around, so that its beliefs mean something."""
        return self._last_rule is not None

    @property
    def is_done(self) -> bool:
        """Whether its rules have had it log out, and the procedure that did so is over."""
        return self.context.is_done and not self._runs

    def stop(self, now_ms: int) -> list[commands.Command]:
        """Ends the run. The commands close whatever was open."""
        self._sample_until(now_ms)
        self.context.now_ms = now_ms
        self._abandon()
        self._record_state(records.Stopped)
        return self.step(now_ms, ())[0]

    def start_over(self) -> None:
        """After a fault in the engine itself, which has ended whatever was under way."""
        self._abandon()
        self._life = self._live()

    def save(self, epoch_s: int) -> Json:
        """All that it keeps from run to run. `epoch_s` is the Unix time at which its clock read 0."""
        ran = {rule: epoch_s + ms // 1000 for rule, ms in self.context.last_ran_ms.items()}
        kept: Json = {"ran": ran, "runes": self.context.runes.save(), "pets": self.context.pets.save()}
        kept |= {
            "paused": self.orders.is_paused,
            "ghost": self._was_dead,
            "died_at": self.context.aggression.death_spot,
        }
        return {**self.memory.save(), **kept, **self._course.save(epoch_s)}

    def restore(self, saved: Json, epoch_s: int) -> None:
        self.memory.restore(saved)
        self.context.runes.restore(saved.get("runes", []))
        self.context.pets.restore(saved.get("pets", {}))
        self._course.resume(saved, epoch_s)
        self.orders.is_paused, self._was_dead = saved.get("paused", False), saved.get("ghost")
        self.context.aggression.recall_death(saved.get("died_at"), bool(self._was_dead))
        # A run at more than real speed leaves times that are still to come.
        ran = {rule: min(1000 * (at_s - epoch_s), self.context.now_ms) for rule, at_s in saved.get("ran", {}).items()}
        self.planner.recall(ran)

    def take_over_from(self, old: "Agent") -> list[events.Event]:
        """Takes its memory, and gives the events with which to carry on in its place, still logged in."""
        me, inventory = old.context.me, old.context.inventory
        self.memory.restore(old.memory.save())
        self.context.runes.restore(old.context.runes.save())
        self.context.pets.restore(old.context.pets.save())
        self._course.resume(old._course.save(0), 0)
        self.context.set_clock(old.context.beginning)
        self.context.takings.cap = self.context.takings.cap if self.context.registry else old.context.takings.cap
        self.context.market.leave(old.context.trader)
        self.context.inventory.balance = inventory.balance
        self.context.beliefs.opening_balance = old.context.beliefs.opening_balance
        self.planner.recall(old.context.last_ran_ms)
        self.questions.asked = old.questions.asked
        self.orders.is_paused = old.orders.is_paused
        self._sample_ms, self._was_dead = old._sample_ms, old._was_dead
        self.context.aggression.recall_death(old.context.aggression.death_spot, me.dead)
        if not old.context.beliefs.in_world:
            return []
        self.client.outbox.append(commands.Resync())
        body = self.context.game.character.ghost_bodies[0] if me.dead else self.context.game.character.body
        worn = (events.Worn(each.serial, each.graphic, 0, each.layer, me.serial) for each in inventory.wearing())
        return [events.Entered(me.serial, body, me.x, me.y, me.z, me.facing), *worn]

    def _note_death_or_life(self, was_there: bool) -> None:
        """One who died while logged out cannot say where, so it warns nobody."""
        context, me = self.context, self.context.me
        self._was_dead = me.dead
        if me.dead and was_there:
            self._discovery.note(DANGER)
            context.witness("death")
            context.places.fear(me.x, me.y, context.now_ms, FEAR_AFTER_DEATH_MS)
        context.record(records.Died if me.dead else records.Resurrected, at=[me.x, me.y])

    def _entered(self, event: events.Entered) -> None:
        if self.context.registry:
            self.context.registry.names_by_serial[event.serial] = self.context.persona.name
        self._abandon()
        self._life = self._live()

    def _disconnected(self, event: events.Disconnected) -> None:
        self._abandon()
        self.client.outbox.clear()
        self.context.record(records.Disconnected, reason=event.reason)

    def _stopping(self, event: events.Stopping) -> None:
        self.asked_to_pause, self._is_hurried = True, event.hurried

    def _may_pause(self) -> bool:
        return self.asked_to_pause and not self.planner.has_a_last_errand()

    def _abandon(self) -> None:
        life, self._life, self._last_rule = self._life, None, None
        self.client.asleep_until_ms, self.is_paused, self.has_arrived, self._is_hurried = 0, False, False, False
        self.questions.abandon(self.rule_states)
        self.context.market.leave(self.context.trader)
        if self.context.registry:
            self.context.registry.release(self.context.persona.name)
        if life is not None:
            life.close()

    def _live(self) -> Coroutine:
        context = self.context
        yield from self._upkeep.look_around()
        self._record_state(records.Entered)
        if self._was_dead is None:
            self._was_dead = context.me.dead
        elif self._was_dead != context.me.dead:
            self._note_death_or_life(was_there=False)
        self.has_arrived = True
        context.market.join(context.trader)
        context.takings.gold, context.takings.since_ms = 0, context.now_ms
        self._upkeep.check_the_way_home()
        while True:
            while context.is_done or self._may_pause():
                self.is_paused = True
                yield second_from(context.now_ms + 1)
            self.is_paused = False
            if context.now_ms >= self._upkeep.pack_due_ms:
                yield from self._upkeep.reopen_pack()
                self._unreviewed = True
            yield from self.next_review(NEVER)
            self._unreviewed, self._decided_ms = False, context.now_ms
            if self.orders.in_charge and not self.asked_to_pause:
                yield from self._obey()
                continue
            choice = self.planner.decide()
            self._record_decision(choice)
            if choice is not None:
                yield from self._carry_out(choice, meanwhile=False)
                spent_ms = tick_from(max(context.now_ms, self._decided_ms + 1)) - self._decided_ms
                self.strategy.mix.spend(choice.rule_state.rule.activity, spent_ms)

    def _obey(self) -> Coroutine:
        """Under orders, it still looks after its life and answers whoever speaks to it."""
        rule_state = self.planner.urgent(ORDER_PRIORITY, False) or first_ready(self._talkers, self.context)
        choice = self.planner.begin(rule_state) if rule_state else self.orders.begin()
        name = choice.rule_state.rule.name if choice else PAUSED
        if choice or self._last_rule != PAUSED:
            procedure = choice.procedure.id if choice and choice.procedure else None
            self.context.record(records.Decision, rule=name, procedure=procedure, activity="", suggested=False)
        self._last_rule = name
        if choice:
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
        context = self.context
        if self._is_hurried and run.task.on != "stopping" and self._may_pause():
            raise Interrupted
        if self.orders.cut_short(run):
            raise Interrupted
        rule_state = self.planner.urgent(run.task.priority, not run.meanwhile)
        context.event = run.task.trigger
        if rule_state is None:
            return self._upkeep.reopen_pack() if context.now_ms >= self._upkeep.pack_due_ms else ()
        if not rule_state.rule.meanwhile:
            raise Interrupted
        hands_free = context.beliefs.cursor is None and context.beliefs.menu is None
        return self._meanwhile(self.planner.begin(rule_state), run) if hands_free else ()

    def break_off_if_urgent(self, run: Run) -> None:
        """For a wait in which nothing may be done meanwhile."""
        rule_state = self.planner.urgent(run.task.priority, False)
        self.context.event = run.task.trigger
        if rule_state or self.orders.cut_short(run):
            raise Interrupted

    def talk_meanwhile(self, run: Run, until: Callable[[], object], limit_ms: int) -> Coroutine:
        context, due_ms = self.context, NEVER
        while not until() and context.now_ms < limit_ms:
            if self.orders.cut_short(run):
                raise Interrupted
            waiting = [each for each in self._talkers if each.has_news(context.now_ms)] if not run.meanwhile else []
            due_ms = min(due_ms, tick_from(context.now_ms)) if waiting else NEVER
            if context.now_ms >= due_ms:
                rule_state = first_ready([each for each in waiting if each.rule.priority < run.task.priority], context)
                context.event, due_ms = run.task.trigger, tick_from(context.now_ms + 1)
                if rule_state:
                    self.client.is_aside = True
                    try:
                        yield from self._meanwhile(self.planner.begin(rule_state), run)
                    finally:
                        self.client.is_aside = False
                    continue
            yield min(due_ms, limit_ms)

    def _meanwhile(self, choice: Choice, work: Run) -> Coroutine:
        began_ms = self.context.now_ms
        self.context.record(records.Meanwhile, rule=choice.rule_state.rule.name, answer=choice.answer)
        yield from self._carry_out(choice, meanwhile=True)
        yield from self.client.sleep_until(tick_from(began_ms + 1))
        self.context.event = work.task.trigger

    def _carry_out(self, choice: Choice, meanwhile: bool) -> Coroutine:
        run, context = Run(self._services, choice.task(meanwhile)), self.context
        began_ms, ended = context.now_ms, Ended("interrupted", "stopped")
        context.event = choice.trigger
        if choice.trigger.menu and not choice.suggested:
            self.client.tidy()
            context.beliefs.menu = choice.trigger.menu
        self.client.forget_messages()
        self._runs.append(run)
        stalled_ms = self.walker.stalled_ms
        if not run.meanwhile:
            context.inventory.pack_changes.clear()
        try:
            if choice.procedure is not None:
                ended = yield from run.call(choice.procedure, choice.arguments)
            else:
                ended = Ended("failed", "no_progress") if self.planner.drew_in_vain(choice) else Ended("succeeded")
        except Interrupted:
            ended = Ended("interrupted", "urgent_rule")
            if run.meanwhile:
                raise
        finally:
            self._runs.remove(run)
            self._conclude(choice, run, ended, began_ms, self.walker.stalled_ms - stalled_ms)

    def _conclude(self, choice: Choice, run: Run, ended: Ended, began_ms: int, stalled_ms: int) -> None:
        context = self.context
        self.client.tidy()
        self._unreviewed = True
        context.places.knowledge.age(context.now_s())
        target = run.target if choice.procedure else None
        if run.task.rule != ERRAND:
            self.planner.conclude(choice, ended.result, target)
        self.orders.conclude(choice, ended)
        if run.suggestion and not (run.meanwhile or run.task.rule == ERRAND) and ended.result != "interrupted":
            self.planner.suggest(choice, *run.suggestion)
        if ended.reason in _SIGNS_OF_STALE_BELIEF:
            self._upkeep.suspect_pack()
        elif ended.reason == "blocked":
            self._discovery.note(BLOCKED_WAY)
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

    def _record_decision(self, choice: Choice | None) -> None:
        rule = choice.rule_state.rule if choice else None
        name, previous = rule.name if rule else "", self._last_rule
        self._last_rule = name
        if choice is None and previous == "":
            return
        why, now_ms = UNEXPLAINED, self.context.now_ms
        is_news = previous is None or (name != previous and self.explains_changes)
        if self.explains and (is_news or now_ms - self._explained_ms >= self.explain_every_ms):
            why, self._explained_ms = self.explainer.explain(choice), now_ms
        self.context.record(
            records.Decision,
            rule=name or None,
            procedure=choice.procedure.id if choice and choice.procedure else None,
            activity=rule.activity if rule else "",
            suggested=bool(choice and choice.suggested),
            won=why.won,
            held_back=why.held_back,
            preferred=why.preferred,
            answer=choice.answer if choice else "",
        )

    def _sample_until(self, now_ms: int) -> None:
        """Beliefs change only in a step, so they still are as they were at each sampling time since the last."""
        context, me = self.context, self.context.me
        currency = context.game.trade.currency
        while self._sample_ms < now_ms:
            if self.is_settled:
                context.now_ms = self._sample_ms
                context.record(
                    records.State,
                    at=[me.x, me.y],
                    gold=context.inventory.carried(currency),
                    banked=context.bank[currency],
                    weight=(me.weight, me.max_weight),
                    hits=(me.hits, me.max_hits),
                    skills=None if self._sample_ms % 60_000 else self._skills(),
                )
            self._sample_ms += SAMPLE_MS

    def _skills(self) -> records.Skills:
        return {name: value for name, value in self.context.skill.items() if value}

    def _record_state(self, kind: type[records.Account]) -> None:
        context = self.context
        currency = context.game.trade.currency
        context.record(
            kind,
            at=[context.me.x, context.me.y],
            gold=context.inventory.carried(currency),
            banked=context.bank[currency],
            banked_at_start=context.beliefs.opening_balance or 0,
            skills=self._skills(),
            memory=self.memory.save(),
        )
