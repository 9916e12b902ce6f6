"""Every picker offers what the compiler takes there, and all that the bundled world and the manual put there."""

import re
from functools import cache

import pytest
from jsonschema import Draft202012Validator

from anima_engine.agent.all_features import VERBS, VOCABULARY
from anima_engine.base.diagnostics import Span
from anima_engine.compiler.expressions import compile_expression
from anima_engine.compiler.params_and_memory import FAMILIES, types_in
from anima_engine.compiler.pipeline import analyse_folder
from anima_engine.compiler.source.files import FOLDERS
from anima_engine.compiler.source.nodes import Text
from anima_engine.compiler.source.yaml_edits import document, values_of
from anima_engine.conditions.checker import Scope
from anima_engine.conditions.vocabulary import ID_TYPES
from anima_engine.plan.schemas import normalise
from anima_studio import steps
from anima_studio.choices import Choices
from anima_studio.form_schema import form_schema
from support import CONTENT, write

PAGES = ["tutorial", "cookbook", "interactions"]
EXAMPLE = re.compile(r"(?ms)^```yaml\n# content/(\S+)\n(.*?)^```")
EXAMPLES = {
    file: text for page in PAGES for file, text in EXAMPLE.findall((CONTENT.parent / f"docs/{page}.md").read_text())
}
NOT_PICKED = ("speech", "pattern", "arguments", "condition", "value", "amount", "duration")


@pytest.fixture(scope="module")
def analysis(tmp_path_factory):
    analysis = analyse_folder(write(tmp_path_factory.mktemp("content"), EXAMPLES))
    assert analysis.mistakes == []
    return analysis


def ids(choices):
    return [each["id"] for each in choices]


def inner_parts(part):
    within = [*part.get("properties", {}).values(), *map(part.get, ("items", "propertyNames", "additionalProperties"))]
    return [each for each in within if isinstance(each, dict)]


def pickers(part):
    assert "x-offers" in part or "x-refers" not in part
    yield from [part] if "x-offers" in part else []
    for each in inner_parts(part):
        yield from pickers(each)


