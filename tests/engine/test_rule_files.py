"""Rule files that take values, and those that come with a key."""

import pytest

from anima_lint.language_server.names import candidates
from lint_support import linted, underlined
from support import MINUTE, Life, bundled_facts, mistakes, plan_of, tester

STOCKING = """\
takes: {goods: item, least: number, spares: list of item}
params: {thrift: 2}
rules:
  stock_$goods:
    priority: 4
    when: pack.$goods < $least && me.gold > params.thrift
    do: shop
    with: {goods: $goods, count: $least}
  shed_$spare:
    for_each: {spare: spares}
    priority: 5
    when: $spares.all(each, count(each) > 0)
    do: discard
    with: {goods: $spare}
  idle: {priority: 9, do: rest}
"""
SHOVELS = "{file: stocking, with: {goods: shovel, least: 3, spares: [dagger, mace]}}"
TONGS = "{file: stocking, with: {goods: tongs, least: 2}}"
PROCEDURES = {
    "rest": "{}",
    "work_at": "{job: interaction}",
    "shop": "{goods: item, count: number}",
    "sell_goods": "{goods: item, keep: number}",
    "store": "{goods: item, keep: number}",
}


def using(*uses, rules="{}", file=STOCKING):
    head = "".join(f"  - {each}\n" for each in uses)
    return {**tester(""), "professions/testing.yaml": f"uses:\n{head}rules: {rules}", "rules/stocking.yaml": file}


def rules_of(files, profession="testing"):
    return {each.name: each for each in plan_of(files).professions[profession].rules}


def test_a_file_is_used_twice_and_each_rule_can_be_switched_off_by_its_name():
    rules = rules_of(using(SHOVELS, TONGS, rules="{shed_mace: off}"))
    assert list(rules) == ["stock_shovel", "shed_dagger", "idle", "stock_tongs"]
    assert rules["shed_dagger"].when.cel == "(double(count('dagger')) > 0.0) && (double(count('mace')) > 0.0)"
    assert [rules[name].source.line for name in ("stock_shovel", "stock_tongs")] == [2, 3]


def test_the_rules_play_and_a_decision_shows_the_values_and_the_line_of_the_condition():
    life = Life(using(SHOVELS, TONGS)).run(4 * MINUTE)
    assert [life.world.items.count(life.player, each) for each in ("shovel", "tongs")] == [3, 2]
    idle = next(each for each in life.of("decision") if each["rule"] == "idle")
    held = next(each for each in idle["held_back"] if each["rule"] == "stock_tongs")
    assert (held["file"], held["line"], held["clause"]) == ("rules/stocking.yaml", 6, "pack.tongs < 2")


@pytest.mark.parametrize(
    ("old", "new", "file", "code", "marked"),
    [
        ("goods: shovel", "goods: shovle", "professions", "unknown-name", "shovle"),
        ("goods: shovel", "good: shovel", "professions", "wrong-arguments", "good"),
        ("goods: shovel, ", "", "professions", "wrong-arguments", "stocking"),
        ("least: 3", "least: many", "professions", "wrong-type", "many"),
        ("least: 3", "least: [3]", "professions", "wrong-type", "["),
        ("[dagger, mace]", "[dagger, 7]", "professions", "unknown-name", "7"),
        ("stock_$goods", "stock", "professions", "repeated-name", "stocking"),
        ("me.gold", "me.gould", "rules", "unknown-name", "gould"),
        ("< $least", "< $lest", "rules", "unknown-name", "$lest"),
        ("spare: spares", "spare: goods", "rules", "unknown-name", "goods"),
        ("shed_$spare", "shed_$spares", "rules", "wrong-type", "shed_$spares"),
        ("shed_$spare", "shed", "rules", "repeated-name", "shed"),
        ("goods: item", "goods: thing", "rules", "bad-value", "thing"),
        ("takes:", "taks:", "rules", "unknown-key", "taks"),
        ("{spare: spares}", "spares", "rules", "bad-value", "spares"),
        ("params: {", "params: [", "rules", "bad-yaml", ""),
        ("rules: {}", "rules: {nap_$x: {priority: 1, do: rest}}", "professions", "missing-key", "nap_$x"),
    ],
)
def test_one_mistake_is_shown_once_where_it_was_typed(old, new, file, code, marked):
    findings = linted({name: text.replace(old, new) for name, text in using(SHOVELS, TONGS).items()})
    (found,) = findings.diagnostics
    assert (found.span.file.split("/")[0], found.code) == (file, code)
    assert findings.line(found.span)[found.span.column - 1 :].startswith(marked)


