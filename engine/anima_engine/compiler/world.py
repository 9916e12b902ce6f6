"""The game facts and the locations, resolved and checked, and the variations that scenarios make of them."""

from collections.abc import Iterable
from typing import NamedTuple

from anima_engine.base.json_type import Json
from anima_engine.compiler.name_table import Catalogue, Named
from anima_engine.compiler.selection import Selection, selecting, sure_needs
from anima_engine.compiler.source.format_1 import up_to_date, with_old_sections
from anima_engine.compiler.source.nodes import Map, report_unsound, span_at
from anima_engine.compiler.source.overlay import Content, game_with, is_table
from anima_engine.compiler.source.workspace import Workspace, query, summary
from anima_engine.plan import validation


class Resolved(NamedTuple):
    """A document as the plan holds it, and what it needs from the catalogue."""

    value: Json
    needs: list[Named]


@summary
def _game(work: Workspace) -> tuple[Resolved, bool]:
    """With whether anything can be worked out from it."""
    content, catalogue = Content(work), Catalogue(work)
    game = catalogue.resolved("game", content.game)
    if content.game_is_valid:
        report_unsound(validation.in_game(game), content.game, "bad-value", work.report)
    is_misread = any("game/" in each.span.file for each in content.reading_mistakes)
    is_sound = content.game_is_valid and not (is_misread or work.report.diagnostics)
    return Resolved(game, sure_needs(game)), is_sound


@summary
def game_is_sound(work: Workspace) -> bool:
    return _game(work)[1]


@query
def _location(work: Workspace, id: str) -> Resolved:
    catalogue = Catalogue(work)
    location = catalogue.resolved("location", Content(work).documents["location"][id])
    return Resolved(location, selecting(catalogue.mentions))


@summary
def written_locations(work: Workspace) -> Resolved:
    documents = Content(work).documents["location"]
    resolved = {id: _location(work, id) for id in documents}
    locations = {id: each.value for id, each in resolved.items()}
    for (id, *path), message, help in validation.in_locations(locations):
        work.report.add(span_at(documents[str(id)], path), "past-limit", message, help)
    return Resolved(locations, selecting(need for each in resolved.values() for need in each.needs))


@summary
def _occupants(work: Workspace) -> Resolved:
    locations, needs = written_locations(work)
    return Resolved({id: {key: each[key] for key in ("vendors", "fixtures")} for id, each in locations.items()}, needs)


def check_the_world(work: Workspace) -> None:
    _game.check(work)
    written_locations.check(work)


def selection_for(
    work: Workspace, used: list[Named], varied: Iterable[Named] = (), visited: Iterable[Named] = ()
) -> Selection:
    """`used` is what behaviour names, and `varied` is what scenarios name in their game facts."""
    game, locations = _game(work)[0], _occupants(work)
    named = [*selecting([*game.needs, *varied]), *locations.needs]
    return Selection(game.value, locations.value, Content(work).catalogue, named, used, visited)


def variations(work: Workspace, scenario: Map) -> Resolved:
    """The whole game facts under each of its keys `game` and `world`. The second lies over the first."""
    if not (keys := [key for key in ("game", "world") if key in scenario]):
        return Resolved({}, [])
    content, catalogue = Content(work), Catalogue(work)
    report, beneath = work.report, content.old_sections[""]
    facts, game = content.game, _game(work)[0].value
    varied = {}
    for key in keys:
        before = len(report.diagnostics)
        changes = up_to_date(scenario[key], beneath, report)
        changed = game_with(facts, content.catalogue, changes, report)
        if changed is not None:
            facts, game = changed, _resolved_again(game, changed, changes, catalogue)
        beneath, varied[key] = with_old_sections(beneath, scenario[key]), game
        if len(report.diagnostics) == before:
            report_unsound(validation.in_game(game), facts, "bad-value", report)
    return Resolved(varied, selecting(catalogue.mentions))


def _resolved_again(game: Json, facts: Map, changes: Map, catalogue: Catalogue) -> Json:
    """`game` is what the facts were before the changes. Only what those touch is looked at."""
    touched = {key: facts[key] for key in changes if key in facts}
    tables = [key for key in touched if is_table(key)]
    touched |= {key: {id: facts[key][id] for id in changes[key]} for key in tables}
    fresh: Json = catalogue.resolved("game", touched)
    fresh |= {key: game.get(key, {}) | fresh[key] for key in tables}
    return fresh | {key: each for key, each in game.items() if key not in changes}
