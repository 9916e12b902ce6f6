"""Walks to a goal one accepted step at a time, and learns from the steps that are refused."""

from collections.abc import Callable, Generator, Iterable

from anima_engine.agent.core.attention import Attention
from anima_engine.agent.core.outcomes import Coroutine, Failed
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.core.walking.beaten_paths import Journey
from anima_engine.agent.core.walking.gates_and_teleporters import steps_onto, use_gate
from anima_engine.agent.core.walking.strides import Strider
from anima_engine.base.geometry import FACET_STRIDE, OFFSETS, distance_to
from anima_engine.navigation.fields import Way
from anima_engine.navigation.links import Hop
from anima_engine.navigation.pathfinding import Goal, Route, beside_if_taken
from anima_engine.navigation.router import Hindrances, Leg
from anima_engine.protocol import commands, events

_SLICE_MS = 10
_NO_WAY = "the map shows no way there"
_NO_ANSWER = "the server does not answer its steps"
_MOST_SETBACKS = 300
_REFUSAL_MEMORY_MS = 1_800_000
_REFUSALS_KEPT = 4_000
_CATCH_BREATH_MS = 15_000
_WINDED = 5  # with no more than this part of its stamina, it walks
_DOOR_RETRY_MS = 10_000
_LONGEST_WALK_MS = 3_600_000
_FAR_TILES = 12
_STEPS = [[commands.Step(direction, running) for direction in range(8)] for running in (False, True)]
Checkpoint = Callable[[], Iterable[int]]
BeforeAHop = Callable[[Hop], Iterable[int]] | None


