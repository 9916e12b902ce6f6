"""A scenario's `players`: each is one more client of the world, which carries out its steps once."""

from collections.abc import Callable, Mapping
from dataclasses import fields

from msgspec.structs import replace

from anima_engine.agent.agent import Agent
from anima_engine.agent.core.clock import Clock
from anima_engine.agent.core.interpreter.verb_spec import VERBS
from anima_engine.agent.core.speech_limit import SpeechLimit
from anima_engine.agent.core.verbs import Thing
from anima_engine.agent.features.debts import Debts
from anima_engine.agent.features.scripted_players import Puppet
from anima_engine.agent.program import Program, Role
from anima_engine.base.digest import Digest
from anima_engine.base.ticks import TICK_MS
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.journal.wording import failure_in_words
from anima_engine.plan.behaviour import Rule, Source
from anima_engine.plan.scenario import PLAYERS_STEPS, ScriptedPlayer
from anima_engine.protocol import commands, events
from anima_simulator.run.network import NetworkLink
from anima_simulator.run.simulation import Simulation
from anima_simulator.run.transcript import Transcript
from anima_simulator.world.core.entities import ItemStack, Player

_FIRST_SEAT = 1_000  # after every character's
_PRIORITY = 5


class _Client(Agent):
    """Its steps go on from where they were when it logs in again."""

    def _entered(self, event: events.Entered) -> None:
        if not self.has_arrived:
            super()._entered(event)

    def _disconnected(self, event: events.Disconnected) -> None:
        self.client.outbox.clear()


def _role(simulation: Simulation, written: ScriptedPlayer) -> Role:
    """It has the character's params and memories, which a procedure may need, but none of its rules or habits."""
    plan, lead = simulation.program.plan, simulation.agents[0].context.persona
    steps, source = written.steps, written.steps.source
    never = Rule(PLAYERS_STEPS, _PRIORITY, "", None, None, "", {}, None, "never", 0, 0, 0, False, False, False, source)
    profession = replace(plan.professions[lead.profession], rules=[never])
    procedures = {**plan.procedures, PLAYERS_STEPS: steps}
    program = Program(replace(plan, professions={PLAYERS_STEPS: profession}, procedures=procedures))
    program.game = simulation.program.game
    persona = type(lead)(
        PLAYERS_STEPS, written.name, PLAYERS_STEPS, None, None, {}, lead.stretch_ms, {}, {}, (), [], False, False,
        lead.params, {},
    )  # fmt: skip
    return Role(program, persona, simulation.atlas)


