"""A step whose effect no game fact describes."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.game.index import Game
from anima_lint.analysis.reachability import Reachability, ReachableStep
from anima_lint.project import Project, finding


def _usable(game: Game) -> set[str]:
    tools = [each.tool for table in (game.resources, game.crafts, game.cutting) for each in table.values()]
    tools += [pile for way in game.refining.values() for each in way.materials.values() for pile in each.piles]
    tools += [*game.remedies, *game.potions, *(each.instrument or "" for each in game.talents.values())]
    tools += [game.fighting.corpse] if game.fighting else []
    return {item for name in tools for item in game.members.get(name, ())}


def _undescribed(game: Game, reach: Reachability, reached: ReachableStep) -> str:
    traits = reached.traits
    tool, aim, name = (reached.values.get(blank) for blank in (traits.uses, traits.aims_at, traits.invokes))
    is_fixture = (
        aim in game.items and game.items[aim].blocks and all(aim != way.station for way in game.refining.values())
    )
    if tool in game.members and (is_fixture or aim in game.creatures or not reach.members(tool) & _usable(game)):
        return f"using a `{tool}`" + (f" on a `{aim}`" if aim else "")
    if traits.gains and aim in game.items:
        return f"putting goods in a `{aim}`"
    if name and reached.step.expressions[traits.invokes].type == "spell":
        spell = game.spells[name]
        return "" if spell.harms or spell.heals or spell.raises else f"what `{name}` does"
    return f"using the skill `{name}`" if name and name not in game.talents else ""


def check(project: Project) -> Iterator[Diagnostic]:
    for reach in project.reachabilities:
        for reached in reach.steps:
            if what := _undescribed(project.game, reach, reached):
                advice = "Describe it in game/, or try it on a server and switch this check off for the step."
                message = f"The simulator has no model of {what}, so nothing will come of this step there."
                yield finding(project.blame(reach, reached.step, reached.rule), message, advice)
