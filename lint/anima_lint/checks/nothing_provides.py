"""A step that uses something which the character can never have."""

from collections.abc import Iterator

from anima_engine.diagnostics import Diagnostic
from anima_lint.project import Project, finding
from anima_lint.reasoning.day import Day


def _items(project: Project, day: Day) -> Iterator[Diagnostic]:
    for deed in day.doing("use", "equip"):
        name, tree = deed.values["what"], deed.step["slots"]["what"]
        if tree["type"] != "item" or name is None or day.members(name) & (day.kit | day.obtained):
            continue
        allowed_for = "or_else" in deed.step or deed.options & {f"pack.{name}", f"worn.{name}", "count"}
        if deed.certain and not allowed_for:
            message = f"{day.persona.name} starts with no {name}, and no rule buys, makes or gathers one."
            advice = f"Add a rule with `do: shop` and `with: {{goods: {name}, count: 2}}`."
            yield finding(project.blame(day, deed.step, deed.rule), message, advice)


def _surroundings(project: Project, day: Day) -> Iterator[Diagnostic]:
    game, tags = project.game, {tag for place in project.atlas.places.values() for tag in place.tags}
    for deed in day.doing("find"):
        kind = deed.values["kind"]
        stays_put = kind in game.vendors or (kind in game.items and game.items[kind].blocks)
        if stays_put and kind not in tags and "or_else" not in deed.step:
            advice = "List one under `fixtures:` or `vendors:` in a location."
            yield finding(project.blame(day, deed.step, deed.rule), f"No location has a {kind}.", advice)


def _memories(project: Project, day: Day) -> Iterator[Diagnostic]:
    written = {deed.step["slots"]["memory"] for deed in day.doing("remember")}
    written |= {rule["choose"]["remember"] for rule in day.profession["rules"] if rule["choose"]}
    unset = {
        f"memory.{name}"
        for name, each in day.profession["memory"].items()
        if each["value"] == "" and name not in written
    }
    for deed in day.doing("go_to"):
        for tree in (deed.step["slots"]["where"]["tree"], *(each["tree"] for each in deed.rule["with"].values())):
            if tree[0] == "fact" and tree[1] in unset:
                advice = "Give it a `start`, or set it with `remember` or `choose`."
                yield finding(
                    project.blame(day, deed.step, deed.rule), f"Nothing ever puts a place in `{tree[1]}`.", advice
                )


def check(project: Project) -> Iterator[Diagnostic]:
    for day in project.days:
        for look in (_items, _surroundings, _memories):
            yield from look(project, day)