def test_a_fix_mends_the_file_beside_a_blank_and_never_writes_over_one():
    (found,) = mistakes(using(TONGS, file=STOCKING.replace("&& me.gold", "and me.gold")))
    assert [(each.span.column, each.length, each.text) for each in found.fix] == [(32, 3, "&&")]
    (found,) = mistakes(using(TONGS, file=STOCKING.replace("< $least", "< $least m")))
    assert found.code == "space-before-unit" and not found.fix


@pytest.mark.parametrize("typed", ["1.1250", "0.00001"])
def test_a_number_is_filled_in_as_it_can_be_typed(typed):
    rules = rules_of(using(TONGS.replace("least: 2", f"least: {typed}")))
    assert rules["stock_tongs"].arguments["count"].cel == repr(float(typed))


def test_a_profession_with_only_a_trade_is_told_when_nothing_is_ready():
    files = {
        **tester(""),
        "professions/testing.yaml": "trade: {gather: rock, sell: iron_ore}",
        "rules/plying_a_trade.yaml": "rules: {wait_for_work: off}",
    }
    found = [each.span.file for each in linted(files).diagnostics if each.code == "nothing-ready"]
    assert "professions/testing.yaml" in found


def test_values_cannot_blow_a_file_up():
    many = SHOVELS.replace("dagger, ", "dagger, " * 63)
    assert [each.code for each in mistakes(using(many, file=STOCKING.replace("$spares.", "$spares " * 99)))] == [
        "past-limit"
    ]


def test_the_linter_and_the_editor_know_the_values():
    findings = linted(using(SHOVELS, file=STOCKING.replace("takes: {", "takes: {haunts: list of place, ")))
    assert ("unused", "haunts") in zip([each.code for each in findings.diagnostics], underlined(findings), strict=True)
    assert not any("stocking" in each.message for each in findings.diagnostics)

    def offered(kind, before):
        return {each.text for each in candidates(findings.analysis, kind, before)}

    assert {"goods", "spare"} <= offered("rules", "    when: pack.$")
    assert "stocking" in offered("profession", "  - {file: ")
    assert "least" in offered("profession", "  - {file: stocking, with: {goods: tongs, ")
    assert "shed_mace" in offered("profession", "    when: since(")


def test_an_authors_file_comes_with_a_key_and_a_bundled_rule_of_a_trade_changes_for_all():
    files = {
        **tester("", "topics: {rock: {words: [ore], say: [Hm.]}}"),
        "professions/testing.yaml": "trade: {gather: rock, sell: iron_ore}",
        "rules/musing.yaml": "comes_with: [topics]\nrules: {muse: {priority: 8, do: rest}}",
        "rules/plying_a_trade.yaml": "rules: {unload_$goods: off}",
    }
    rules = rules_of(files)
    assert {"muse", "give_directions", "sell_iron_ore"} <= rules.keys() and "unload_iron_ore" not in rules
    assert "muse" not in rules_of(files, "wheat_baker")


def test_a_folder_of_the_first_format_that_stands_alone_gets_what_was_then_built_in():
    files = {
        **bundled_facts(),
        "anima.yaml": "extends: nothing",
        "rules/talk.yaml": "rules: {chat: {priority: 8, do: rest}}",
        "personas/pat.yaml": "name: Pat\nprofession: digger\ntopics: {rock: {words: [ore], say: [Hm.]}}",
        "professions/digger.yaml": "trade: {gather: rock, sell: iron_ore}\nambitions: {idle: {means: Rest, do: rest}}",
    }
    files |= {f"procedures/{id}.yaml": f"takes: {takes}\nsteps: [wait 1s]" for id, takes in PROCEDURES.items()}
    rules = rules_of(files, "digger")
    assert {"chat", "rock", "sell_iron_ore"} <= rules.keys()
    assert [each.name for each in rules["review_ambitions"].ask.answers] == ["carry_on", "idle"]
    today = mistakes({**files, "anima.yaml": "format: 2\nextends: nothing"})
    assert [each.message for each in today] == [f"No rule file comes with `{key}`." for key in ("trade", "ambitions")]