def picked(part, value):
    """Each name in a document, with the kind that its picker offers."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from picked(part.get("propertyNames", {}), key)
            yield from picked(part.get("properties", {}).get(key) or part.get("additionalProperties") or {}, each)
    elif isinstance(value, list):
        for each in value:
            yield from picked(part.get("items", {}), each)
    elif "x-offers" in part and isinstance(value, str) and not ("x-or-words" in part and " " in value):
        yield part["x-offers"], value


def documents(analysis):
    content = analysis.content
    yield "game", "", content.game
    for kind, by_id in content.documents.items():
        yield from ((kind, id, each) for id, each in by_id.items() if kind != "profile")


def test_every_choice_of_every_field_is_one_that_the_compiler_takes(analysis):
    parts = [each for kind in FOLDERS.values() for each in pickers(form_schema(kind))]
    by_kind = {(each["x-offers"], each.get("x-refers"), each.get("pattern")): each for each in parts}
    assert len(by_kind) > 30
    for part in by_kind.values():
        choices = Choices(analysis).names(part["x-offers"])
        assert len({each["label"] for each in choices}) == len(choices) > 0, part["x-offers"]
        Draft202012Validator({"items": part}).validate(ids(choices))
        for id in ids(choices):
            normalise(part, Text.at(id, Span("")), analysis.catalogue.require)


def test_every_name_that_a_document_uses_is_offered_there(analysis):
    anywhere = cache(lambda kind: set(ids(Choices(analysis).names(kind))))
    for kind, id, values in documents(analysis):
        for offers, name in picked(form_schema(kind), values):
            is_its_own = offers in ("rule", "params", "memory")
            offered = ids(Choices(analysis, kind, id, values).names(offers)) if is_its_own else anywhere(offers)
            assert name in offered, (kind, id, offers)


def test_every_choice_for_a_blank_compiles_and_every_name_in_a_step_is_offered(analysis):
    variables = {"myself": "thing", "goods": "item", "spot": "place", "many": "number"}
    declared = [types_in(each.declared) for each in analysis.rule_sets.values()]
    anywhere = {family: {name: type for each in declared for name, type in each[family].items()} for family in FAMILIES}
    scope = Scope(VOCABULARY, {kind: set(analysis.catalogue.ids[kind]) for kind in ID_TYPES}, anywhere, variables)
    slots = [each for spec in VERBS.values() for each in spec.slots if not each.is_word and each.kind not in NOT_PICKED]
    offered = {kind: ids(Choices(analysis).values(kind, variables)) for kind in {"number", *(s.kind for s in slots)}}
    for kind, choices in offered.items():
        for id in choices:
            compile_expression(Text.at(id, Span("")), kind, scope, [])
    offered |= {kind: ids(Choices(analysis).names(kind)) for kind in ("procedure", "memory", "message")}

    texts = [file.read_text() for file in CONTENT.glob("procedures/*.yaml")]
    texts += [text for file, text in EXAMPLES.items() if file.startswith("procedures/")]
    left = [step for text in texts for step in steps.read(text)]
    while left:
        left += (step := left.pop()).under
        assert step.verb != "wait_for" or all(each.text in offered["message"] for each in step.under)
        for slot in VERBS[step.verb].slots if step.verb in VERBS else ():
            name = step.blanks.get(slot.name, "")
            if slot.kind in offered and re.fullmatch(r"[a-z_]+", name) and name not in step.variables:
                assert name in offered[slot.kind], step.text


def test_a_trade_can_gather_and_make_whatever_is_offered(analysis, tmp_path):
    gathering, making = (ids(Choices(analysis).names(kind)) for kind in ("gathering", "making"))
    assert {"rock", "tree", "shear", "pick_wheat"} <= {*gathering} and not {"spin", "bow", "bandage"} & {*gathering}
    assert {"spin", "press", "bow", "splitting_log"} <= {*making} and not {"rock", "shear", "tame"} & {*making}
    trade = {"gather": gathering, "make": making[:: len(making) // 19], "sell": "bow"}
    files = {**EXAMPLES, "professions/all.yaml": document({"trade": trade})}
    assert analyse_folder(write(tmp_path, files)).mistakes == []


def test_a_character_is_offered_only_what_its_own_job_has(analysis, tmp_path):
    def offered(kind):
        return ids(Choices(analysis, "scenario", "new", {"persona": "odo"}).names(kind))

    assert "rounds" in offered("memory") and "smelt_above" not in offered("params") and "chop" not in offered("rule")
    declared = analysis.rule_sets["watchman"].declared
    given = {"params": {name: declared["params"][name].value for name in offered("params")}}
    given["params"] = {name: each for name, each in given["params"].items() if each != ""}
    files = {
        f"scenarios/try_{rule}.yaml": document({"persona": "odo", "given": given, "expect": {"rule": rule}})
        for rule in offered("rule")
    }
    assert analyse_folder(write(tmp_path, EXAMPLES | files)).mistakes == []


def test_names_are_those_that_people_see_and_a_kind_of_place_is_no_person(analysis):
    choices = Choices(analysis)
    assert {"id": "bo", "label": "Bo", "hint": "shepherd"} in choices.names("persona")
    assert ids(choices.names("place"))[:2] == ["dairy", "old_well"]  # one's own come first
    kinds, tags = ids(choices.names("place tag")), ids(choices.names("tag"))
    assert "inn" in kinds and "abbein" not in kinds and len(kinds) < 60
    assert tags.index("inn") < tags.index("blacksmith") < tags.index("abbein")


@pytest.mark.parametrize("beside", ["", "interactions: 5\n", "vendors: [{}]\n"])
def test_what_was_just_written_is_offered_before_it_is_checked(analysis, beside):
    choices = Choices(analysis, "game", "new", values_of("items: {star_dust: {}}\n" + beside))
    assert "log" in ids(choices.names("single item"))
    assert beside or "star_dust" in ids(choices.names("single item"))


def test_a_form_does_not_ask_for_yaml_and_a_routine_takes_only_known_activities():
    persona = form_schema("persona")["properties"]
    for key, each in persona.items():
        assert not any(sign in each["description"] for sign in ("{", "[", "Set to true", "professions/")), key
    routine = persona["routine"]["items"]["properties"]
    assert routine["hours"]["x-ends"] == ["from", "to"] and not routine["activity"]["x-open"]
