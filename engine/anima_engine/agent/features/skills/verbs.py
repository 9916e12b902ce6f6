"""Using a skill."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import Traits, verb
from anima_engine.agent.core.outcomes import Coroutine, Failed
from anima_engine.agent.features.animals.verbs import dismount_to_use
from anima_engine.agent.features.items.verbs import piles_of
from anima_engine.agent.features.magic.verbs import get_within
from anima_engine.agent.features.self_defence.state import Aggression
from anima_engine.game.effects import PROVOKED, WEAKENED
from anima_engine.protocol import commands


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
