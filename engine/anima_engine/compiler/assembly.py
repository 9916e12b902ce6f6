"""The queries that put the plan together, for content that has no mistakes."""

from collections.abc import Iterator, Mapping
from typing import Any

from anima_engine.base.json_type import Json
from anima_engine.base.structs import ParamValue, from_json, to_json
from anima_engine.compiler import characters
from anima_engine.compiler.behaviour import outline, procedures, professions
from anima_engine.compiler.casting import cast_of
from anima_engine.compiler.kinds.scenarios import TIMED_KEYS
from anima_engine.compiler.kinds.scenes import as_planned, names_of_parts
from anima_engine.compiler.name_table import Named
from anima_engine.compiler.selection import Selection, mentions_in, selecting
from anima_engine.compiler.source.overlay import Content
from anima_engine.compiler.source.workspace import OnDemand, Workspace, query, summary, unstored
from anima_engine.compiler.world import selection_for, written_locations
from anima_engine.game.model import GameFacts
from anima_engine.plan.behaviour import Declaration, Scene
from anima_engine.plan.format import Part, seal_parts
from anima_engine.plan.model import Plan
from anima_engine.plan.places import Location
from anima_engine.plan.scenario import Scenario

ALSO_WANTED = ("also wanted",)  # an input: words to be taken from the catalogue, should they be in it
_WHAT_A_WORD_CAN_BE = ("target", "tag", "interaction", "spell", "place")
_BEHAVIOUR = ("procedure", "profession", "persona", "population", "preferences", "scenario", "scene")


def _typed(values: Mapping[str, ParamValue], declared: Mapping[str, Declaration]) -> Iterator[Named]:
    return ((declared[name].type, str(value)) for name, value in values.items())


def _mentions(work: Workspace, kind: str, id: str) -> Iterator[Named]:
    """In a document's keys, in its conditions, and in the values that it gives to params and memories."""
    if kind in ("rules", "profession"):
        yield from outline(work, kind, id).needs
    if kind == "procedure":
        yield from mentions_in(procedures(work)[id].all_expressions())
    elif kind == "profession":
        profession = professions(work)[id]
        yield from mentions_in(each for rule in profession.rules for each in rule.all_expressions())
        yield from ((each.type, str(each.value)) for each in (*profession.params.values(), *profession.memory.values()))
    elif kind == "persona":
        sheet = characters.personas(work)[id]
        yield from characters.persona(work, id).needs
        yield from _typed(sheet.params, professions(work)[sheet.profession].params)
    elif kind == "population":
        yield from characters.population(work, id).needs
    elif kind == "preferences":
        yield from mentions_in(each.when for each in characters.preferences(work, id) if each.when)
    elif kind == "scene":
        for part in names_of_parts(id, [*cast_of(work, id)]):
            yield from mentions_in(procedures(work)[part].all_expressions())
    elif kind == "scenario":
        written, needs = characters.scenario(work, id)
        scenario = from_json(written, Scenario)
        profession = professions(work)[characters.profession_ids.entries(work)[scenario.persona]]
        yield from needs
        yield from mentions_in(each for key in TIMED_KEYS for each in getattr(scenario.expect, key))
        yield from mentions_in(each for player in scenario.players for each in player.steps.all_expressions())
        yield from _typed(scenario.given.params, profession.params)
        for name, held in scenario.given.memory.items():
            values = held.values() if isinstance(held, dict) else [held]
            yield from ((profession.memory[name].type, str(each)) for each in values)


@summary
def _needs(work: Workspace, kind: str, id: str) -> list[Named]:
    return selecting(_mentions(work, kind, id))


@summary
def _used(work: Workspace) -> list[Named]:
    content = Content(work)
    documents = [("rules", id) for id in content.rule_files]
    documents += [(kind, id) for kind in _BEHAVIOUR for id in content.files(kind)]
    also = [(kind, word) for word in work.read(ALSO_WANTED) for kind in _WHAT_A_WORD_CAN_BE]
    needs = (
        need for kind, id in documents for need in _needs(work, kind, id) if (kind, need[0]) != ("scenario", "place")
    )
    return selecting([*also, *needs])


@summary
def _visited(work: Workspace) -> list[Named]:
    needs = (need for id in Content(work).files("scenario") for need in _needs(work, "scenario", id))
    return selecting(each for each in needs if each[0] == "place")


@summary
def _varied_in(work: Workspace, scenario: str) -> list[Named]:
    return characters.scenario_facts(work, scenario).needs


@summary
def _varied(work: Workspace) -> list[Named]:
    return selecting(need for id in Content(work).files("scenario") for need in _varied_in(work, id))


@unstored
def _selection(work: Workspace) -> Selection:
    return selection_for(work, _used(work), _varied(work), _visited(work))


@summary
def game_facts(work: Workspace) -> GameFacts:
    return _selection(work).game()


@query
def _imported_locations(work: Workspace) -> dict[str, Location]:
    return _selection(work).locations()


@summary
def locations(work: Workspace) -> dict[str, Location]:
    return _imported_locations(work) | from_json(written_locations(work).value, dict[str, Location])


def scenes(work: Workspace) -> Mapping[str, Scene]:
    documents = Content(work).documents["scene"]
    return OnDemand(documents, lambda id: as_planned(documents[id]))


def _tables(work: Workspace) -> dict[str, Mapping[str, Any]]:
    """The fields of the plan that have one entry for each file."""
    preferences = OnDemand(Content(work).files("preferences"), lambda id: characters.preferences(work, id))
    return {
        "personas": characters.personas(work),
        "professions": professions(work),
        "procedures": procedures(work),
        "populations": characters.populations(work),
        "preferences": preferences,
        "traits": characters.traits.entries(work),
        "scenes": scenes(work),
    }


def plan(work: Workspace) -> Plan:
    tables: Json = {key: dict(each) for key, each in _tables(work).items()}
    return Plan(game_facts(work), locations(work), **tables)


@query
def _entry_written(work: Workspace, table: str, id: str) -> Part:
    return Part.of(to_json(_tables(work)[table][id]))


@query
def _game_written(work: Workspace) -> Part:
    return Part.of(to_json(game_facts(work)), has_sources=False)


@query
def _locations_written(work: Workspace) -> Part:
    return Part.of(to_json(locations(work)), has_sources=False)


def sealed(work: Workspace) -> bytes:
    """The same as `encode(plan(work))`."""
    parts = {"game": _game_written(work), "locations": _locations_written(work)}
    for key, entries in _tables(work).items():
        if entries or key not in ("preferences", "traits", "scenes"):
            parts[key] = Part.holding({id: _entry_written(work, key, id) for id in entries})
    return seal_parts(parts)


@unstored
def scenario(work: Workspace, id: str) -> Scenario:
    written = characters.whole_scenario(work, id)
    return _selection(work).added_to(written) if written.game or written.world else written
