import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anima_engine.agent.all_features import VOCABULARY
from anima_engine.conditions.checker import Checker, Scope
from anima_engine.conditions.parser import parse
from anima_engine.game.index import Game
from anima_lint import fixing
from anima_lint.analysis.prover import impossible
from anima_lint.analysis.trees import fixed_value
from anima_lint.linting import lint_folder
from lint_support import SHIPPED, codes, linted, underlined
from support import grimm_with, plan_of, tester, write

GAME = Game(plan_of().game)
IDLE = "\nidle: {priority: 9, do: rest}"
SMITH = "skills: {mining: {start: 50}, blacksmithy: {start: 50}}"


def tree(text):
    return Checker(Scope(VOCABULARY, {"item": GAME.members, "skill": GAME.skills})).expect(parse(text), "flag").tree


def nap(when):
    text = f"rules:\n  nap:\n    priority: 4\n    cooldown: 1h\n    when: {when}\n    do: rest\n"
    return {"rules/survival.yaml": text.encode()}


def test_the_shipped_content_is_clean_without_any_suppression():
    assert codes(SHIPPED) == [] and not any("anima:" in text for text in SHIPPED.values())


def test_a_trade_that_loses_money_is_warned_of():
    def findings(potion, goods):
        trade = f"skills: {{alchemy: {{start: 50}}}}\ntrade: {{make: {potion}, sell: {goods}}}"
        return codes({**tester(""), "professions/testing.yaml": trade})

    assert "loses-money" in findings("medium_heal_potion", "heal_potion")
    assert "loses-money" not in findings("heal_potion", "heal_potion")


@pytest.mark.parametrize(
    ("text", "never"),
    [
        ("me.hits > me.max_hits", True),
        ("me.hits == me.max_hits", False),
        ("pack.ore > 0 && pack.ore < 1", True),
        ("skill.mining > 0 && skill.mining < 1", False),
        ("pack.shovel > 2 && pack.digging_tool < 2", True),
        ("pack.digging_tool > 2 && pack.shovel < 2", False),
        ("me.hits < me.max_hits * 30% && me.hits > me.max_hits / 2", True),
        ("me.weight > me.max_weight", False),
        ("me.dead && !me.dead", True),
        ("skill.mining > 150 || me.gold < 0", True),
        ("me.gold * me.gold < 5", False),
    ],
)
def test_what_can_never_be_true(text, never):
    assert impossible(tree(text), GAME) == never


SIDES = st.sampled_from(
    ["me.hits", "me.max_hits * 50%", "pack.ore", "pack.ore + me.hits", "me.gold / 2", "0", "1", "2.5"]
)
COMPARISONS = st.builds("{} {} {}".format, SIDES, st.sampled_from(["<", "<=", ">", ">=", "==", "!="]), SIDES)
FORMULAS = st.recursive(
    COMPARISONS,
    lambda inner: st.builds("({}) {} !({})".format, inner, st.sampled_from(["&&", "&&", "||"]), inner),
    max_leaves=5,
)


@settings(max_examples=300)
@given(FORMULAS, st.integers(0, 4), st.integers(1, 3), st.integers(0, 4), st.integers(0, 5))
def test_nothing_that_a_real_state_makes_true_is_called_impossible(text, hits, missing, ore, gold):
    state = {"me.hits": hits, "me.max_hits": max(hits + missing - 1, 1), "pack.ore": ore, "me.gold": gold}
    holds = fixed_value(tree(text), lambda fact: state[fact.name])
    assert not impossible(tree(text if holds else f"!({text})"), GAME)


