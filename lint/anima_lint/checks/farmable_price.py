"""A price at which a player could buy from one and sell to another, and gain on every trip."""

from collections.abc import Iterator, Mapping

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.compiler.source.nodes import Map, section
from anima_engine.game.index import Game
from anima_engine.game.vendor_prices import least_asked, most_paid
from anima_engine.plan.persona import by_single_item
from anima_lint.project import Project, finding


def _too_cheap(game: Game, written: Map) -> Iterator[Diagnostic]:
    for ware, price in written.items():
        if price < (paid := most_paid(game, ware)):
            message = f"A vendor pays up to {paid} gold for {ware}, so it will be sold for that, and not for {price}."
            yield finding(written.key(ware).span, message, f"Ask at least {paid}.")


def _too_dear(game: Game, written: Map, sellers: Mapping[str, Mapping[str, int]]) -> Iterator[Diagnostic]:
    """`sellers` are the wares of others than vendors, by who they are."""
    prices = by_single_item(written, game)
    for name, price in written.items():
        asked = []
        for item in (each for each in game.members[name] if prices.get(each) == price):
            asked += [(least_asked(game, item) or price, "A vendor", item)]
            asked += [(wares[item], who, item) for who, wares in sellers.items() if item in wares]
        least, who, item = min(asked, default=(price, "", ""))
        if least < price:
            message = f"{who} sells {item} for {least} gold, so no more than that will be paid for it, and not {price}."
            yield finding(written.key(name).span, message, f"Pay at most {least}.")


def _sellers(project: Project, id: str) -> dict[str, Mapping[str, int]]:
    """The persona itself, and those who are in a population with it."""
    personas = project.personas
    sellers: dict[str, Mapping[str, int]] = {personas[id].name: personas[id].wares or {}}
    for name, crowd in project.populations.items():
        for number, group in enumerate(crowd.members if any(each.persona == id for each in crowd.members) else (), 1):
            wares = personas[group.persona].wares if group.wares is None else group.wares
            sellers[f"Member {number} of `{name}` ({group.persona})"] = wares or {}
    return sellers


def check(project: Project) -> Iterator[Diagnostic]:
    for id in project.own("persona"):
        document = project.document("persona", id)
        if "wares" in document:
            yield from _too_cheap(project.game, section(document, "wares"))
        if "buys" in document:
            yield from _too_dear(project.game, section(document, "buys"), _sellers(project, id))
    for id in project.own("population"):
        for group in project.document("population", id)["members"]:
            if "wares" in group:
                yield from _too_cheap(project.game, section(group, "wares"))
