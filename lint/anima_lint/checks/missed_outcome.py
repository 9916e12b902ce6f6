"""A wait that leaves out something which the action ordinarily gets for an answer."""

from collections.abc import Iterator
from itertools import pairwise

from anima_engine.agent.all_features import VERBS
from anima_engine.base.diagnostics import Diagnostic
from anima_engine.conditions.tree import Id, Variable
from anima_engine.game.index import Game
from anima_engine.plan.behaviour import Expression, Step
from anima_lint.project import Project, finding


def _named(expression: Expression, piles: dict[str, str]) -> str:
    """The id in a blank, or the one that a name there was given to."""
    match expression.tree:
        case Id(_, id):
            return id
        case Variable(name):
            return piles.get(name, "")
    return ""


def _ordinary_answers(game: Game, action: Step, piles: dict[str, str]) -> list[str]:
    traits, blanks = VERBS[action.verb].traits, action.expressions
    if traits.makes and blanks[traits.makes].type == "recipe":
        tree = blanks[traits.makes].tree
        crafts = [game.crafts[game.recipes[tree.value].craft]] if isinstance(tree, Id) else list(game.crafts.values())
        answers = [[craft.messages[role] for role in ("made", "exceptional", "failed")] for craft in crafts]
        return answers[0] if answers and all(each == answers[0] for each in answers) else []
    if traits.aims_at not in blanks or not (items := set(game.members.get(_named(blanks[traits.uses], piles), ()))):
        return []
    aim = _named(blanks[traits.aims_at], piles)
    names = aim, *game.names_of.get(aim, ())
    fitting = [each for each in game.interactions.values() if not each.effects and each.on in names]
    if not items <= {item for each in fitting for item in game.members.get(each.use, ())}:
        return []
    messages = next(each.messages for each in fitting if not items.isdisjoint(game.members.get(each.use, ())))
    return [messages[role] for role in ("done", "missed", "empty") if role in messages]


def _misses(game: Game, steps: list[Step], piles: dict[str, str]) -> Iterator[Diagnostic]:
    for step in steps:
        named = step.expressions.get(VERBS[step.verb].traits.names_one_of)
        if named and isinstance(named.tree, Id):
            piles = {**piles, step.words["name"]: named.tree.value}
        for body in step.bodies:
            yield from _misses(game, body, piles)
    for action, wait in pairwise(steps):
        listed = {outcome.message for outcome in wait.outcomes or ()}
        answers = _ordinary_answers(game, action, piles) if listed else []
        missing = [each for each in answers if each not in listed and listed.isdisjoint(_aliases(game, each))]
        if missing:
            message = (
                f"The server can also answer {' or '.join(f'`{each}`' for each in missing)}, and this step "
                "would then wait until its time runs out."
            )
            yield finding(wait, message, f"Add a line such as `{missing[0]}: miss`.")


def _aliases(game: Game, message: str) -> list[str]:
    return [name for number in game.messages[message].numbers[:1] for name in game.messages_in(number)]


def check(project: Project) -> Iterator[Diagnostic]:
    for procedure in project.plan.procedures.values():
        yield from _misses(project.game, procedure.steps, {})
