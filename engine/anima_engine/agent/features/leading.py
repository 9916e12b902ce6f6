"""Going to a place together, at the pace of the slowest."""

from collections import deque
from collections.abc import Callable, Iterable
from math import dist
from typing import Any

from anima_engine.agent.core.attention import Attention
from anima_engine.agent.core.interpreter.verb_spec import PLACE, Heading
from anima_engine.agent.core.verbs import Coroutine, Failed, Run, Thing, Traits, verb
from anima_engine.agent.features.party import Party
from anima_engine.agent.features.scenes.state import Actor
from anima_engine.agent.features.talk import say
from anima_engine.agent.features.travel.state import PlaceChoices
from anima_engine.agent.features.travel.verbs import require_in_radius, travelling_to
from anima_engine.base.geometry import distance_to
from anima_engine.base.ticks import NEVER
from anima_engine.navigation.atlas import Place
from anima_engine.navigation.links import Hop

# It stops for one who is further behind than the first of these, until they are within the second.
_STRAGGLING, _CAUGHT_UP = 8, 4
_PATIENCE_MS, _CALLS_AFTER_MS = 60_000, 5_000
_IN_COMPANY_MS = 10_000
_AT_HEEL, _STANDSTILL_MS = 2, 180_000


class _Lost(Exception):
    """It has a name and what became of them. It is no `Failed`, which the walker would lay at the way's door."""


class _Leader:
    def __init__(
        self, run: Run, followers: Iterable[Thing], place: Place, patience_ms: int, call: list[list[Any]] | None
    ) -> None:
        self._run, self._goal = run, run.context.atlas.goal_of(place)
        self._names = {each.serial: each.name or "a follower" for each in followers if each.serial != run.me.serial}
        self._patience_ms, self._call = patience_ms, call
        self._ahead: set[int] = set()  # those whom it was walking towards, when it last saw them
        self._trail: deque[tuple[int, int]] = deque(maxlen=_CAUGHT_UP)

    def walk(self) -> Coroutine:
        run = self._run
        try:
            yield from run.walker.walk(self._goal, run.context.persona.runs, self._between_steps, self._before_a_hop)
            yield from self._wait_for(lambda: self._further_than(_STRAGGLING))
        except _Lost as lost:
            name, instead = lost.args
            raise Failed("gone", f"{name} to catch up", instead) from None

    def _between_steps(self) -> Coroutine:
        run = self._run
        run.context[Attention].glances += 1
        run.me.meeting_until_ms = run.context.now_ms + _IN_COMPANY_MS
        self._trail.append((run.me.x, run.me.y))
        if self._behind(_STRAGGLING):
            yield from self._wait_for(lambda: self._behind(_CAUGHT_UP))
        yield from run.checkpoint()

    def _before_a_hop(self, hop: Hop) -> Coroutine:
        """All must see where it goes in. A gate's menu offers many towns, so it says which."""
        yield from self._wait_for(lambda: self._behind(_CAUGHT_UP))
        x, y, _ = hop.end
        towns = (each for each in self._run.context.places.all.values() if each.town and hop.label is not None)
        if nearest := min(towns, key=lambda each: max(abs(each.x - x), abs(each.y - y)), default=None):
            yield from say(self._run, [[f"{nearest.town.title()}!"]])
        self._trail.clear()

    def _further_than(self, tiles: int) -> list[int]:
        me, seen = self._run.me, self._run.beliefs.mobiles
        return [each for each in self._names if each not in seen or me.distance(seen[each].x, seen[each].y) > tiles]

    def _behind(self, tiles: int) -> list[int]:
        apart, seen = self._further_than(tiles), self._run.beliefs.mobiles
        for serial in self._names.keys() & seen.keys():
            (self._ahead.add if serial in apart and self._is_nearing(seen[serial]) else self._ahead.discard)(serial)
        return [each for each in apart if each not in self._ahead]

    def _is_nearing(self, other: Thing) -> bool:
        me, there = self._run.me, (other.x, other.y)
        return bool(self._trail) and dist(there, (me.x, me.y)) < dist(there, self._trail[0])

    def _wait_for(self, stragglers: Callable[[], list[int]]) -> Coroutine:
        run, context = self._run, self._run.context
        call, calls_ms = self._call, context.now_ms + _CALLS_AFTER_MS
        with run.lingering(self._patience_ms) as end_ms:
            while missing := stragglers():
                if context.now_ms >= end_ms:
                    instead = "they stayed behind" if missing[0] in run.beliefs.mobiles else "they were out of sight"
                    raise _Lost(self._names[missing[0]], instead)
                if call and context.now_ms >= calls_ms:
                    yield from say(run, call)
                    call = None
                yield from run.rest(end_ms)