class Performer:
    def __init__(self, simulation: Simulation, written: ScriptedPlayer, number: int, transcript: Transcript) -> None:
        self._simulation, self._transcript = simulation, transcript
        self.written, self._world = written, simulation.world
        world, lead = simulation.world, simulation.players[0]
        self.player = world.create_player(written.name, world.game.character.stats, {}, (lead.x, lead.y, lead.z))
        self.agent = _Client(_role(simulation, written), world.rng(f"scripted/{number}"), self._note)
        self.agent.context[Clock].set(simulation.beginning)
        self.agent.context[Debts].is_bound = False
        self.agent.context[SpeechLimit].applies = False
        self._link = NetworkLink(_FIRST_SEAT + number, self.agent, world, self.player, Digest(), False)
        self._puppet = self.agent.context[Puppet]
        self._puppet.go_away = self._go_away
        self._people: dict[int, Thing] = {}
        self.on_mishap: Callable[[Source, str], None] = lambda step, message: None
        self.on_arrival: Callable[[records.Arrived], None] = lambda record: None
        self.is_done = not written.steps.steps
        self.agent.context.beliefs.subscribe(events.MobileSeen, self._recognise)
        world.trade_windows.about_to_agree.connect(self._snatch_back)
        world.prompts.has_no_model.connect(self._has_no_model)
        transcript.labels[self.player.serial] = written.id

    def enter(self, people: Mapping[str, Player]) -> None:
        """`people` is everyone in the scenario, by what they are called in lower case."""
        self._people = {each.serial: Thing(each.serial, "", each.body, name=each.name) for each in people.values()}
        self._people[self.player.serial] = self.agent.context.me
        if self.written.arrives_ms:
            self._transcript.note(f"{self._transcript.called(self.player)} logs in.")
        self._link.log_in()
        self._begin({name: self._people[people[name.casefold()].serial] for name in self.written.steps.takes})

    def _begin(self, people: dict[str, Thing]) -> None:
        if not all(each.has_arrived for each in (self.agent, self._simulation.agents[0])):
            self._world.clock.after(TICK_MS, self._begin, people)
            return
        planner = self.agent.planner
        planner.suggest(planner.rule_states[0].choice(None, None), self.agent.program.procedure(PLAYERS_STEPS), people)

    def _recognise(self, seen: events.MobileSeen) -> None:
        """A name in the steps means the same person each time that they come into sight."""
        mobiles = self.agent.context.beliefs.mobiles
        if (known := self._people.get(seen.serial)) and (fresh := mobiles.get(seen.serial)):
            for field in fields(Thing):
                setattr(known, field.name, getattr(fresh, field.name))
            mobiles[seen.serial] = known

    def _note(self, record: Record) -> None:
        if isinstance(record, records.Arrived):
            self.on_arrival(record)
        elif isinstance(record, records.Problem) and record.code == "condition-failed":
            self._fail(self.agent.step_under_way, record.message)
        elif isinstance(record, records.Outcome):
            self.is_done, run = True, self.agent.last_run
            if failure := record.failure if record.result == "failed" else None:
                self._fail(Source(failure.file, failure.line, 1), failure_in_words(failure))
            elif record.result != "succeeded" and run and run.step:
                self._fail(run.step, f"`{run.step.text}` ended as `{record.result}`, so no further step was taken.")

    def _has_no_model(self, player: Player, what: str) -> None:
        if player is self.player:
            self._fail(self.agent.step_under_way, f"The simulator does not know about {what}.")

    def _fail(self, step: Source | None, why: str) -> None:
        message = f"A step of the player {self.written.id} failed: {why}"
        self.on_mishap(step or self.written.steps.source, message)
        self._transcript.note(message)

    def progress(self) -> str:
        """Where it is, and how far it has got."""
        step, player = self.agent.step_under_way, self.player
        where = f"at {player.x},{player.y}" if player.online else "not logged in"
        if step:
            return f"{where}, and has come to the step `{step.text}` ({step.file}:{step.line})"
        return f"{where}, and has {'no steps left' if self.is_done else 'not begun'}"

    def unfinished(self) -> tuple[Source, str] | None:
        """At the end of a scenario. A last step that only passes the time may be cut short."""
        steps = self.written.steps.steps
        if self.is_done:
            return None
        step = self.agent.step_under_way or steps[0].source
        syntax = VERBS[steps[-1].verb].syntax
        if step.span == steps[-1].source.span and syntax.endswith(("wait {time:duration}", " for {time:duration}")):
            return None
        advice = "Make `lasts` longer, or see below what they were waiting for."
        return step, f"The scenario ended while the player {self.written.id} was still at `{step.text}`. {advice}"

    def _go_away(self, time_ms: int, name: str | None) -> None:
        self._world.clock.after(0, self._link.log_out)
        self._transcript.note(f"{self._transcript.called(self.player)} logs out.")
        self._world.clock.after(time_ms + self._world.game.server.lag_ms, self._come_back, name or self.player.name)

    def _come_back(self, name: str) -> None:
        self.player.name = name
        self._transcript.note(f"{self._transcript.called(self.player)} logs in.")
        self._link.log_in()

    def _snatch_back(self, cheat: Player, box: ItemStack) -> None:
        """With the luck to do it while the other side's tick is on its way, which no script could time."""
        if cheat is not self.player or self._puppet.leaves is None:
            return
        world, leaves = self._world, self._puppet.leaves
        self._puppet.leaves = None
        for pile in list(box.contents.values()):
            amount, leaves = pile.amount - leaves, max(leaves - pile.amount, 0)
            if amount > 0:
                cheat.next_action_ms = 0
                world.handle(cheat, commands.Lift(pile.serial, amount))
                world.handle(cheat, commands.DropIn(pile.serial, cheat.pack.serial))
        self._transcript.note(f"{self._transcript.called(cheat)} snatches the offer back.")
        world.clock.after(0, world.handle, cheat, commands.AcceptTrade(box.serial))
