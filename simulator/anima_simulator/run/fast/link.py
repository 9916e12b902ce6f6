"""The network of a fast run. While the world repeats a character's work for it, the character is not woken."""

from anima_engine.agent.agent import Agent
from anima_engine.agent.core.attention import Attention
from anima_engine.base.digest import Digest
from anima_engine.protocol.commands import Command
from anima_engine.protocol.events import Event
from anima_simulator.run.fast.guide import WorldGuide
from anima_simulator.run.fast.stretches import Stretches
from anima_simulator.run.network import NetworkLink
from anima_simulator.world import World
from anima_simulator.world.core.entities import Player

_SAMPLE_MS = 20_000


class FastLink(NetworkLink):
    def __init__(self, seat: int, agent: Agent, world: World, player: Player, digest: Digest, every_tick: bool) -> None:
        super().__init__(seat, agent, world, player, digest, every_tick)
        agent.context[Attention].guide = WorldGuide(world, player)
        agent.reporter.sample_every_ms = _SAMPLE_MS
        self._is_held = False
        self._stretches = world.pipeline.overseers[player.serial] = Stretches(agent, world, self)

    def hold_back(self) -> list[Event]:
        """Keeps the character waiting, and gives what was on its way to it."""
        self._is_held = True
        events = [event for _, event in self._in_flight]
        self._in_flight.clear()
        return events

    def let_go(self, unread: list[Event]) -> None:
        self._is_held = False
        self._in_flight.extendleft((self._clock.now_ms, event) for event in reversed(unread))
        self._alarms.clear()
        self._news_ms = self._wanted_ms = self._clock.now_ms + self._down_ms
        self._set_alarm()

    def _set_alarm(self) -> None:
        if not self._is_held:
            super()._set_alarm()

    def _wake(self) -> None:
        if not self._is_held:
            super()._wake()

    def _hand_over(self, sent: list[Command]) -> None:
        self._stretches.note(sent)
        super()._hand_over(sent)