def _place_to_go(run: Run, where: str) -> Place:
    if not where:
        raise Failed("nowhere_to_go")
    place = run.context.places.all[where]
    require_in_radius(run, place)
    run.context[PlaceChoices].named(place)
    return place


@verb(
    "lead {followers:thing|list of thing} to {where:place} [waiting up to {time:duration}] [calling {line:speech}]",
    Traits(moves=True, heads_for=Heading("where", PLACE)),
)
def lead(
    run: Run, followers: Thing | list[Thing], where: str, patience_ms: int | None, call: list[list[Any]] | None
) -> Coroutine:
    """Walks someone, or a list such as `nearby.party`, to a place. It waits for whoever falls behind, and calls the
    line if that takes a while. At a moongate it gathers them, names the town to pick, and waits on the other side. It
    fails with `gone` if it has waited in vain for a minute, or for the time that you give.
    """
    place = _place_to_go(run, where)
    company = [followers] if isinstance(followers, Thing) else followers
    with travelling_to(run, place):
        yield from _Leader(run, company, place, _PATIENCE_MS if patience_ms is None else patience_ms, call).walk()


@verb("travel together to {where:place}", Traits(moves=True, heads_for=Heading("where", PLACE)))
def travel_together(run: Run, where: str) -> Coroutine:
    """For all of a party, or all in a [scene](scenes.md) who are given this step. The first of them will `lead` the
    others, who keep close. It fails with `gone` if they lose one another. Anyone else just goes there.
    """
    first, *others = _companions(run)
    if first is run.me:
        return lead(run, others, where, None, None)
    return _go_with(run, first, _place_to_go(run, where))


def _companions(run: Run) -> list[Thing]:
    """With the character itself, and the leader first."""
    actor, seen = run.context[Actor], {**run.beliefs.mobiles, run.me.serial: run.me}
    if run.is_on_stage and actor.performance:
        cues = actor.performance.cues
        return [each.as_seen_by(actor) for each, cue in cues.items() if cue == cues[actor]]
    return [seen.get(each) or Thing(each, "", 0) for each in run.context[Party].members] or [run.me]


def _go_with(run: Run, leader: Thing, place: Place) -> Coroutine:
    """It knows where they are bound. So when the leader is out of sight, as beyond a gate, it goes on by itself."""
    context, goal = run.context, run.context.atlas.goal_of(place)
    stood_at, stood_since_ms = (0, 0), context.now_ms

    def in_sight() -> Thing | None:
        run.me.meeting_until_ms = context.now_ms + _IN_COMPANY_MS
        return run.beliefs.mobiles.get(leader.serial)

    with travelling_to(run, place):
        while ((seen := in_sight()) and distance_to(goal.area, seen.x, seen.y) > 1) or not run.walker.is_at(goal):
            began_ms = context.now_ms
            if seen is None:
                yield from run.walk_until(goal, in_sight, running=True)
            elif distance_to(goal.area, seen.x, seen.y) <= 1:
                yield from run.walk(goal)
            elif run.me.distance(seen.x, seen.y) > _AT_HEEL:
                yield from run.chase(seen, _AT_HEEL, lambda: not in_sight())
            elif (seen.x, seen.y) != stood_at:
                stood_at, stood_since_ms = (seen.x, seen.y), began_ms
            elif began_ms > stood_since_ms + _STANDSTILL_MS:
                raise Failed("gone", f"{seen.name or 'the leader'} to lead on", "they stood still")
            if context.now_ms == began_ms:
                yield from run.rest(NEVER)
