"""When a scene is due, and whether its cast can come. The rules that Anima writes for a scene read these."""

from anima_engine.agent.core.clock import Clock
from anima_engine.agent.core.facts import Context, function
from anima_engine.agent.core.planner.rule_state import History
from anima_engine.agent.features.scenes.state import Actor
from anima_engine.conditions.vocabulary import FLAG, TEXT, ConditionError
from anima_engine.game.calendar import DAY_S, is_within, minute_of
from anima_engine.plan.behaviour import Scene, scene_rule

LONGEST_WAY_MS = 1_800_000
_SPARE_MS = 60_000  # to finish what is in hand
_SAMPLE_S = 600


def scene_called(context: Context, id: str) -> Scene:
    if id not in context.plan.scenes:
        raise ConditionError(f"there is no scene called `{id[:40]}`")
    return context.plan.scenes[id]


def opens_in_ms(context: Context, scene: Scene) -> int:
    """How long until its hours begin. The game's own clock runs faster than a real one."""
    calendar, now_ms = context[Clock].calendar, context.now_ms
    first, last = map(minute_of, scene.hours)
    if is_within(calendar.minute(now_ms), first, last):
        return 0
    shown_s = calendar.seconds(now_ms)
    speed = (calendar.seconds(now_ms + 1000 * _SAMPLE_S) - shown_s) / _SAMPLE_S
    return 1000 * (int((60 * first - shown_s) % DAY_S / max(speed, 0.01)) + 1)


def way_ms(actor: Actor, scene: Scene) -> int:
    """How long it should allow for getting there."""
    places, walk_ms = actor.context.places, actor.context.game.movement.walk_ms
    steps = places.travel(places.all[scene.at]) if scene.at in places.knowledge.ids else 0
    return min(steps * walk_ms + _SPARE_MS, LONGEST_WAY_MS)


@function(TEXT, gives=FLAG, says="it [plays|does not play] the part of {0}")
def plays(context: Context, persona: str) -> bool:
    """Whether the character is the one who acts for this persona in [scenes](scenes.md)."""
    return context.persona.id == persona and not context.persona.is_understudy


@function(TEXT, gives=FLAG, says="it [is|is not] time to gather for the scene {0}")
def scene_is_due(context: Context, id: str) -> bool:
    """Whether a scene's hours have come, or will have by the time that its cast can get there."""
    scene = scene_called(context, id)
    if (wait_ms := opens_in_ms(context, scene)) > LONGEST_WAY_MS:
        return False
    day = context[Clock].calendar.weekday(context.now_ms + wait_ms, minute_of(scene.hours[0]))
    if scene.days and day not in scene.days:
        return False
    company = context[Actor].company
    return not wait_ms or any(way_ms(company[each], scene) >= wait_ms for each in scene.cast if each in company)


@function(TEXT, gives=FLAG, says="the scene {0} [has|has not] had its turn today")
def scene_has_played(context: Context, id: str) -> bool:
    """Whether the character has called the cast of a scene since its hours last came to an end."""
    calendar, last = context[Clock].calendar, minute_of(scene_called(context, id).hours[1])

    def day_of(time_ms: int) -> int:
        return (calendar.seconds(time_ms) - 60 * last) // DAY_S

    called_s = context[History].ran_s.get(scene_rule(id))
    return called_s is not None and day_of(1000 * called_s) == day_of(context.now_ms)


@function(TEXT, gives=TEXT, says="what holds up the scene {0}", if_any="[something|nothing] holds up the scene {0}")
def hindrance_to(context: Context, id: str) -> str:
    """Why the cast of a scene cannot come, such as 'Berta is dead'. It is empty if they can."""
    company, now_ms = context[Actor].company, context.now_ms
    for part in scene_called(context, id).cast:
        if (actor := company.get(part)) is None or actor.part != part:
            return f"{context.plan.personas[part].name} is not played by this run of Anima"
        if hindrance := actor.hindrance(now_ms):
            return hindrance
        if actor.is_engaged(now_ms):
            return f"{actor.name} is in a scene already"
    return ""


@function(TEXT, gives=FLAG, says="it [is|is not] awaited in the scene {0}")
def is_called_to(context: Context, id: str) -> bool:
    """Whether the rest of a scene's cast are waiting for the character to join them."""
    actor = context[Actor]
    if actor.is_acting or actor.performance is None:
        return False
    return actor.performance.id == id and not actor.performance.trouble(context.now_ms)
