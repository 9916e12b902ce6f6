"""Who a population's members are, and what an edit would do to them."""

from anima_engine.agent.program import Program
from anima_engine.base.json_type import Json
from anima_engine.population import Population
from anima_runtime.store.contents import Server, contents_of
from anima_studio.accounts import accounts_on_the_server
from anima_studio.calls import call
from anima_studio.studio import Studio


@call
def members(studio: Studio, id: str, file: str = "", text: str = "") -> Json:
    """As a run would have them if `text` were saved in `file`. Each one's `change` is from the store's roster."""
    plan = studio.checker.plan_with(file, text) if file else studio.checker.plan(id)
    settings, contents = studio.settings.now(), contents_of(studio.boards.store)
    roster = contents.roster_for(plan, id, settings.account)
    renamed = (each.prefix for each in roster if each.prefix and each.population not in plan.populations)
    prefix = next(renamed, settings.account)
    population = Population(Program(plan), id, roster, prefix)
    was, alone = {each.key: each for each in roster}, accounts_on_the_server(studio)
    listed = []
    for entry in (each for each in population.roster if each.population == id):
        old = was.get(entry.key)
        if entry.retired:
            change = "retired" if old is None or old.retired else "retires"
        else:
            change = "new" if old is None else "back" if old.retired else ""
        about = {key: getattr(entry, key) for key in ("name", "persona", "account", "home")}
        doubles = alone.get(entry.name, []) if change == "new" else []
        listed.append({**about, "group": population.group_of.get(entry.key), "change": change, "alone_on": doubles})
    is_enrolled = any(each["change"] != "new" for each in listed)
    is_here = contents.owner is not None and contents.owner.address == Server.named_in(settings, False).address
    return {
        "members": listed,
        "is_enrolled": is_enrolled,
        "prefix": population.prefix if is_enrolled and is_here else "",
    }
