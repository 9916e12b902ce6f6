"""A wait that leaves out something which the action ordinarily gets for an answer."""

from collections.abc import Iterator
from itertools import pairwise

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.base.json_type import Json
from anima_engine.game.index import Game
from anima_lint.analysis.trees import bodies_of
from anima_lint.project import Project, finding


def _ordinary_answers(game: Game, action: Json, piles: dict[str, str]) -> list[str]:
    slots = action["slots"]
    if action["verb"] == "choose" and slots["option"]["type"] == "recipe":
        tree = slots["option"]["tree"]
        crafts = [game.crafts[game.recipes[tree[2]].craft]] if tree[0] == "id" else list(game.crafts.values())
        answers = [[craft.messages[role] for role in ("made", "exceptional", "failed")] for craft in crafts]
        return answers[0] if answers and all(each == answers[0] for each in answers) else []
    if action["verb"] != "use" or "target" not in slots:
        return []
    tree = slots["what"]["tree"]
    items = set(game.members.get(tree[2] if tree[0] == "id" else piles.get(str(tree[1]), ""), ()))
    for resource in game.resources.values():
        if (
            items
            and items <= set(game.members[resource.tool])
            and piles.get(str(slots["target"]["tree"][1])) == resource.id
        ):
            return [
                *game.messages_in(resource.veins[0]["says"])[:1],
                resource.messages["nothing"],
                resource.messages["empty"],
            ]
    for way in game.refining.values():
        if items and items <= {item for material in way.materials.values() for item in material["piles"]}:
            return [way.messages["done"], way.messages["failed"]]
    return []


def _misses(game: Game, steps: list[Json], piles: dict[str, str]) -> Iterator[Diagnostic]:
    for step in steps:
        named = step["slots"].get("things") or step["slots"].get("kind")
        if "name" in step["slots"] and named and named["tree"][0] == "id":
            piles = {**piles, step["slots"]["name"]: named["tree"][2]}
        for body in bodies_of(step):
            yield from _misses(game, body, piles)
    for action, wait in pairwise(steps):
        listed = {outcome["message"] for outcome in wait.get("outcomes", ())}
        answers = _ordinary_answers(game, action, piles) if listed else []
        missing = [each for each in answers if each not in listed and listed.isdisjoint(_aliases(game, each))]
        if missing:
            message = (
                f"The game can also answer {' or '.join(f'`{each}`' for each in missing)}, and this would time out."
            )
            yield finding(wait, message, f"Add a line such as `{missing[0]}: miss`.")


def _aliases(game: Game, message: str) -> list[str]:
    return [name for number in game.messages[message]["numbers"][:1] for name in game.messages_in(number)]


def check(project: Project) -> Iterator[Diagnostic]:
    for procedure in project.plan["procedures"].values():
        yield from _misses(project.game, procedure["steps"], {})
