import re
from functools import cache

import pytest

from anima_engine.agent.core.planner.clauses import trees_by_text
from anima_engine.compiler.pipeline import analyse_folder
from anima_engine.conditions.parser import parse
from anima_engine.conditions.phrases import unit_as_written
from anima_engine.conditions.sentences import COMPARED, Sentence
from anima_engine.conditions.syntax import as_written
from anima_engine.conditions.tree import Variable, subtrees
from anima_engine.conditions.vocabulary import FLAG, NUMBER, Vocabulary
from anima_engine.journal.records import Standing
from anima_engine.monitoring.reasons import Reasons
from anima_engine.monitoring.scenario_facts import VOCABULARY
from support import CONTENT, Life, plan_of, tester

SHOWN = {"share": "%", "seconds": " (second|minute|hour)", "tiles": " tile", "gold": " gold", "stones": " stone"}


def said(text, **more):
    return str(Sentence(text, parse(text), VOCABULARY, **more))


@cache
def bundled():
    """Each condition, with the units of a profession that has it."""
    plan, found = plan_of(), {}
    for profession in plan.professions.values():
        owners = [*profession.rules, *plan.procedures.values()]
        conditions = (each for owner in owners for each in owner.all_expressions() if each.type == FLAG)
        for each in conditions:
            found.setdefault(each.source.text, (each, {}))[1].update(profession.units())
    for scenario in analyse_folder(CONTENT).runnable()[1].values():
        expect = scenario.expect
        for each in (*expect.always, *expect.sometime, *expect.at_end, *expect.some_seed):
            found.setdefault(each.source.text, (each, {}))
    return found.values()


def test_no_bundled_condition_leaves_code_in_its_sentence_and_each_number_has_its_unit():
    compared = 0
    for condition, units in bundled():
        text = condition.source.text
        variables = {each.name for each in subtrees(condition.tree) if isinstance(each, Variable)}
        sentence = Sentence(text, parse(text), VOCABULARY, units, variables)
        words = str(sentence)
        unquoted = re.sub(r"“[^_”]*”", "X", words)
        assert not re.search(r"[_&|!<>=*/+\[\]{}`\0…]|\w\(|[a-z]\.[a-z]|\d[hms]\b|\b(\w+) \1\b", unquoted), words
        assert words.count("(") == words.count(")")
        # A run has only the plan's tree, and must use the same words as the studio.
        assert str(Sentence(text, as_written(condition.tree, text), VOCABULARY, units, variables)) == words
        pending = [sentence.root]
        for node in pending:
            pending += node.children
            if node.kind in COMPARED:
                left, right = map(sentence.unit, node.children)
                assert len({left, right} - {"", "count", "plain"}) < 2, f"{text} compares {left} with {right}"
                if left in SHOWN and node.children[1].kind == "number" and node.children[1].value:
                    compared += 1
                    assert re.search(rf"\d{SHOWN[left]}", sentence.clause(node)), words
    assert compared > 100


