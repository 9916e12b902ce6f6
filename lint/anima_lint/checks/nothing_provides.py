"""A step that uses something which the character can never have."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_lint.analysis.reachability import Reachability
from anima_lint.project import Project, finding


def _items(project: Project, reach: Reachability) -> Iterator[Diagnostic]:
    for reached in reach.doing("use", "equip"):
        name, tree = reached.values["what"], reached.step["slots"]["what"]
        if tree["type"] != "item" or name is None or reach.members(name) & (reach.kit | reach.obtained):
            continue
        allowed_for = "or_else" in reached.step or reached.options & {f"pack.{name}", f"worn.{name}", "count"}
        if reached.certain and not allowed_for:
            message = f"{reach.persona.name} starts with no {name}, and no rule buys, makes or gathers one."
            advice = f"Add a rule with `do: shop` and `with: {{goods: {name}, count: 2}}`."
            yield finding(project.blame(reach, reached.step, reached.rule), message, advice)


def _surroundings(project: Project, reach: Reachability) -> Iterator[Diagnostic]:
    game, tags = project.game, {tag for place in project.atlas.places.values() for tag in place.tags}
    for reached in reach.doing("find"):
        kind = reached.values["kind"]
        stays_put = kind in game.vendors or (kind in game.items and game.items[kind].blocks)
        if stays_put and kind not in tags and "or_else" not in reached.step:
            advice = "List one under `fixtures:` or `vendors:` in a location."
            yield finding(project.blame(reach, reached.step, reached.rule), f"No location has a {kind}.", advice)


def _memories(project: Project, reach: Reachability) -> Iterator[Diagnostic]:
    written = {reached.step["slots"]["memory"] for reached in reach.doing("remember")}
    written |= {rule["choose"]["remember"] for rule in reach.profession["rules"] if rule["choose"]}
    unset = {
        f"memory.{name}"
        for name, each in reach.profession["memory"].items()
        if each["value"] == "" and name not in written
    }
    for reached in reach.doing("go_to"):
        for tree in (reached.step["slots"]["where"]["tree"], *(each["tree"] for each in reached.rule["with"].values())):
            if tree[0] == "fact" and tree[1] in unset:
                advice = "Give it a `start`, or set it with `remember` or `choose`."
                yield finding(
                    project.blame(reach, reached.step, reached.rule),
                    f"Nothing ever puts a place in `{tree[1]}`.",
                    advice,
                )


def check(project: Project) -> Iterator[Diagnostic]:
    for reach in project.reachabilities:
        for look in (_items, _surroundings, _memories):
            yield from look(project, reach)