@pytest.mark.parametrize(
    "files",
    [
        nap("me.load > 1.2"),
        nap("me.weight > me.max_weight * 2"),
        nap("false"),
        nap("params.danger_below > 90%"),
        tester("a: {priority: 1, cooldown: 1m, do: smelt_ore}\nb: {priority: 2, do: smelt_ore}" + IDLE, SMITH + "\n"),
        tester(
            "a: {priority: 1, activity: x, do: p}\nb: {priority: 1, activity: y, do: p}",
            "activities: {x: 50%, y: 50%}",
            p=["go to minoc_inn"],
        ),
        tester("a: {priority: 1, do: p}" + IDLE, p=["go to minoc_inn"]),
        tester("a: {priority: 1, when: in_radius(minoc_inn), do: p}" + IDLE, "radius: 10", p=["go to minoc_inn"]),
        tester("a: {priority: 1, do: p}", p=[{"use bandage on myself or else": "wait 5s"}]),
        tester("a: {priority: 1, do: p}", "radius: 30", p=[{"if knows_a(mine)": "go to a mine"}, "wait 5s"]),
        tester("a: {priority: 1, when: pack.bandage > 0, do: p}" + IDLE, p=["use bandage on myself"]),
        {
            **tester(
                "a: {priority: 3, when: pack.pickaxe == 0, do: shop, with: {goods: pickaxe, count: 5}}\n"
                "b: {priority: 4, do: sell_goods, with: {goods: pickaxe, keep: 0}}" + IDLE
            ),
            "game/x.yaml": "vendors: {tinker: {buys: {pickaxe: 24}}}",
        },
        grimm_with(("  tinkering: {start: 20, lock: up}\n", "")),
        grimm_with(
            ("mining: 60%, crafting: 20%, selling: 10%, banking: 10%", "mining: 33%, crafting: 33%, selling: 33%")
        ),
        {
            "personas/bob.yaml": "name: Bob\nprofession: miner",
            "personas/notes.txt": "Bob is to be a miner.",
            "personas/bob.yaml.bak": "{",
        },
    ],
)
def test_near_misses_stay_silent(files):
    if "skills" not in files.get("personas/tester.yaml", "skills"):
        files["personas/tester.yaml"] += "\nskills: {cooking: {start: 50}, anatomy: {start: 50}}"
    assert codes(files) == []


@pytest.mark.parametrize(
    ("files", "code", "marked"),
    [
        (nap("me.gold > 1 && me.wieght > 2"), "unknown-name", "wieght"),
        (nap('"me.name == \'it\\"s\' || pack.or > 1"'), "unknown-name", "or"),
        (nap(">-\n      me.gold > 1 &&\n      5m + me.dead > 1"), "wrong-type", "me.dead"),
        (nap("pack.ore + 1  # some"), "wrong-type", "pack.ore + 1"),
        (nap("me.gold > 1 or me.dead"), "word-operator", "or"),
        (nap("! me.dead"), "needs-quotes", "! me.dead"),
        (nap("me.dead ? true : false"), "needs-quotes", "me.dead ? true : false"),
        (nap("'ore' in pack"), "needs-quotes", "'ore' in pack"),
        (nap("\"'ore' in pack\""), "wrong-type", "'ore' in pack"),
        (nap("me.name.contains('a: b')"), "needs-quotes", "me.name.contains('a: b')"),
        (tester("a: {priority: 1, when: max(me.gold, 4) > 5, do: rest}"), "needs-quotes", "max(me.gold"),
        ({"game/x.yaml": "items: {iron_ingot: off}"}, "unknown-name", "iron_ingot"),
        (nap("me.load > 0,85"), "decimal-comma", ","),
        (nap("me.hits < 30%"), "share-mixup", "me.hits < 30%"),
        (nap("me.hits < me.max_hits * 30"), "share-mixup", "me.hits < me.max_hits * 30"),
        (nap("me.weight / me.max_weight > 85"), "share-mixup", "me.weight / me.max_weight > 85"),
        (grimm_with(("85%", "0,85")), "decimal-comma", ","),
        (grimm_with(("mining: 60%", "mining:60%")), "missing-space", ":"),
        (grimm_with(("home: ", "home:\xa0")), "missing-space", ":\xa0"),
        (grimm_with(("radius: 200 ", "radius: far away ")), "bad-value", "far away"),
        (tester("a: {priority: 1, do: p}", p="steps:\n  - go to minoc_bnak"), "unknown-name", "minoc_bnak"),
        ({"personas/x.yaml": "name: André".encode("cp1252")}, "bad-encoding", "\ufffd"),
    ],
)
def test_the_mistake_itself_is_underlined(files, code, marked):
    findings = linted(files)
    assert ([each.code for each in findings.diagnostics], underlined(findings)) == ([code], [marked])


