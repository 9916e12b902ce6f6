"""Compiles a scenario's `players`, and checks the names of the people that its expectations ask about."""

import re
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping

from anima_engine.base.diagnostics import Report, did_you_mean
from anima_engine.base.json_type import Json
from anima_engine.base.structs import to_json
from anima_engine.compiler.kinds.procedures import compile_procedure
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.source.nodes import Map, section
from anima_engine.compiler.steps.slots import Signatures
from anima_engine.conditions.checker import Scope
from anima_engine.conditions.tree import Call, Constant, subtrees
from anima_engine.conditions.vocabulary import THING
from anima_engine.monitoring.scenario_facts import PEOPLE_NAMED
from anima_engine.plan.behaviour import Expression
from anima_engine.plan.scenario import PLAYERS_STEPS, THE_CHARACTER


def characters_in(scenario: Json, personas: Mapping[str, Map]) -> Iterator[str]:
    """What each can be called: its persona, and its name."""
    yield THE_CHARACTER
    given = scenario.get("given", {})
    for each in ({**given, "persona": scenario["persona"]}, *scenario.get("others", ())):
        if (id := each.get("persona", "")) in personas:
            yield from (id, str(each.get("name") or personas[id].get("name", id)))
    yield from (f"Companion {chr(ord('A') + place)}" for place in range(given.get("companions", 0)))


def compile_players(
    document: Map,
    scenario: Json,
    characters: list[str],
    scope: Scope,
    catalogue: Catalogue,
    signatures: Signatures,
    report: Report,
) -> list[Json]:
    """In the order written. Everyone in the scenario is a value that the steps can name."""
    written, taken = section(document, "players"), {name.casefold() for name in characters}
    if written and "lasts" not in {*document, *document.faulty}:
        advice = "Say how long it runs, as in `lasts: 10m`."
        report.add(document.key("players").span, "missing-key", "`players` means nothing without `lasts`.", advice)
    for id in written:
        if id.casefold() in taken:
            advice = f"Call this player something else here. For the same name in the game, add `name: {id}` under it."
            report.add(id.span, "repeated-name", f"Someone else in this scenario is called `{id}`.", advice)
        taken.add(id.casefold())
    words = (word for name in (*characters, *written) for word in (str(name), name.lower()))
    roots = scope.vocabulary.roots()
    people = {word: THING for word in words if re.fullmatch(r"[A-Za-z_]\w*", word, re.ASCII) and word not in roots}
    signatures = ChainMap({PLAYERS_STEPS: people}, signatures)  # type: ignore[arg-type]
    players = []
    for id in written:
        steps, _ = compile_procedure(PLAYERS_STEPS, section(written, id), scope, catalogue, signatures, report)
        players.append({"name": str(id), **scenario["players"][id], "id": str(id), "steps": to_json(steps)})
    return players


def check_people_named(expectations: Iterable[Expression], people: list[str], report: Report) -> None:
    known = {name.casefold() for name in people}
    for expectation in expectations:
        for call in (each for each in subtrees(expectation.tree) if isinstance(each, Call)):
            for name in call.operands[: PEOPLE_NAMED.get(call.name, 0)]:
                if isinstance(name, Constant) and name.value.casefold() not in known:
                    message = f"Nobody in this scenario is called `{name.value}`."
                    report.add(expectation.source.span, "unknown-name", message, did_you_mean(name.value, people))
