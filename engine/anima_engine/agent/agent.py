"""One character: perceives, decides on the tick, and carries out what it decided."""

from collections.abc import Callable, Iterable

from anima_engine.agent import commands, events
from anima_engine.agent.chores import Chores
from anima_engine.agent.client import Client
from anima_engine.agent.commons import Commons
from anima_engine.agent.counsel import Counsel
from anima_engine.agent.endings import Doing, Ended, Interrupted
from anima_engine.agent.explaining import Explainer
from anima_engine.agent.interpreter import Run
from anima_engine.agent.knowledge import BLOCKED_WAY, DANGER, Knowledge
from anima_engine.agent.leanings import Leanings
from anima_engine.agent.memory import Memory
from anima_engine.agent.persona import Persona
from anima_engine.agent.planner import Choice, Planner
from anima_engine.agent.program import Program
from anima_engine.agent.scouting import Scout
from anima_engine.agent.situation import Situation
from anima_engine.agent.ticks import NEVER, second_from, tick_from
from anima_engine.agent.walker import Walker
from anima_engine.dice import Dice
from anima_engine.game import Json
from anima_engine.terrain.atlas import Atlas

_SIGNS_OF_STALE_BELIEF = ("timeout", "refused", "no_progress", "gone", "missing_resource")
_SIGNS_OF_MISSED_NEWS = ("not_found", "no_vendor")
SAMPLE_MS = 5_000


def _answer_in(choice: Choice | None) -> Json:
    return {"answer": choice.answer} if choice and choice.answer else {}


