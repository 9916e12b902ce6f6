"""Whether there is more work in another town."""

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import fact
from anima_engine.conditions.vocabulary import NUMBER


@fact("me.neighbours", NUMBER)
def neighbours(context: Context) -> int:
    """In a population: how many other members have the same profession and the same home."""
    persona, registry = context.persona, context.registry
    return registry.colleagues_at(persona.profession, persona.home or "") - 1 if registry else 0


@fact("me.better_home", "place")
def better_home(context: Context) -> str:
    """In a population: a home in the town with the most work to spare for this profession. It is empty unless that
    town has over 50% more work for each worker than this one.
    """
    persona, registry = context.persona, context.registry
    if registry is None:
        return ""
    room_each = {
        home: room / (registry.colleagues_at(persona.profession, home) + (home != persona.home))
        for home, room in persona.other_homes.items()
    }
    best = max(room_each, key=room_each.__getitem__, default="")
    return best if room_each.get(best, 0) > 1.5 * room_each.get(persona.home or "", float("inf")) else ""
