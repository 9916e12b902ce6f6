"""Walks to a goal one accepted step at a time, and learns from the steps that are refused."""

from collections.abc import Callable, Generator

from anima_engine.agent import commands, events
from anima_engine.agent.client import Client
from anima_engine.agent.endings import Doing, Failed
from anima_engine.agent.situation import Situation
from anima_engine.terrain.pathfinding import Goal, Route, beside_if_taken
from anima_engine.terrain.tiles import OFFSETS

_SLICE_MS = 10
_MOST_ROUTES = 300
_REFUSAL_MEMORY_MS = 1_800_000
_REFUSALS_KEPT = 4_000
_CATCH_BREATH_MS = 2_000
_LONGEST_WALK_MS = 3_600_000


class Walker:
    def __init__(self, situation: Situation, client: Client) -> None:
        self._situation, self._client = situation, client
        self._me, self._ground = situation.me, situation.atlas.ground
        self._next_step_ms = 0
        self._reply: events.StepTaken | events.StepRefused | None = None
        self._refused_until: dict[tuple[int, int, int], int] = {}
        situation.beliefs.subscribe(events.StepTaken, self._note_reply)
        situation.beliefs.subscribe(events.StepRefused, self._note_reply)

    def _note_reply(self, reply: events.StepTaken | events.StepRefused) -> None:
        self._reply = reply

    def is_at(self, goal: Goal) -> bool:
        me = self._me
        return beside_if_taken(self._ground, goal, self._situation.beliefs.obstacles).holds(
            self._ground, me.x, me.y, me.z
        )

    def walk(self, goal: Goal, running: bool, between_steps: Callable[[], Doing]) -> Doing:
        deadline_ms = self._situation.now_ms + _LONGEST_WALK_MS
        for _ in range(_MOST_ROUTES):
            if self.is_at(goal):
                return
            route = yield from self._plan(goal)
            if not route:
                break
            yield from self._follow(route, running, between_steps)
            if self._situation.now_ms > deadline_ms:
                raise Failed("timeout")
        raise Failed("blocked")

    def _plan(self, goal: Goal) -> Generator[int, None, Route | None]:
        me, situation = self._me, self._situation
        self._refused_until = {step: ms for step, ms in self._refused_until.items() if ms > situation.now_ms}
        obstacles = dict(situation.beliefs.obstacles)
        search = situation.atlas.route((me.x, me.y, me.z), goal, obstacles, self._refused_until)
        while True:
            try:
                next(search)
            except StopIteration as finished:
                route: Route | None = finished.value
                return route
            yield from self._client.sleep_until(situation.now_ms + _SLICE_MS)

    def _follow(self, route: Route, running: bool, between_steps: Callable[[], Doing]) -> Doing:
        """Returns early as soon as the route no longer fits what is known."""
        me, obstacles = self._me, self._situation.beliefs.obstacles
        x, y = me.x, me.y
        for direction in route:
            yield from self._client.sleep_until(self._next_step_ms)
            yield from between_steps()
            if (me.x, me.y) != (x, y) or self._ground.step(x, y, me.z, direction, obstacles) is None:
                return
            if me.facing != direction and not (yield from self._step(direction, running)):
                return
            if (me.x, me.y) == (x, y) and not (yield from self._step(direction, running)):
                return
            x, y = x + OFFSETS[direction][0], y + OFFSETS[direction][1]

    def _step(self, direction: int, running: bool) -> Generator[int, None, bool]:
        me, client, movement = self._me, self._client, self._situation.game.movement
        yield from client.sleep_until(self._next_step_ms)
        running = running and me.weight <= me.max_weight
        takes_ms = movement.turn_ms if me.facing != direction else movement.run_ms if running else movement.walk_ms
        self._next_step_ms = self._situation.now_ms + takes_ms
        self._reply, start = None, (me.x, me.y)
        client.heard.difference_update(movement.messages.values())
        client.outbox.append(commands.Step(direction, running))
        if not (yield from client.watch_for(lambda: self._reply)):
            client.act(commands.Resync())
            yield from client.answer(events.Placed)
            return False
        if isinstance(self._reply, events.StepRefused):
            if not client.heard.isdisjoint(movement.messages.values()):
                yield from self._catch_breath()
            elif start == (me.x, me.y):
                self._learn(direction)
            return False
        return True

    def _catch_breath(self) -> Doing:
        me, movement = self._me, self._situation.game.movement
        step_cost = movement.overweight_cost + max(me.weight - me.max_weight, 0) // movement.stones_per_extra_cost
        if step_cost >= me.max_stamina:
            raise Failed("overweight")
        self._next_step_ms = self._situation.now_ms + _CATCH_BREATH_MS
        yield from self._client.watch_for(lambda: me.stamina > step_cost, 5 * _CATCH_BREATH_MS)

    def _learn(self, direction: int) -> None:
        x, y = self._me.x, self._me.y
        steps = [(x, y, direction)]
        if not direction & 1:
            # A straight step can only have been refused for its own tile. That rules out every step onto it,
            # and every diagonal that brushes it.
            x, y = x + OFFSETS[direction][0], y + OFFSETS[direction][1]
            for way, (dx, dy) in enumerate(OFFSETS):
                steps.append((x - dx, y - dy, way))
                steps += [(x - dx, y, way), (x, y - dy, way)] if way & 1 else []
        self._refused_until.update(dict.fromkeys(steps, self._situation.now_ms + _REFUSAL_MEMORY_MS))
        for step in list(self._refused_until)[:-_REFUSALS_KEPT]:
            del self._refused_until[step]
