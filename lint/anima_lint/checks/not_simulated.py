"""A step whose effect no game fact describes."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.game.index import Game
from anima_engine.game.interactions import ANIMAL, ANYONE
from anima_lint.analysis.reachability import Reachability, ReachableStep
from anima_lint.project import Project, finding


def _is_described(game: Game, tools: set[str], aim: str | None) -> bool:
    """`aim` is given only if it is a creature or a fixture."""
    aims = {aim, ANYONE, ANIMAL} if aim in game.creatures else {*game.names_of.get(aim or "", ())}
    described = (each.use for each in game.interactions.values() if aim is None or each.on in aims)
    others = [each.instrument for each in game.by_skill_used.values()] + [each.scroll for each in game.spells.values()]
    others += [each.use for each in game.links.values()]
    others += [game.fighting.corpse if game.fighting else None, game.runes.book if game.runes else None]
    if aim is None and any(game.items[each].holds_things for each in tools):
        return True
    usable = (*described, *others) if aim is None else described
    return any(not tools.isdisjoint(game.members.get(name or "", ())) for name in usable)


def _undescribed(game: Game, reach: Reachability, reached: ReachableStep) -> str:
    traits = reached.traits
    tool, aim, name = (reached.values.get(blank) for blank in (traits.uses, traits.aims_at, traits.invokes))
    stands_about = aim in game.creatures or (aim in game.items and game.items[aim].blocks)
    if tool in game.members and not _is_described(game, reach.members(tool), aim if stands_about else None):
        return f"using a `{tool}`" + (f" on a `{aim}`" if aim else "")
    if traits.gains and aim in game.items and not game.items[aim].holds_things:
        return f"putting goods in a `{aim}`, which lacks `holds_things`"
    if name and reached.step.expressions[traits.invokes].type == "spell":
        spell = game.spells[name]
        return "" if spell.harms or spell.heals or spell.raises or spell.effect else f"what `{name}` does"
    return f"using the skill `{name}`" if name and all(each.use != name for each in game.interactions.values()) else ""


def check(project: Project) -> Iterator[Diagnostic]:
    for reach in project.reachabilities:
        for reached in reach.steps:
            if what := _undescribed(project.game, reach, reached):
                advice = "Describe it under `interactions`, or try it on a server and switch this check off."
                message = f"The simulator does not know about {what}, so this step will do nothing in a simulation."
                yield finding(project.blame(reach, reached.step, reached.rule), message, advice)
