"""Anima stops and starts again in mid-scenario, while the world goes on."""

import json
from collections.abc import Callable, Iterable
from functools import partial

from anima_engine.agent.agent import Agent
from anima_engine.agent.core.places.shared_knowledge import Finding, SharedKnowledge
from anima_engine.agent.core.population_registry import PopulationRegistry
from anima_engine.agent.features.control_flow import Waits
from anima_engine.agent.features.debts import Debts
from anima_engine.base.ticks import NEVER, TICK_MS
from anima_engine.game.calendar import A_MONDAY_S
from anima_engine.protocol import commands, events
from anima_simulator.run.simulation import Simulation

_DOWN_MS = 2_000
_BETWEEN_SAVES_MS = 4_000  # a population saves each member every three seconds, and the store writes each second
_LEAVING_MS = 120_000  # the usual `leave_seconds`


class Restarts:
    """It stands in for the store, and saves when a live run would."""

    def __init__(
        self, simulation: Simulation, new_registry: Callable[[], PopulationRegistry | None], note: Callable[[str], None]
    ) -> None:
        self._simulation, self._world = simulation, simulation.world
        self._new_registry, self._note = new_registry, note
        self._seats = range(len(simulation.agents))
        self._stored: dict[int, str] = {}  # by seat, as JSON
        self._stops = 0  # a stop that was making for safety is over once another has begun
        self._is_down = False
        self._watch()
        self._save_now_and_then()

    def _watch(self) -> None:
        for seat, link in enumerate(self._simulation.links):
            link.step = partial(self._step, seat)

    def _step(self, seat: int, now_ms: int, happened: Iterable[events.Event]) -> tuple[list[commands.Command], int]:
        agent = self._simulation.agents[seat]
        sent, wake_ms = agent.step(now_ms, happened)
        if agent.context[Debts].must_save or any(isinstance(each, commands.AcceptTrade) for each in sent):
            agent.context[Debts].must_save = False
            self._save(seat)
        return sent, wake_ms

    def _save_now_and_then(self) -> None:
        for seat in () if self._is_down else self._seats:
            self._save(seat)
        self._world.clock.after(_BETWEEN_SAVES_MS, self._save_now_and_then)

    def _save(self, seat: int) -> None:
        agent = self._simulation.agents[seat]
        findings = list(agent.context.places.knowledge.findings.values())
        self._stored[seat] = json.dumps([agent.save(A_MONDAY_S), findings])

    def stop(self) -> None:
        """As with Ctrl-C: whoever has a rule for it first makes for safety."""
        if not self._is_down:
            self._stops += 1
            for link in self._simulation.links:
                link.deliver(events.Stopping(hurried=True))
            clock = self._world.clock
            delay_ms = self._world.game.server.lag_ms + TICK_MS
            clock.after(delay_ms, self._stop_once_safe, self._stops, clock.now_ms + _LEAVING_MS, True)

    def _stop_once_safe(self, stop: int, deadline_ms: int, is_first_look: bool) -> None:
        if stop != self._stops:
            return
        clock, online = self._world.clock, [each for each in self._simulation.agents if each.has_arrived]
        if is_first_look:
            may_go = not any(each.planner.has_a_last_errand() for each in online)
        else:
            may_go = all(each.is_paused for each in online)
        if may_go or clock.now_ms >= deadline_ms:
            self._note("Anima is stopped, and started again.")
            self._go_down(saves=True)
        else:
            clock.after(TICK_MS, self._stop_once_safe, stop, deadline_ms, False)

    def crash(self) -> None:
        if not self._is_down:
            self._stops += 1
            self._note("Anima crashes, and is started again.")
            self._go_down(saves=False)

    def _go_down(self, saves: bool) -> None:
        self._is_down, clock = True, self._world.clock
        for seat, (agent, link) in enumerate(zip(self._simulation.agents, self._simulation.links, strict=True)):
            link.step, link.is_wanted = lambda now_ms, happened: ([], NEVER), False
            if agent.context.beliefs.in_world:
                agent.take_in(clock.now_ms, [events.Disconnected(events.LOGGED_OUT)])
            if saves:
                self._save(seat)
        clock.after(self._world.game.server.lag_ms, self._hang_up)  # what it has sent still arrives
        clock.after(self._world.game.server.lag_ms + _DOWN_MS, self._start)

    def _hang_up(self) -> None:
        """A server leaves the body standing."""
        for player in self._simulation.players:
            if player.online:
                self._world.leave(player)
                self._world.visibility.add(player)

    def _start(self) -> None:
        simulation, registry = self._simulation, self._new_registry()
        for seat, (old, player) in enumerate(zip(simulation.agents, simulation.players, strict=True)):
            self._take_over(seat, old, registry)
            if self._world.visibility.holds(player):
                self._world.visibility.remove(player)
            player.go_offline()
        self._is_down = False
        self._watch()
        for link in simulation.links:
            link.is_wanted = True
            link.log_in()

    def _take_over(self, seat: int, old: Agent, registry: PopulationRegistry | None) -> None:
        simulation = self._simulation
        saved, findings = json.loads(self._stored[seat])
        knowledge = SharedKnowledge(simulation.program.game, simulation.atlas.places)
        knowledge.merge([Finding(*each) for each in findings], self._world.clock.now_ms // 1000)
        agent = simulation.renew(seat, knowledge, registry)
        agent.restore(saved, A_MONDAY_S)
        agent.context[Waits].outcomes_met = old.context[Waits].outcomes_met  # only for the report of what was tried
