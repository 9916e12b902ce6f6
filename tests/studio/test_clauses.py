from types import SimpleNamespace

import pytest
from msgspec import convert

from anima_engine.base.diagnostics import AnimaError
from anima_engine.conditions.sentences import key_of
from anima_studio import clauses
from anima_studio.calls.conditions import clause_choices
from anima_studio.checking import Checker
from anima_studio.clause_choices import Names
from anima_studio.clauses import Clause, Term
from anima_studio.workplaces import workplaces
from support import plan_of, write

ODD = "me.gold>5 &&  ( me.dead||(me.load  >  .5) )\n  && !( pack.ore==0 )"
TIRED = Clause(Term("fact", "me.stamina"), "<", Term("number", text="10"))


def names(file="professions/miner.yaml", values=None):
    return Names(plan_of(), file, values or {}, {})


def leaves(part, path=()):
    if "parts" not in part:
        yield [*path], part
    for index, each in enumerate(part.get("parts", ())):
        yield from leaves(each, (*path, index))


@pytest.mark.parametrize(
    ("change", "text"),
    [
        (lambda: clauses.replaced(ODD, [0], TIRED), ODD.replace("me.gold>5", "me.stamina < 10")),
        (lambda: clauses.replaced(ODD, [1, 1], TIRED), ODD.replace("me.load  >  .5", "me.stamina < 10")),
        (lambda: clauses.removed(ODD, [0]), ODD.removeprefix("me.gold>5 &&  ")),
        (lambda: clauses.removed(ODD, [1]), "me.gold>5\n  && !( pack.ore==0 )"),
        (lambda: clauses.removed(ODD, [1, 1]), ODD.replace("||(me.load  >  .5)", "")),
        (lambda: clauses.removed(ODD, [2]), ODD.partition("\n")[0]),
        (lambda: clauses.removed("(me.dead) && (me.load > 5%)", [0]), "(me.load > 5%)"),
        (lambda: clauses.removed("me.dead", []), "true"),
        (lambda: clauses.removed("me.dead == true || false", [1]), "me.dead == true"),
        (lambda: clauses.rejoined(ODD, [1, 1], "&&"), ODD.replace("||", "&&")),
        (lambda: clauses.added(ODD, [], "||", TIRED), f"{ODD} || me.stamina < 10"),
        (lambda: clauses.added(ODD, [1], "||", TIRED), ODD.replace(".5)", ".5) || me.stamina < 10")),
        (lambda: clauses.added("me.dead||me.load>5%", [], "&&", TIRED), "(me.dead||me.load>5%) && me.stamina < 10"),
        (lambda: clauses.added("true", [], "&&", TIRED), "me.stamina < 10"),
    ],
)
def test_a_change_leaves_every_other_clause_byte_for_byte(change, text):
    assert change() == text


def test_every_bundled_clause_comes_back_from_the_menus_meaning_the_same():
    plan = plan_of()
    owners = [*(rule for each in plan.professions.values() for rule in each.rules), *plan.procedures.values()]
    scope = names("rules/any.yaml")
    offered = {(each["kind"], each["name"], len(each["takes"])) for each in scope.choices()}
    for text in {each.source.text for owner in owners for each in owner.all_expressions() if each.type == "flag"}:
        sentence = scope.sentence(text)
        for path, leaf in leaves(clauses.shown(sentence, sentence.root)):
            clause = convert(leaf["clause"], Clause)
            assert key_of(scope.sentence(clauses.replaced(text, path, clause)).root) == key_of(sentence.root)
            if clause.subject.kind in ("fact", "family", "call"):
                assert (clause.subject.kind, clause.subject.name, len(clause.subject.parts)) in offered


def test_a_value_is_offered_in_its_unit_and_a_bad_one_is_refused():
    for text, value in (("me.load > 0.855", "85.5%"), ("me.played > 1h30m", "90m"), ("me.gold > 12", "12")):
        sentence = names().sentence(text)
        assert clauses.shown(sentence, sentence.root)["clause"]["other"]["text"] == value
    with pytest.raises(AnimaError, match="`1,5` is not a number"):
        clauses.replaced("me.dead", [], Clause(TIRED.subject, "<", Term("number", text="1,5%")))
    spoken = Clause(Term("fact", "event.text"), "==", Term("text", text="it's \\"))
    assert names().words(clauses.replaced("me.dead", [], spoken)) == "what was said is “it's \\”"


def test_the_choices_are_those_of_the_file_even_before_it_is_saved():
    choices = {each["name"]: each for each in names(values={"params": {"nap": "5m"}}).choices()}
    assert (choices["params.nap"]["words"], choices["params.nap"]["unit"]) == ("its “nap” setting", "seconds")
    assert "params.smelt_above" in choices and not {"params.supper", "run.deaths"} & choices.keys()
    assert "run.deaths" in {each["name"] for each in names("scenarios/a.yaml", {"persona": "grimm"}).choices()}


def test_a_rule_file_keeps_its_blanks():
    text = "pack.$goods > 0 && event.text == 'Q$'"
    sentence = names("rules/any.yaml").sentence(text)
    assert str(sentence) == "it has some $goods in its backpack, and what was said is “Q$”"
    clause = convert(clauses.shown(sentence, sentence.root)["parts"][0]["clause"], Clause)
    assert clauses.replaced(text, [0], clause) == text


def test_only_places_that_suit_the_job_are_offered_to_work_at_the_nearest_first():
    places = [{"id": id} for id in plan_of().locations]
    for values in ({"profession": "woodcutter", "home": "yew_bank"}, {"members": [{"persona": "bjorn"}]}):
        offered = [each["id"] for each in workplaces(plan_of(), "unsaved", values, places)]
        assert len(offered) > 10 and all("wood" in plan_of().locations[each].tags for each in offered)
        assert offered[0].startswith("yew" if "home" in values else "minoc")


@pytest.mark.parametrize("text", ["memory.stage[event.source] == 2", "since_set(memory.stage[event.source]) > 24h"])
def test_a_memory_of_a_person_is_offered_with_a_blank_for_the_person(text):
    known = names(values={"memory": {"stage": {"type": "number", "per": "person"}}})
    sentence = known.sentence(text)
    clause = convert(clauses.shown(sentence, sentence.root)["clause"], Clause)
    offered = {each["name"]: each["takes"] for each in known.choices()}
    assert offered[clause.subject.name] == ("thing",) and clauses.replaced("true", [], clause) == text


def test_a_jobs_memory_is_offered_while_its_procedure_is_unfinished(tmp_path):
    job = "memory: {stage: {type: number, per: person}}\nrules: {quest: {priority: 1, do: quest}}\n"
    write(tmp_path, {"professions/elder.yaml": job, "procedures/quest.yaml": "steps: [if ___]\n"})
    offered = clause_choices(SimpleNamespace(checker=Checker(tmp_path, None)), "procedures/quest.yaml", {}, {})
    assert "memory.stage" in [each["name"] for each in offered]
