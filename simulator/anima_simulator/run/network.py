"""The network between one agent and the simulated world."""

from collections import deque
from collections.abc import Callable

from anima_engine.agent.agent import Agent
from anima_engine.base.digest import Digest
from anima_engine.base.rng import Rng
from anima_engine.base.ticks import NEVER, tick_from
from anima_engine.protocol.commands import Ask, Command
from anima_engine.protocol.events import LOGGED_OUT, Answered, Disconnected, Event
from anima_simulator.run.model_answers import Answerer, no_model
from anima_simulator.world import World
from anima_simulator.world.core.entities import Player

_OFFLINE_MS = (5_000, 60_000)


class NetworkLink:
    def __init__(self, seat: int, agent: Agent, world: World, player: Player, digest: Digest, every_tick: bool) -> None:
        self._seat = seat
        self._world = world
        self._player = player
        self._clock = world.clock
        self._digest = digest
        self._every_tick = every_tick
        lag_ms = max(world.game.server.lag_ms, 2)
        self._up_ms, self._down_ms = lag_ms // 2, lag_ms - lag_ms // 2
        self.serve(agent)
        self._alarms: set[int] = set()
        self.loses_next_answer = self.is_cut = False
        self.is_wanted = True
        self.answerer: Answerer = no_model
        self._extra_ms: Callable[[], int] | None = None
        self._clear_up_ms = self._clear_down_ms = 0  # nothing arrives before these, so that nothing overtakes
        self._burst_ms = -1
        self._rng = world.rng(f"link/{seat}")

    def serve(self, agent: Agent) -> None:
        """From now on. What was on its way to another is lost."""
        self._agent, self.step = agent, agent.step
        self._in_flight: deque[tuple[int, Event]] = deque()
        self._wanted_ms = NEVER  # when the agent next has something to do
        self._news_ms = self._own_ms = NEVER  # when an event is to wake it, and when it has asked to be woken
        self._wake_ms_for = agent.client.wake_ms_for

    def log_in(self) -> None:
        self.is_cut = False
        if self.is_wanted and not self._player.online and not self._agent.is_done:
            self._world.enter(self._player, self.deliver)

    def log_out(self) -> None:
        self._world.throw_out(self._player, LOGGED_OUT)

    def lag(self, ms: int, rng: Rng) -> None:
        self._extra_ms = lambda: rng.between(ms // 4, ms * 3 // 4)

    def hold(self, ms: int) -> None:
        self._extra_ms = self._extra_ms or int
        self._clear_up_ms = max(self._clear_up_ms, self._clock.now_ms + ms)
        self._clear_down_ms = max(self._clear_down_ms, self._clock.now_ms + ms)

    def deliver(self, event: Event) -> None:
        arrival_ms = self._clock.now_ms + self._down_ms
        if self._extra_ms:
            if self._burst_ms != self._clock.now_ms:  # what is sent together travels together
                self._burst_ms = self._clock.now_ms
                self._clear_down_ms = max(self._clear_down_ms, arrival_ms + self._extra_ms())
            arrival_ms = max(self._clear_down_ms, arrival_ms)
        if type(event) is Disconnected and event.reason != LOGGED_OUT:
            self.is_cut = True
            self._clock.after(self._rng.between(*_OFFLINE_MS), self.log_in)
        self._in_flight.append((arrival_ms, event))
        if arrival_ms < self._news_ms and (wake_ms := self._wake_ms_for(event, arrival_ms)) < self._news_ms:
            self._news_ms = wake_ms
            if wake_ms < self._wanted_ms:
                self._wanted_ms = wake_ms
                self._set_alarm()

    def _set_alarm(self) -> None:
        time_ms = self._wanted_ms
        if time_ms not in self._alarms and time_ms != NEVER:
            self._alarms.add(time_ms)
            self._clock.wake(time_ms, self._seat, self._wake)

    def _wake(self) -> None:
        now_ms, in_flight = self._clock.now_ms, self._in_flight
        self._alarms.discard(now_ms)
        if now_ms < self._wanted_ms:  # a timeout for something that has since been answered
            return
        # What could wait comes with the next news, or as it looks round. An idle tick must change nothing.
        looks = now_ms >= self._news_ms or (now_ms == self._own_ms and now_ms % 1_000 == 0)
        arrived = self._arrivals(now_ms) if looks else []
        sent, self._own_ms = self.step(now_ms, arrived)
        if arrived or sent:
            self._digest.add(now_ms, self._seat, arrived, sent)
        if self._agent.is_done and self._player.online:
            self.log_out()
        self._news_ms = NEVER
        for arrival_ms, event in in_flight:
            self._news_ms = min(self._news_ms, self._wake_ms_for(event, max(arrival_ms, now_ms)))
        wake_ms = min(self._own_ms, self._news_ms)
        self._wanted_ms = min(wake_ms, tick_from(now_ms + 1)) if self._every_tick else wake_ms
        up_ms = self._up_ms
        if sent:
            if self._extra_ms:
                self._clear_up_ms = max(self._clear_up_ms, now_ms + up_ms + self._extra_ms())
                up_ms = self._clear_up_ms - now_ms
            self._clock.after(up_ms, self._hand_over, sent)
        if not sent or self._wanted_ms <= now_ms + up_ms:  # else an answer will probably come first
            self._set_alarm()

    def _arrivals(self, now_ms: int) -> list[Event]:
        arrived, in_flight = [], self._in_flight
        while in_flight and in_flight[0][0] <= now_ms:
            arrived.append(in_flight.popleft()[1])
        return arrived

    def _hand_over(self, sent: list[Command]) -> None:
        for command in sent:
            if type(command) is Ask:
                text, took_ms = self.answerer(command, self._clock.now_ms)
                self._clock.after(took_ms, self.deliver, Answered(command.id, text))
            elif self.loses_next_answer:
                self.loses_next_answer = False
                with self._player.untold():
                    self._world.handle(self._player, command)
            else:
                self._world.handle(self._player, command)
        self._set_alarm()