def test_every_text_that_a_journal_can_quote_from_a_bundled_condition_can_be_read_again():
    for condition, _ in bundled():
        assert all(map(said, trees_by_text(condition)))


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (
            "pack.skillet == 0 && since(sell_steaks) < 1m",
            "it has no skillet in its backpack, and the time since “sell steaks” last ran is less than 1 minute",
        ),
        ("me.dead || !me.in_party", "it is dead, or it is not in a party"),
        ("!(me.dead || me.load > 0.5)", "it is alive, and its load is at most 50%"),
        ("me.load >= params.smelt_above", "its load is at least its “smelt above” setting"),
        ("!knows_a(forge)", "it does not know where to find the nearest forge"),
        ("event.text == 'a && b_c'", "what was said is “a && b_c”"),
        ("places.banker.exists(bank, bank.distance < 45)", "some known banker is less than 45 tiles away"),
        ("!spells.attacks.exists(spell, can_cast(spell))", "it can cast no attack spell"),
        ("nearby.pets.all(pet, !poisoned(pet))", "for every pet of its own in sight, that pet is not poisoned"),
        ("!nearby.pets.all(pet, poisoned(pet))", "some pet of its own in sight is not poisoned"),
        (
            "nearby.pets.exists(a, nearby.hostiles.exists(b, health(a) < health(b)))",
            "the health of some pet of its own in sight is less than the health of some enemy in sight",
        ),
        ("size(nearby.hostiles) > 0", "there is an enemy in sight"),
        (
            "size(nearby.hostiles.filter(foe, foe.distance < 4)) > 2",
            "the number of enemies in sight that are less than 4 tiles away is more than 2",
        ),
        ("me.hits < me.max_hits * 40%", "its health is less than 40% of its full health"),
        ("me.played > 5400", "the time since it logged in is more than 1 hour 30 minutes"),
        ("me.mana < (me.max_mana - 5) / 2", "its mana is less than (its full mana minus 5) divided by 2"),
        ("!can_afford(axe) || !known(news.kind)", "it cannot afford an axe, or it has no news to tell"),
        ("!(time.weekday in ['saturday', 'sunday'])", "the day of the week is not “saturday” or “sunday”"),
        ("forgotten(ore) > 1", "the “forgotten” of the value “ore” is more than 1"),
    ],
)
def test_a_condition_is_put_into_words(condition, words):
    assert said(condition) == words


@pytest.mark.parametrize(
    ("clause", "values", "words"),
    [
        ("me.load > 95%", {"me.load": 0.132}, "its load is 13%"),
        ("me.load <= 95%", {"me.load": 0.950147}, "its load is 95.01%"),
        ("me.load <= 95%", {"me.load": 0.95}, "its load is just over 95%"),
        ("me.played > 40m", {"me.played": 530}, "the time since it logged in is 8 minutes 50 seconds"),
        ("me.load > params.full", {"me.load": 0.8496, "params.full": 0.85}, "84.96%; its “full” setting is 85%"),
        ("since(dig) < 1m", {"since(dig)": 10**9}, "is endless, as that has never happened"),
        ("me.hits < me.max_hits * 40%", {"me.hits": 40, "me.max_hits": 99}, "of its full health is 39.6 hit points"),
        ("me.dead", {"me.dead": False}, "it waits until it is dead"),
        ("me.load >", {}, "`me.load >` is true"),
    ],
)
def test_a_value_is_shown_in_the_unit_of_its_rival_and_told_apart_from_it(clause, values, words):
    held = Standing(rule="smelt", file="a.yaml", line=1, reason="when", clause=clause, values=values)
    assert Reasons(parse).in_a_sentence(held).endswith(f"{words} (a.yaml:1)")


def test_a_journal_keeps_the_units_of_params_and_memories():
    head = "params: {nap: 5m}\nmemory: {awake: {type: number, about: How long he has been up}}"
    life = Life(tester("nap: {priority: 5, when: memory.awake > params.nap, do: rest}", head=head)).run(5_000)
    held = Standing(**life.of("decision")[0]["held_back"][0])
    assert "“awake” is 0 seconds; its “nap” setting is 5 minutes" in Reasons(parse).in_a_sentence(held)
    assert [unit_as_written(80, "How many tiles off"), unit_as_written(3, "Tools that he keeps")] == ["tiles", ""]


@pytest.mark.parametrize(
    ("gives", "wording"),
    [
        (NUMBER, {"says": "the worth of {0}"}),
        (NUMBER, {"says": "its worth", "unit": "gold"}),
        (FLAG, {"says": "{0} is dear"}),
        (FLAG, {}),
    ],
)
def test_nothing_can_be_declared_without_its_phrase_and_unit(gives, wording):
    with pytest.raises((TypeError, ValueError)):
        Vocabulary().function("item", gives=gives, **wording)(lambda context, item: 0)
