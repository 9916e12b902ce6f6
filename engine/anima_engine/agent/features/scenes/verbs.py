"""The steps that Anima puts round a scene's own, to gather the cast and keep them in turn."""

from contextlib import suppress

from anima_engine.agent.core.interpreter.model import BoundStep
from anima_engine.agent.core.interpreter.verb_spec import PLACE, Heading
from anima_engine.agent.core.outcomes import Interrupted
from anima_engine.agent.core.verbs import Coroutine, Ended, Failed, Run, Traits, verb
from anima_engine.agent.features.scenes.facts import hindrance_to, opens_in_ms, way_ms
from anima_engine.agent.features.scenes.state import GATHERING, Actor, Performance
from anima_engine.agent.features.travel.verbs import require_in_radius, travel
from anima_engine.base.geometry import OFFSETS
from anima_engine.base.ticks import NEVER
from anima_engine.navigation.atlas import Place
from anima_engine.navigation.pathfinding import Goal
from anima_engine.navigation.place_faults import standpoint

_AWAY_MS = 180_000  # how long the others wait for one who is late, or has been called away
_HUSH_MS = 5_000  # before the first line. By then the store knows that the scene has had its turn
_NEAR = 3


class _CalledOff(Exception):
    """It passes through `or else` and `do`, which would catch a failure."""


@verb("call the cast of {scene:text}", Traits(is_quiet=True, is_generated=True))
def call_the_cast(run: Run, id: str) -> None:
    """Anima writes this step for a [scene](scenes.md). It sends for the cast."""
    context, company = run.context, run.context[Actor].company
    if hindrance := hindrance_to(context, id) if id in context.plan.scenes else "there is no such scene":
        raise Failed("not_ready", f"to begin `{id}`", hindrance)
    scene = context.plan.scenes[id]
    cast = [company[each] for each in scene.cast]
    starts_ms = context.now_ms + max(opens_in_ms(context, scene), _HUSH_MS)
    performance = Performance(id, starts_ms, dict.fromkeys(cast, GATHERING))
    for actor in cast:
        actor.performance, actor.spot = performance, None
        actor.steps_done, actor.variables = 0, {}
        performance.awaited_until_ms[actor] = max(starts_ms, context.now_ms + 2 * way_ms(actor, scene)) + _AWAY_MS


@verb(
    "act in {scene:text} at {where:place}",
    Traits(moves=True, heads_for=Heading("where", PLACE), is_generated=True),
    body="steps",
)
def act_in(run: Run, step: BoundStep, id: str, where: str) -> Coroutine:
    """Anima writes this step for a [scene](scenes.md). It joins the rest of the cast, and does the character's part. It
    is a miss, with the reason `called_off`, if the scene cannot go on.
    """
    context, actor = run.context, run.context[Actor]
    if actor.is_acting or (performance := actor.performance) is None or performance.id != id or not where:
        raise Failed("not_ready", f"to act in `{id}`", "nobody has called it to that scene")

    def stop_if_called_off() -> None:
        performance.call_off(performance.trouble(context.now_ms))
        if performance.called_off:
            raise _CalledOff

    actor.is_acting, run.watch = True, stop_if_called_off
    run.variables.update(actor.variables)
    variables, run.is_on_stage = run.variables, True
    try:
        yield from _take_its_place(run, performance, context.places.all[where])
        for each in step.steps[actor.steps_done :]:
            yield from run.carry_out([each])
            actor.steps_done += 1
        actor.performance = None
    except Interrupted:
        if actor not in performance.awaited_until_ms:
            performance.awaited_until_ms[actor] = context.now_ms + _AWAY_MS
            actor.spot, actor.variables = (run.me.x, run.me.y), variables
        raise
    except _CalledOff:
        cause = Failed("called_off", "the scene to go on", performance.called_off)
        raise Ended("missed", cause.reason, run.failure_at(step.source, cause)) from None
    except BaseException as ending:
        how = f" (`{ending.reason}`)" if isinstance(ending, Ended) and ending.reason else ""
        performance.call_off(f"{actor.name} broke off{how}")
        raise
    finally:
        actor.is_acting = run.is_on_stage = False
        run.watch, run.lingering_ms = None, 0  # a scene is no idling


def _take_its_place(run: Run, performance: Performance, place: Place) -> Coroutine:
    """In a ring round the middle of the place, since its edges can be out of earshot of one another."""
    context, actor = run.context, run.context[Actor]
    if actor.spot:
        yield from run.walk(Goal.near(*actor.spot, 1))
    else:
        require_in_radius(run, place)
        yield from travel(run, place)
        x, y, z = standpoint(context.atlas, place) or (place.x, place.y, run.me.z)
        cast = list(performance.cues)
        dx, dy = OFFSETS[cast.index(actor) * len(OFFSETS) // len(cast)]
        goal = Goal.near(x + dx, y + dy, 0)
        is_open = context.atlas.ground.in_sight(x, y, z, x + dx, y + dy) and context.places.can_reach(goal)
        with suppress(Failed):
            yield from run.walk(goal if is_open else Goal.near(x, y, _NEAR))
    del performance.awaited_until_ms[actor]


@verb("await cue {number:amount}", Traits(is_generated=True))
def await_cue(run: Run, cue: int) -> Coroutine:
    """Anima writes this step for a [scene](scenes.md). It waits until all that comes before in the script is done."""
    context, actor = run.context, run.context[Actor]
    if not (run.is_on_stage and (performance := actor.performance)):
        raise Failed("not_ready", "a cue", "it is in no scene")
    performance.cues[actor] = cue
    while context.now_ms < performance.starts_ms or not performance.has_reached(cue):
        yield from run.rest(NEVER)
    for other in performance.cues:
        names = other.part, context.plan.personas[other.part].name
        run.variables.update(dict.fromkeys(names, other.as_seen_by(actor)))
