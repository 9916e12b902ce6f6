"""Work under `trade` whose goods are neither sold nor used."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.compiler.selection import mentions_in
from anima_engine.compiler.source.nodes import section, texts_at
from anima_engine.game.interactions import Interaction
from anima_engine.plan.behaviour import Procedure, Rule
from anima_lint.project import Project, finding, is_own


def _wanted_elsewhere(project: Project, id: str) -> Iterator[str]:
    """Whatever the author's own rules name, and what is sold to players or to other members."""
    rules = [rule for rule in project.professions[id].rules if is_own(rule.source.span)]
    owners: list[Rule | Procedure] = [*rules, *project.procedures_under(rules).values()]
    for _, name in mentions_in(each for owner in owners for each in owner.all_expressions()):
        yield from project.game.interactions[name].consumes if name in project.game.interactions else ()
        yield name
    for persona, sheet in project.personas.items():
        yield from section(project.document("persona", persona), "wares") if sheet.profession == id else ()
    yield from (line.goods for crowd in project.populations.values() for line in crowd.supplies or ())


def _advice(project: Project, job: Interaction, making: list[Interaction]) -> str:
    game = project.game
    for link in game.interactions.values():
        if game.feeds(job, link) and (fed := next((each for each in making if game.feeds(link, each)), None)):
            return f"Add `{link.id}` under `make`, ahead of `{fed.id}`, which needs what that gives."
    return "Sell it too, or make something of it."


def check(project: Project) -> Iterator[Diagnostic]:
    game = project.game
    for id in project.plan.professions:
        trade = section(project.document("profession", id), "trade")
        listed = [name for key in ("gather", "make") for name in texts_at(trade, key) if name in game.interactions]
        if not listed:
            continue
        jobs = [game.interactions[name] for name in listed]
        needed = [name for each in jobs for name in (each.use, each.on, *each.consumes)]
        names = (*texts_at(trade, "sell"), *needed, *_wanted_elsewhere(project, id), game.trade.currency)
        wanted = {item for name in names for item in game.members.get(name, ())}
        for name, job in zip(listed, jobs, strict=True):
            if job.yields and wanted.isdisjoint(job.yields):
                goods = min(job.yields, key=lambda item: (len(item), item))
                message = f"`{name}` gives {goods}, which this trade neither sells nor uses, so it will only pile up."
                yield finding(name.span, message, _advice(project, job, jobs))
