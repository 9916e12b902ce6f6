"""Using a skill, and the chance that it works."""

from anima_engine.agent.core.facts import Context, Thing, function
from anima_engine.agent.core.verbs import Coroutine, Failed, Run, Traits, verb
from anima_engine.agent.features.animals import dismount_to_use
from anima_engine.agent.features.items import piles_of
from anima_engine.agent.features.magic import get_within
from anima_engine.agent.features.self_defence import Aggression
from anima_engine.conditions.vocabulary import NUMBER, THING
from anima_engine.game import combat_math
from anima_engine.game.effects import PROVOKED, WEAKENED
from anima_engine.protocol import commands


@function("skill", THING, gives=NUMBER, says="the chance that its {0} works on {1}", unit="share")
def skill_chance(context: Context, skill: str, target: Thing) -> float:
    """The chance that a bard's skill works on a creature, allowing for playing badly. It is 0 without an instrument."""
    way, creature = context.game.by_skill_used.get(skill), context.game.creatures.get(target.kind)
    if not way or way.tames or not creature or (way.instrument and not context.pack[way.instrument]):
        return 0.0
    bounds = way.check or combat_math.tune_bounds(way.easier_by, creature.difficulty or 0)
    chance = combat_math.chance_between(context.beliefs.skill_in_checks(skill), bounds)
    return min(max(chance, 0.0), 1.0) * (min(context.beliefs.skill_in_checks(way.plays) / 100, 1) if way.plays else 1)


@verb("use skill {skill:skill} [on {target:thing}] [against {other:thing}]", Traits(exerts=True, invokes="skill"))
def use_skill(run: Run, skill: str, target: Thing | None, other: Thing | None) -> Coroutine:
    """Uses a skill, and clicks on the targets that you give. The character gets close enough first, and picks an
    instrument if the server asks for one. Put `wait ... for` after it to find out whether it worked.
    """
    client, way = run.client, run.game.by_skill_used.get(skill)
    instruments = piles_of(run, way.instrument) if way and way.instrument else []
    if way and way.instrument and not instruments:
        raise Failed("missing_resource")
    if target:
        reach = way.within if way and not way.tames else run.game.server.reach  # an animal strays while it is tamed
        yield from get_within(run, target, max(reach - 1, 1))
    for foe in filter(None, (target, other) if way and way.effects.state in (WEAKENED, PROVOKED) else ()):
        if not run.context[Aggression].lawful(foe):
            raise Failed("unlawful")

    def is_asked_or_refused() -> object:
        return run.beliefs.cursor is not None or client.heard

    yield from dismount_to_use(run, skill, target)
    client.tidy()
    yield from client.paced(commands.UseSkill(run.game.skills[skill].number), lambda: client.answers)
    if target:  # any packet counts as an answer, and on a slow connection the cursor can be far behind it
        yield from client.watch_for(is_asked_or_refused)
    yield from client.settle()
    asks_which = way and way.messages.get("which_instrument") in client.heard
    aims = filter(None, (instruments[0] if asks_which and instruments else None, target, other))
    for place, aimed_at in enumerate(aims):
        if place:  # each further cursor is a round trip away
            yield from client.watch_for(is_asked_or_refused)
        if not (yield from client.aim(aimed_at)):
            return