class Walker(State):
    strides: bool = for_the_run(False)  # whether it may take several steps with one command
    is_chasing: bool = for_the_run(False)  # then every step is a time to think again
    # So far: time spent on steps that were not taken, and walks given up. And the latest cause of either.
    stalled_ms: int = for_the_run(0)
    walks_failed: int = for_the_run(0)
    trouble: str = for_the_run(_NO_WAY)
    _reply: object = for_the_run(None)
    _door_tried: tuple[tuple[int, int], int] = for_the_run(((0, 0), 0))
    _refused_until: dict[tuple[int, int, int], int] = for_the_run({})
    _closed_until: dict[Way, int] = for_the_run({})

    def read_plan(self) -> None:
        self._client, self._strider = self.context[PacedClient], self.context[Strider]
        self._me, self._ground = self.context.me, self.context.atlas.ground

    @on(events.StepTaken, events.StepRefused)
    def _note_reply(self, reply: events.StepTaken | events.StepRefused) -> None:
        self._reply = reply

    def _forget_reply(self) -> None:
        self._reply = None

    def is_at(self, goal: Goal) -> bool:
        me = self._me
        if me.dead and self.context.beliefs.offered_life():
            return True  # this is as far as a ghost gets
        gap = distance_to(goal.area, me.x, me.y)
        if gap != 1:
            return gap == 0 and goal.holds(self._ground, me.x, me.y, me.z)
        return beside_if_taken(self._ground, goal, self.context.beliefs.obstacles).holds(self._ground, me.x, me.y, me.z)

    def walk(self, goal: Goal, running: bool, between_steps: Checkpoint, before_a_hop: BeforeAHop = None) -> Coroutine:
        try:
            yield from self._walk(goal, running, between_steps, before_a_hop)
        except Failed as failure:
            self.walks_failed += 1
            west, north, east, south = goal.area
            raise Failed(
                failure.reason, f"a way to {(west + east) // 2 % FACET_STRIDE},{(north + south) // 2}", self.trouble
            ) from None

    def _walk(self, goal: Goal, running: bool, between_steps: Checkpoint, before_a_hop: BeforeAHop) -> Coroutine:
        began_ms, leg = self.context.now_ms, Leg()
        setbacks = 0
        self.context.places.set_speed(self._speed())
        journey = self._journey(goal, running)
        while setbacks < _MOST_SETBACKS:
            if self.is_at(goal):
                return journey.arrive() if journey else None
            if journey and (yield from self._leap(journey, running, between_steps)):
                continue
            leg = yield from self._plan(goal, leg.ahead)
            if leg.is_dead_end and self._doubt_what_was_met_before(began_ms):
                leg = yield from self._plan(goal, ())
            if leg.is_dead_end:
                self.trouble = self.trouble if setbacks else _NO_WAY
                break
            yield from self._follow(leg.steps, running, between_steps)
            followed = (self._me.x, self._me.y) == leg.end[:2]
            setbacks += not (followed and leg.ahead)
            self.trouble = _NO_WAY if followed else self.trouble
            if followed and leg.hop and before_a_hop:
                yield from before_a_hop(leg.hop)
            if followed and leg.hop and leg.way and not (yield from self._hop(leg.hop, between_steps)):
                self.trouble = f"the {leg.hop.kind} `{leg.hop.link}` took it nowhere"
                self._closed_until[leg.way] = self.context.now_ms + _REFUSAL_MEMORY_MS
            if journey:
                journey.end_a_stage(leg.steps, followed and self._is_at_ease(running))
            if self.context.now_ms > began_ms + _LONGEST_WALK_MS:
                self.trouble = "it had not arrived after an hour"
                raise Failed("timeout")
        raise Failed("blocked")

    def _journey(self, goal: Goal, running: bool) -> Journey | None:
        guide, is_far = self.context[Attention].guide, distance_to(goal.area, self._me.x, self._me.y) > _FAR_TILES
        return Journey(self.context, guide, goal, running) if guide and is_far and not self.is_chasing else None

    def _is_at_ease(self, running: bool) -> bool:
        return self.strides and self._strider.is_fit() and self._may_run(running) == running

    def _leap(self, journey: Journey, running: bool, between_steps: Checkpoint) -> Generator[int, None, bool]:
        attention = self.context[Attention]
        glances = attention.glances
        yield from between_steps()
        is_free = attention.glances == glances and not self._strider.keeps_company()
        if is_free and self._is_at_ease(running) and (yield from journey.leap()):
            return True
        journey.begin_a_stage()
        return False

    def _speed(self) -> int:
        animals = self.context.game.animals
        return animals.faster if animals and self.context.beliefs.is_riding else 1

    def _hop(self, hop: Hop, between_steps: Checkpoint) -> Generator[int, None, bool]:
        me, client = self._me, self._client

        def is_across() -> bool:
            return me.distance(*hop.end[:2]) < me.distance(*hop.start[:2])

        if hop.item:
            yield from use_gate(self.context, client, hop)
        else:
            yield from self._follow(steps_onto(self._ground, (me.x, me.y, me.z), hop.area), False, between_steps)
        arrived = yield from client.watch_for(is_across)
        client.tidy()
        return arrived

    def amble(self, x: int, y: int, between_steps: Checkpoint) -> Coroutine:
        """Towards a tile by the straight way, and only as far as that is clear. It needs no search."""
        dx, dy = x - self._me.x, y - self._me.y
        diagonal = min(abs(dx), abs(dy))
        sign_x, sign_y = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
        legs = ((sign_x, sign_y), diagonal), ((sign_x, 0), abs(dx) - diagonal), ((0, sign_y), abs(dy) - diagonal)
        return self._follow(
            tuple(OFFSETS.index(way) for way, tiles in legs for _ in range(tiles)), False, between_steps
        )

    def _doubt_what_was_met_before(self, time_ms: int) -> bool:
        """Whatever shuts off every way may have been moved since it was met."""
        known = len(self._refused_until) + len(self._closed_until)
        self._forget_what_ends_before(time_ms + _REFUSAL_MEMORY_MS)
        return len(self._refused_until) + len(self._closed_until) < known

    def _forget_what_ends_before(self, time_ms: int) -> None:
        self._refused_until = {step: ms for step, ms in self._refused_until.items() if ms >= time_ms}
        self._closed_until = {way: ms for way, ms in self._closed_until.items() if ms >= time_ms}

    def _plan(self, goal: Goal, ahead: tuple[int, ...]) -> Generator[int, None, Leg]:
        me, context = self._me, self.context
        self._forget_what_ends_before(context.now_ms + 1)
        dangers = context.places.fears.spots()
        known = Hindrances(dict(context.beliefs.obstacles), self._refused_until, dangers, self._closed_until)
        if context[Attention].guide and (open_leg := context.places.router.open_leg((me.x, me.y, me.z), goal, known)):
            return open_leg
        planning = context.places.router.leg((me.x, me.y, me.z), goal, known, ahead)
        while True:
            try:
                next(planning)
            except StopIteration as planned:
                leg: Leg = planned.value
                self._closed_until.update(dict.fromkeys(leg.closed, context.now_ms + _REFUSAL_MEMORY_MS))
                return leg
            yield from self._client.sleep_until(context.now_ms + _SLICE_MS)

    def _follow(self, route: Route, running: bool, between_steps: Checkpoint) -> Coroutine:
        """Returns early as soon as the route no longer fits what is known."""
        context, me = self.context, self._me
        client, attention = self._client, context[Attention]
        movement, obstacles = context.game.movement, context.beliefs.obstacles
        x, y = me.x, me.y
        speed = self._speed()
        done = 0
        while done < len(route):
            glances = attention.glances
            yield from between_steps()
            may_stride, is_watchful = self.strides and (me.x, me.y) == (x, y), attention.glances != glances
            if may_stride and (stride := self._strider.clear_way(route[done:], is_watchful, self.is_chasing)):
                try:
                    steps = yield from self._strider.take(stride, self._may_run(running))
                except Failed:
                    self.trouble = _NO_ANSWER
                    raise
                if steps is None:
                    return
                x, y = me.x, me.y
                done = done + steps
                continue
            direction, done = route[done], done + 1
            if me.x != x or me.y != y or self._ground.step(x, y, me.z, direction, obstacles) is None:
                return
            while me.x == x and me.y == y:  # a step in a new direction only turns
                hurried = self._may_run(running)
                takes_ms = (movement.run_ms if hurried else movement.walk_ms) // speed
                self._forget_reply()
                client.outbox.append(_STEPS[hurried][direction])
                sent_ms = context.now_ms
                yield from client.sleep_until(sent_ms + (takes_ms if me.facing == direction else movement.turn_ms))
                if not isinstance(self._reply, events.StepTaken):
                    taken = False
                    try:
                        taken = yield from self._taken_after_all(direction, x, y)
                    finally:
                        self.stalled_ms += 0 if taken else context.now_ms - sent_ms
                    if not taken:
                        return
            x, y = x + OFFSETS[direction][0], y + OFFSETS[direction][1]

    def _may_run(self, running: bool) -> bool:
        me = self._me
        return running and me.weight <= me.max_weight and me.stamina > me.max_stamina // _WINDED

    def _taken_after_all(self, direction: int, x: int, y: int) -> Generator[int, None, bool]:
        """Deals with a step whose answer is late, missing or a refusal."""
        me, client = self._me, self._client
        if not (yield from client.watch_for(lambda: self._reply)):
            self.trouble = _NO_ANSWER
            client.act(commands.Resync())
            yield from client.answer(events.Placed)
        elif isinstance(self._reply, events.StepRefused):
            if complaints := client.heard.intersection(self.context.game.movement.messages.values()):
                client.heard -= complaints
                if self.context.game.movement.messages["too_heavy"] in complaints:
                    self.context.beliefs.learn_the_carry_limit()
                load = f"{me.weight} stones of at most {me.max_weight}"
                self.trouble = f"the server says `{min(complaints)}`, and it carries {load}"
                yield from self._catch_breath()
            elif (x, y) == (me.x, me.y) and not self._reply.out_of_step and not (yield from self._try_door(direction)):
                self.trouble = "the server refuses steps that the map allows"
                self._learn(direction)
        return isinstance(self._reply, events.StepTaken)

    def _try_door(self, direction: int) -> Generator[int, None, bool]:
        """Whatever the server has put on the tile ahead may be a door. That is tried once."""
        context, client = self.context, self._client
        ahead = self._me.x + OFFSETS[direction][0], self._me.y + OFFSETS[direction][1]
        tried, tried_ms = self._door_tried
        if tried == ahead and context.now_ms - tried_ms < _DOOR_RETRY_MS:
            return False
        things = [thing for thing in context.beliefs.on_ground.values() if (thing.x, thing.y) == ahead]
        if not things and ahead not in context.beliefs.doorways:
            return False
        self._door_tried = ahead, context.now_ms
        if not all(map(context.beliefs.is_open_door, things)):  # or someone else has just opened it
            client.outbox.append(commands.OpenDoor())
        yield from client.sleep_until(context.now_ms + client.pace_ms)
        return True

    def _catch_breath(self) -> Coroutine:
        me, movement = self._me, self.context.game.movement
        step_cost = movement.overweight_cost + max(me.weight - me.max_weight, 0) // movement.stones_per_extra_cost
        if me.weight <= me.max_weight:  # only tired, and perhaps chased: it goes on as soon as it can
            yield from self._client.watch_for(lambda: me.stamina > 0, _CATCH_BREATH_MS)
            return
        if step_cost >= me.max_stamina:
            self.context.beliefs.is_pinned = True
            raise Failed("overweight")
        has_breath = yield from self._client.watch_for(lambda: me.stamina > step_cost, _CATCH_BREATH_MS)
        self.context.beliefs.is_pinned = not has_breath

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
        self._refused_until.update(dict.fromkeys(steps, self.context.now_ms + _REFUSAL_MEMORY_MS))
        for step in list(self._refused_until)[:-_REFUSALS_KEPT]:
            del self._refused_until[step]