def test_a_suppression_covers_its_line_or_the_block_below_and_no_more():
    rules = """
        rules:
          # anima: allow never-true because it is switched off for the winter
          a:
            priority: 3
            when: me.gold < 0
            do: rest
          b: {priority: 3, when: me.gold < 0, do: rest}  # anima: allow never-true because so is this
          c: {priority: 3, when: me.gold < 0, do: rest}
        """
    assert [(each.code, each.span.line) for each in linted({"rules/survival.yaml": rules}).diagnostics] == [
        ("never-true", 8)
    ]


def test_a_misspelt_definition_is_one_mistake_however_often_it_is_used():
    files = {
        **SHIPPED,
        "game/metals.yaml": SHIPPED["game/metals.yaml"].replace("  small_iron_ore:", "  smal_iron_ore:"),
    }
    findings = linted(files)
    assert underlined(findings) == ["smal_iron_ore"] and findings.diagnostics[0].also


def test_an_error_in_one_game_file_is_still_reported_after_another_is_edited():
    broken = {"game/a.yaml": "pacing: {settle: 5}"}
    assert codes(broken) == codes({**broken, "game/b.yaml": "labels: {x: 1}"}) == ["bad-value"]


def test_an_unchanged_caller_is_checked_again_when_what_it_calls_changes():
    files = tester(
        "go: {priority: 1, do: inner}\nthen: {priority: 1, do: outer}", outer=["do inner"], inner=["wait 1s"]
    )
    before = codes(files)
    taking = {**files, "procedures/inner.yaml": "takes: {pause: number}\nsteps: [wait pause]"}
    assert codes(taking) == codes(taking) == ["wrong-arguments"] * 2 and codes(files) == before


def test_a_procedure_may_be_called_tree():
    files = tester("go: {priority: 1, do: tree}", head="params: {pause: 5}", tree=["wait params.pause"])
    assert "unused" not in codes(files)


@pytest.mark.parametrize("when", ["me.gold is not 5", "!me.dead && me.name == 'x #1'", "not me.gold > 5"])
def test_no_repair_is_offered_where_it_could_go_wrong(when):
    (found,) = linted(nap(when)).diagnostics
    assert not found.fix


@pytest.mark.parametrize(
    ("text", "repaired"),
    [
        ("voice: |\n  odds:ten to one\nstretch:2m\n", "voice: |\n  odds:ten to one\nstretch: 2m\n"),
        ("voice: \u201cIt\u2019s rock\u201d\n", 'voice: "It\u2019s rock"\n'),
    ],
)
def test_a_repair_leaves_prose_alone(text, repaired, tmp_path):
    head = "name: Ann\nprofession: miner\n"
    files, after = fixing.repair(lint_folder(write(tmp_path, {"personas/a.yaml": head + text})), lambda file: True)
    assert (files, after.diagnostics) == ({"personas/a.yaml": (head + repaired).encode()}, [])


@pytest.mark.parametrize(
    ("persona", "code", "words"),
    [
        ("name: Björn\nprofession: miner", "refused-name", "plain letters"),
        ("name: R2D2\nprofession: miner", "refused-name", "plain letters"),
        ("name: Lady Jane\nprofession: miner", "refused-name", "begin with"),
        ("name: Ann\nprofession: testing", "refused-start", "with no skills"),
    ],
)
def test_what_run_would_refuse_is_reported(persona, code, words):
    findings = linted({**tester("a: {priority: 1, do: rest}"), "personas/tester.yaml": persona}).diagnostics
    assert [words in each.message + each.help for each in findings if each.code == code] == [True]


def test_a_refused_name_of_a_member_is_marked_where_it_is_written():
    members = "members:\n  - {persona: grimm, count: 2}\n  - {persona: orrin, count: 1, name: John Smith}\n"
    findings = linted({"populations/pit.yaml": members}).diagnostics
    assert [(each.code, each.span.file, each.span.line) for each in findings] == [
        ("refused-name", "populations/pit.yaml", 3)
    ]
