"""The queries that compile personas, and what builds on them: populations, preferences and scenarios."""

from collections.abc import Mapping

from anima_engine.base.structs import Scalar, from_json
from anima_engine.compiler.behaviour import outlines, professions, signatures_of, whole_catalogue
from anima_engine.compiler.kinds.populations import compile_population
from anima_engine.compiler.kinds.preferences import compile_preferences
from anima_engine.compiler.kinds.professions import compile_persona
from anima_engine.compiler.kinds.scenarios import TIMED_KEYS, compile_scenario, scope_of
from anima_engine.compiler.kinds.scripted_players import characters_in, check_people_named, compile_players
from anima_engine.compiler.kinds.traits import compile_traits
from anima_engine.compiler.selection import DEALT_IN, selecting
from anima_engine.compiler.source.nodes import Map, section
from anima_engine.compiler.source.overlay import Content
from anima_engine.compiler.source.workspace import OnDemand, Workspace, query, summary, unstored
from anima_engine.compiler.world import Resolved, variations
from anima_engine.plan.behaviour import Preference, Profession
from anima_engine.plan.people import PersonaSheet, PopulationSheet
from anima_engine.plan.scenario import Scenario


@summary
def traits(work: Workspace) -> dict[str, dict[str, Scalar]]:
    declared = [each.types["params"] for each in outlines(work, "profession")]
    return compile_traits(Content(work).documents["trait"], declared, whole_catalogue(work), work.report)


@summary
def profession_ids(work: Workspace) -> dict[str, str]:
    """By persona, for those whose profession exists."""
    named = {id: str(each.get("profession", "")) for id, each in Content(work).documents["persona"].items()}
    return {id: name for id, name in named.items() if name in professions(work)}


def _cast(work: Workspace) -> Mapping[str, Profession]:
    ids = profession_ids.entries(work)
    return OnDemand(ids, lambda persona: professions(work)[ids[persona]])


def _dealt_in(*written: Map) -> list[tuple[str, str]]:
    return [(DEALT_IN, name) for each in written for key in ("wares", "buys") for name in section(each, key)]


@summary
def persona(work: Workspace, id: str) -> Resolved:
    documents, catalogue = Content(work).documents, whole_catalogue(work)
    name = profession_ids.entries(work).get(id)
    trade = (professions(work)[name], documents["profession"][name]) if name else None
    sheet = compile_persona(documents["persona"][id], trade, traits.entries(work), catalogue, work.report)
    return Resolved(sheet, selecting([*catalogue.mentions, *_dealt_in(documents["persona"][id])]))


@summary
def population(work: Workspace, id: str) -> Resolved:
    documents, catalogue = Content(work).documents, whole_catalogue(work)
    written = documents["population"][id]
    sheet = compile_population(id, written, documents["persona"], _cast(work), catalogue, work.report)
    return Resolved(sheet, selecting([*catalogue.mentions, *_dealt_in(*written.get("members", ()))]))


@query
def preferences(work: Workspace, persona: str) -> list[Preference]:
    document = Content(work).documents["preferences"][persona]
    return compile_preferences(persona, document, _cast(work), whole_catalogue(work), work.report)


@query
def scenario(work: Workspace, id: str) -> Resolved:
    """Without its game facts."""
    content, catalogue = Content(work), whole_catalogue(work)
    document, report = content.documents["scenario"][id], work.report
    compiled = compile_scenario(document, content, _cast(work), catalogue, report)
    if compiled:
        scenario_facts.check(work, id)
        cast = [*characters_in(compiled, content.documents["persona"])]
        scope = scope_of(_cast(work)[compiled["persona"]], catalogue.ids)
        compiled["players"] = compile_players(document, compiled, cast, scope, catalogue, signatures_of(work), report)
        people = [*cast, *(each["id"] for each in compiled["players"])]
        check_people_named((each for key in TIMED_KEYS for each in compiled["expect"][key]), people, report)
    rest = {key: each for key, each in compiled.items() if key not in ("game", "world")}
    return Resolved(rest, selecting(catalogue.mentions))


@unstored
def scenario_facts(work: Workspace, id: str) -> Resolved:
    return variations(work, Content(work).documents["scenario"][id])


# What follows is for content that has no mistakes.


def personas(work: Workspace) -> Mapping[str, PersonaSheet]:
    return OnDemand(Content(work).files("persona"), lambda id: from_json(persona(work, id).value, PersonaSheet))


def populations(work: Workspace) -> Mapping[str, PopulationSheet]:
    files = Content(work).files("population")
    return OnDemand(files, lambda id: from_json(population(work, id).value, PopulationSheet))


def whole_scenario(work: Workspace, id: str) -> Scenario:
    return from_json(scenario(work, id).value | scenario_facts(work, id).value, Scenario)
