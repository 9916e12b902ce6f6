"""Small slips, and what is said about them."""

import pytest

from anima_engine.base.diagnostics import did_you_mean
from anima_lint import fixing
from anima_lint.linting import lint_folder
from lint_support import codes, linted, underlined
from support import plan_of, write

ANN = "name: Ann\nprofession: miner\n"


def only(files):
    (found,) = linted(files).diagnostics
    return found


def repaired(folder, file, text):
    files, after = fixing.repair(lint_folder(write(folder, {file: text})), lambda _: True)
    assert after.diagnostics == []
    return {file: files[file].decode()}


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        ("elif me.hits > 1: wait 1s", "`- else if CONDITION:`"),
        ("else wait 1s", "indent the steps under it"),
        ("transfer ore to me", "`move WHAT to CONTAINER"),
        ("deposit ore", "`put away GOODS"),
        ("juggle ore", "wait, wander, whisper."),
        ("sya 'Hello'", "Did you mean `say`?"),
        ("wait up to 1s until me.foo > 1", "weight"),
        ("go to smithy", "Did you mean `minoc_smithy`?"),
        ("give ore to player", "Did you mean `event.source`?"),
        ('say "It is {time}"', "Did you mean `time.hour`?"),
        ("wait up to 1s until stamnia > 1", "Did you mean `me.stamina`?"),
        ("use shuvvel", "`shovel`"),
        ("use zzz", "none is spelt like it"),
    ],
)
def test_a_hint_leads_to_the_right_step(step, advice):
    assert advice in only({"procedures/rest.yaml": f"steps:\n  - if me.dead: wait 1s\n  - {step}"}).help


@pytest.mark.parametrize(
    ("line", "mended"),
    [
        ('say "Stakes: first you."', """'say "Stakes: first you."'"""),
        ('say "{me.name}: {me.hits} left."', """'say "{me.name}: {me.hits} left."'"""),
        ("""if me.dead: say "It's so: no."  # a: "b""", """if me.dead: 'say "It''s so: no."'  # a: "b"""),
        ('if me.dead: [say "No, {me.name}.", succeed]', """if me.dead: ['say "No, {me.name}."', succeed]"""),
        ('if me.dead: [say "Hi {me.name}", miss]', """if me.dead: ['say "Hi {me.name}"', miss]"""),
        ('if me.dead: [say "a, b", say "c", say "d, e"]', """if me.dead: ['say "a, b"', say "c", 'say "d, e"']"""),
        ('if me.dead: [wait 1s,\n      say "Hi {me.name}"]', """if me.dead: [wait 1s,\n      'say "Hi {me.name}"']"""),
        ('ask myself "Well: yes?": {yes: miss}', """'ask myself "Well: yes?"': {yes: miss}"""),
    ],
)
def test_speech_that_yaml_would_cut_is_shown_mended_and_is_repaired(tmp_path, line, mended):
    file = "procedures/rest.yaml"
    found = only({file: f"steps:\n  - {line}\n"})
    assert found.code == "needs-quotes" and found.help.endswith(mended.splitlines()[-1].strip())
    assert repaired(tmp_path, file, f"steps:\n  - {line}\n") == {file: f"steps:\n  - {mended}\n"}


def test_a_hint_never_offers_what_was_typed_and_counts_what_it_leaves_out():
    assert did_you_mean("ore", ["ore", "hide"]) == "Choose from: hide."
    assert did_you_mean("bo", ["Bo", "Ann"]) == "Did you mean `Bo`? Letter case matters."
    many = [*map(str, range(1_000)), "hinge", "elven_quiver", "jar_honey"]
    assert did_you_mean("beehive", many) == "Of 1,003 choices, none is spelt like it."
    assert did_you_mean("honey_from_clover", many) == "Of 1,003 choices, the nearest in spelling are: jar_honey."


def test_a_param_that_a_hash_cuts_is_found_and_repaired(tmp_path):
    text = ANN + "params:\n  greeting: We are #1 in Minoc  # a boast\n"
    assert underlined(linted({"personas/ann.yaml": text})) == ["#1 in Minoc"]
    files = repaired(tmp_path, "personas/ann.yaml", text)
    assert files["personas/ann.yaml"].endswith('greeting: "We are #1 in Minoc"  # a boast\n')
    assert codes(files) == [] and "We are #1 in Minoc" in str(plan_of(files))


@pytest.mark.parametrize("voice", ["Ends every line with #blessed", "Proud to be\n  the #1 miner"])
def test_other_cut_text_is_found_but_left_to_the_author(voice):
    found = only({"personas/ann.yaml": f"{ANN}voice: {voice}"})
    assert (found.code, found.fix) == ("cut-off-text", ())


@pytest.mark.parametrize(
    "line", ["voice: Dry # 1 of 2", "voice: Dry  #1 of 2", "voice: 'Dry' #1 of 2", "home: minoc_bank #1 of 2"]
)
def test_a_comment_is_no_cut(line):
    assert codes({"personas/ann.yaml": ANN + line}) == []


@pytest.mark.parametrize(
    ("file", "text", "spaced"),
    [
        ("procedures/rest.yaml", "needs: me.load > {} && me.hits > 1\nsteps: [wait 1s]", "60 %"),
        ("procedures/rest.yaml", "needs: me.hits % 2 < 1 || me.load > {}\nsteps: [wait 1s]", "60\u00a0%"),
        ("procedures/rest.yaml", "steps:\n  - if time.elapsed > {}: wait 1s", "5 m"),
        ("personas/ann.yaml", ANN + "activities:\n  mining: {}", "100 %"),
    ],
)
def test_a_space_before_a_unit_is_named_and_repaired(tmp_path, file, text, spaced):
    findings = linted({file: text.format(spaced)})
    assert underlined(findings) == [spaced] and "space" in findings.diagnostics[0].message
    assert repaired(tmp_path, file, text.format(spaced)) == {file: text.format("".join(spaced.split()))}


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        (
            "scenarios/a.yaml",
            "persona: grimm\nlasts: 1m\nexpect:\n  at_end: ended(rest, 'faild') == 0",
            "`failed`",
        ),
        ("professions/a.yaml", "rules:\n  a: {priority: 1, do: rest, when: logs > 20}", "`pack.log`"),
        ("professions/a.yaml", "rules:\n  a: {priority: 1, do: rest, when: I have logs}", "looks like `pack.log > 20`"),
        ("professions/a.yaml", "rules:\n  a: {priority: 1, do: rest}\nb: {priority: 2, do: rest}", "under `rules:`"),
        ("professions/a.yaml", "rules:\n  a: {priority: 1, do: give_directions}", "procedures/give_directions.yaml"),
    ],
)
def test_a_newcomers_slip_gets_the_advice_that_mends_it(file, text, words):
    assert words in linted({file: text}).diagnostics[0].help
