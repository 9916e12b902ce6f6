"""Turns a moment of a run into a scenario."""

from anima_engine.agent.core.context import Context
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.base.units import exact_duration
from anima_engine.compiler.source.yaml_edits import document, inline
from anima_engine.journal.records import Decision
from anima_engine.plan.model import Plan
from anima_simulator.run.simulation import Simulation

_MOST_OF_AN_ITEM = 60_000


def situation(context: Context) -> Json:
    """As much of it as a scenario's `given` can hold."""
    me, items = context.me, context.game.items
    return {
        "persona": context.persona.id,
        "at": context.places.last_reached,
        "hits": f"{100 * me.hits // max(me.max_hits, 1)}%",
        "skills": {name: value for name, value in context.beliefs.skill.items() if value},
        "memory": {name: value for name, value in context.memory.items() if value},
        **{
            key: {item: min(count, _MOST_OF_AN_ITEM) for item, count in counts.items() if count and item in items}
            for key, counts in (("pack", context.pack), ("bank", context.inventory.bank))
        },
    }


def scenario_text(plan: Plan, decision: Decision, held: Json) -> str:
    if decision.rule is None:
        raise AnimaError("No rule was ready then, so there is nothing to expect. Pick another moment.")
    given = dict(held)
    persona = given.pop("persona")
    newcomer = Simulation(plan, [persona], 1)
    kit = [item for item in newcomer.world.game.items if newcomer.world.items.count(newcomer.players[0], item)]
    newcomer.run_until(5_000)
    used_up = {item: 0 for item in kit if not newcomer.agents[0].context.inventory.worn[item]}
    given["pack"] = used_up | given["pack"]
    given["at"] = given["at"] if given["at"] in plan.locations else ""
    if decision.activity in (plan.personas[persona].activities or ()):
        given["activities"] = {decision.activity: "100%"}  # it was that activity's turn
    about = f"As {decision.character} stood {exact_duration(decision.t_ms)} into a run."
    lines = "".join(f"  {key}: {inline(value)}\n" for key, value in given.items() if value)
    expectation = document({"expect": {"rule": decision.rule}})
    return f"{document({'about': about, 'persona': persona})}given:\n{lines}{expectation}"