class Agent:
    """`journal` receives a record of each decision and outcome. With `explain`, a decision says why if it
    changes the rule, or if `explain_every_ms` has passed since the last that did."""

    def __init__(
        self,
        program: Program,
        persona_id: str | Persona,
        atlas: Atlas,
        dice: Dice,
        journal: Callable[[Json], None],
        *,
        explain: bool = False,
        skip_ticks: bool = True,
        knowledge: Knowledge | None = None,
        commons: Commons | None = None,
    ) -> None:
        persona, game = program.persona(persona_id) if isinstance(persona_id, str) else persona_id, program.game
        knowledge = knowledge or Knowledge(game, atlas.places)
        self.program, self.dice = program, dice
        ids: Json = {"item": game.members, "recipe": game.recipes, "place": knowledge.places}
        self.memory = Memory(program.plan["professions"][persona.profession]["memory"], ids)
        self.situation = Situation(game, atlas, persona, self.memory.values, journal, knowledge, commons)
        self._scout = Scout(self.situation)
        self.client = Client(self.situation)
        self.walker = Walker(self.situation, self.client)
        leanings = Leanings(program.preferences(persona.id), self.situation)
        self.counsel = Counsel(self.situation, self.client)
        self.planner = Planner(
            program.rules(persona.profession), self.situation, self.memory, dice, self.counsel, leanings
        )
        self._chores = Chores(self.situation, self.client)
        self.explainer = Explainer(self.planner, self.situation)
        self.explains, self.explain_every_ms = explain, 30_000
        self.outcomes_met: set[tuple[str, int, str]] = set()  # the file and line of a wait, and the message
        self._explained_ms = self._sample_ms = 0
        self._was_dead = False
        self.asked_to_pause = self.is_paused = False  # it pauses between two procedures
        self.explains_changes = True
        self._skip_ticks = skip_ticks
        self._life: Doing | None = None
        self._unreviewed = True  # something has happened since the planner last looked
        self._decided_ms = -1
        self._last_rule: str | None = None
        self.situation.beliefs.subscribe(events.Entered, self._entered)
        self.situation.beliefs.subscribe(events.Disconnected, self._disconnected)

    def step(self, now_ms: int, happened: Iterable[events.Event]) -> tuple[list[commands.Command], int]:
        """The commands to send, and when to call again if no event comes first. Calling early does no harm."""
        situation = self.situation
        if now_ms > self._sample_ms:
            self._sample_until(now_ms)
        situation.now_ms = now_ms
        apply = situation.beliefs.apply
        for event in happened:
            apply(event)
            self._unreviewed = True
        if situation.me.dead != self._was_dead:
            self._was_dead = situation.me.dead
            if self._was_dead:
                self._scout.note(DANGER)
            situation.record("died" if self._was_dead else "resurrected", at=[situation.me.x, situation.me.y])
        if now_ms >= self.counsel.due_ms:
            self.counsel.expire()
        wake_ms = NEVER if self._life is None else next(self._life)
        sent, self.client.outbox = self.client.outbox, []
        return sent, wake_ms if wake_ms < self.counsel.due_ms else self.counsel.due_ms

    @property
    def doing(self) -> str:
        """The rule being followed."""
        return self._last_rule or ""

    @property
    def is_settled(self) -> bool:
        """Whether it is in the world and has looked around, so that its beliefs mean something."""
        return self._last_rule is not None

    def stop(self, now_ms: int) -> list[commands.Command]:
        """Ends the run. The commands close whatever was open."""
        self._sample_until(now_ms)
        self.situation.now_ms = now_ms
        self._abandon()
        self._record_state("stopped")
        return self.step(now_ms, ())[0]

    def start_over(self) -> None:
        """After a fault in the engine itself, which has ended whatever was under way."""
        self._abandon()
        self._life = self._live()

    def take_over_from(self, old: "Agent") -> list[events.Event]:
        """Takes its memory, and gives the events with which to carry on in its place, still logged in."""
        me, belongings = old.situation.me, old.situation.belongings
        self.memory.restore(old.memory.save())
        self.situation.belongings.balance = belongings.balance
        self.situation.beliefs.opening_balance = old.situation.beliefs.opening_balance
        self.situation.last_ran_ms.update(old.situation.last_ran_ms)
        self.counsel.asked = old.counsel.asked
        self._sample_ms, self._was_dead = old._sample_ms, old._was_dead
        if not old.situation.beliefs.in_world:
            return []
        self.client.outbox.append(commands.Resync())
        body = self.situation.game.character.ghost_bodies[0] if me.dead else self.situation.game.character.body
        worn = (events.Worn(each.serial, each.graphic, 0, each.layer, me.serial) for each in belongings.wearing())
        return [events.Entered(me.serial, body, me.x, me.y, me.z, me.facing), *worn]

    def _entered(self, event: events.Entered) -> None:
        if self.situation.commons:
            self.situation.commons.names_by_serial[event.serial] = self.situation.persona.name
        self._abandon()
        self._life = self._live()

    def _disconnected(self, event: events.Disconnected) -> None:
        self._abandon()
        self.client.outbox.clear()
        self.situation.record("disconnected", reason=event.reason)

    def _abandon(self) -> None:
        life, self._life, self._last_rule = self._life, None, None
        self.client.asleep_until_ms, self.is_paused = 0, False
        self.counsel.abandon(self.planner.standings)
        if self.situation.commons:
            self.situation.commons.release(self.situation.persona.name)
        if life is not None:
            life.close()

    def _live(self) -> Doing:
        situation = self.situation
        yield from self._chores.look_around()
        self._record_state("entered")
        while True:
            while self.asked_to_pause:
                self.is_paused = True
                yield second_from(situation.now_ms + 1)
            self.is_paused = False
            if situation.now_ms >= self._chores.pack_due_ms:
                yield from self._chores.reopen_pack()
                self._unreviewed = True
            yield from self.next_review(NEVER)
            self._unreviewed, self._decided_ms = False, situation.now_ms
            choice = self.planner.decide()
            self._record_decision(choice)
            if choice is not None:
                yield from self._carry_out(Run(self, choice, meanwhile=False))
                spent_ms = tick_from(max(situation.now_ms, self._decided_ms + 1)) - self._decided_ms
                self.planner.mix.spend(choice.standing.rule.activity, spent_ms)

    def next_review(self, limit_ms: int) -> Doing:
        """Waits for the next tick at which any condition could have changed, but not past a limit."""
        situation = self.situation
        began_ms = situation.now_ms
        due_ms = min(limit_ms, second_from(began_ms + 1) if self._skip_ticks else tick_from(began_ms + 1))
        while True:
            if self._unreviewed:
                due_ms = min(due_ms, tick_from(max(situation.now_ms, self._decided_ms + 1)))
            if situation.now_ms >= due_ms:
                self._unreviewed = False
                return
            yield due_ms

    def let_others_in(self, run: Run) -> Iterable[int]:
        """Raises Interrupted, or gives what may be done meanwhile."""
        situation = self.situation
        standing = self.planner.urgent(run.priority, not run.meanwhile)
        situation.event = run.choice.happening
        if standing is None:
            return self._chores.reopen_pack() if situation.now_ms >= self._chores.pack_due_ms else ()
        if not standing.rule.meanwhile:
            raise Interrupted
        hands_free = situation.beliefs.cursor is None and situation.beliefs.menu is None
        return self._meanwhile(self.planner.begin(standing), run) if hands_free else ()

    def _meanwhile(self, choice: Choice, work: Run) -> Doing:
        began_ms = self.situation.now_ms
        self.situation.record("meanwhile", rule=choice.standing.rule.name, **_answer_in(choice))
        yield from self._carry_out(Run(self, choice, meanwhile=True))
        yield from self.client.sleep_until(tick_from(began_ms + 1))
        self.situation.event = work.choice.happening

    def _carry_out(self, run: Run) -> Doing:
        choice, situation = run.choice, self.situation
        began_ms, ended = situation.now_ms, Ended("interrupted", "stopped")
        situation.event = choice.happening
        self.client.heard.clear()
        if not run.meanwhile:
            situation.belongings.pack_changes.clear()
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
            self._conclude(run, ended, began_ms)

    def _conclude(self, run: Run, ended: Ended, began_ms: int) -> None:
        choice, situation = run.choice, self.situation
        self.client.tidy()
        self._unreviewed = True
        situation.places.knowledge.age(situation.now_s())
        target = run.target if choice.procedure else None
        self.planner.conclude(choice, ended.result, target)
        if run.suggestion and not run.meanwhile and ended.result != "interrupted":
            self.planner.suggest(choice, *run.suggestion)
        if ended.reason in _SIGNS_OF_STALE_BELIEF:
            self._chores.suspect_pack()
        elif ended.reason == "blocked":
            self._scout.note(BLOCKED_WAY)
        elif ended.reason in _SIGNS_OF_MISSED_NEWS:
            self._chores.look_again()
        changes = {} if run.meanwhile else situation.belongings.pack_changes
        situation.record(
            "outcome",
            rule=choice.standing.rule.name,
            procedure=choice.procedure.id if choice.procedure else None,
            result=ended.result,
            reason=ended.reason,
            took_ms=situation.now_ms - began_ms,
            lingering_ms=run.lingering_ms,
            place=run.bound_for or (run.place.id if run.place else ""),
            load=run.load,
            at=[situation.me.x, situation.me.y],
            pack={item: change for item, change in changes.items() if item and change},
        )

    def _record_decision(self, choice: Choice | None) -> None:
        rule = choice.standing.rule if choice else None
        name, previous = rule.name if rule else "", self._last_rule
        self._last_rule = name
        if choice is None and previous == "":
            return
        why, now_ms = {}, self.situation.now_ms
        is_news = previous is None or (name != previous and self.explains_changes)
        if self.explains and (is_news or now_ms - self._explained_ms >= self.explain_every_ms):
            why, self._explained_ms = self.explainer.explain(choice), now_ms
        self.situation.record(
            "decision",
            rule=name or None,
            procedure=choice.procedure.id if choice and choice.procedure else None,
            activity=rule.activity if rule else "",
            suggested=bool(choice and choice.suggested),
            **why,
            **_answer_in(choice),
        )

    def _sample_until(self, now_ms: int) -> None:
        """Beliefs change only in a step, so they still are as they were at each sampling time since the last."""
        situation, me = self.situation, self.situation.me
        currency = situation.game.trade.currency
        while self._sample_ms < now_ms:
            if self.is_settled:
                situation.now_ms = self._sample_ms
                situation.record(
                    "state",
                    at=[me.x, me.y],
                    gold=situation.pack[currency],
                    banked=situation.bank[currency],
                    weight=[me.weight, me.max_weight],
                    hits=[me.hits, me.max_hits],
                    **({} if self._sample_ms % 60_000 else {"skills": self._skills()}),
                )
            self._sample_ms += SAMPLE_MS

    def _skills(self) -> Json:
        return {name: value for name, value in self.situation.skill.items() if value}

    def _record_state(self, kind: str) -> None:
        situation = self.situation
        currency = situation.game.trade.currency
        situation.record(
            kind,
            at=[situation.me.x, situation.me.y],
            gold=situation.pack[currency],
            banked=situation.bank[currency],
            banked_at_start=situation.beliefs.opening_balance or 0,
            skills=self._skills(),
            memory=self.memory.save(),
        )
