"""Broken, hostile and oddly saved files."""

import codecs
import random
import re
import subprocess
import sys
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anima_engine.compiler.source.yaml_loader import load
from anima_lint.linting import lint_folder
from lint_support import SHIPPED, WRITTEN, linted
from support import CONTENT, plan_of, tester, write

NAMES_TO_TYPE = re.compile(r"`.*?`|Choose from: [\w, ]+\.")  # conditions have a function called int
JARGON = re.compile(r"schema|Traceback|\b(str|int|dict|NoneType|token|scalar|mapping|node|instance)\b")
KEY = re.compile(r"\s*(?:- )?(\w+):( +[^\s#&*{\[>].*?)?(\s+#.*)?$")


def mutate(lines, number, rng):
    """The lines with one slip, and those on which it may rightly be reported; None if this slip does not apply."""
    line, key = lines[number], KEY.match(lines[number])
    before, after, indent = lines[:number], lines[number + 1 :], len(line) - len(line.lstrip())
    kind = rng.choice(["misspell", "misspell", "drop", "repeat", "retype", "indent"])
    if kind == "misspell" and (words := list(re.finditer(r"[a-z_]{4,}", line.partition(" #")[0]))):
        at = rng.choice(words).start() + 1
        return [*before, line[:at] + line[at + 1] + line[at] + line[at + 2 :], *after], {number}
    if kind == "repeat" and key and key[2] and not line.lstrip().startswith("-"):
        return [*before, line, line, *after], {number + 1}
    if kind == "drop" and key and key[2] and not line.lstrip().startswith("-"):
        # A line that is gone has no number, so the entry that it was in is the right place.
        parents = [
            each
            for each in range(number)
            if before[each].strip() and len(before[each]) - len(before[each].lstrip()) < indent
        ]
        return [*before, *after], set(range(parents[-1] if parents else 0, number + 1))
    if kind == "retype" and key and key[2]:
        return [
            *before,
            line[: key.start(2)] + rng.choice([" [1, 2]", " {a: b}", " true", " 7", " banana"]),
            *after,
        ], {number}
    if kind == "indent":
        shift = rng.choice([-1, 1, 3] if indent else [1, 3])
        return [*before, " " * (indent + shift) + line.lstrip(), *after], {number}
    return None


@pytest.mark.parametrize("count", [50, pytest.param(600, marks=pytest.mark.soak)])
def test_mutants_of_the_shipped_content_are_reported_on_the_right_line(count):
    rng, broken, right, made = random.Random(1), 0, 0, 0
    files = [file for file, text in WRITTEN.items() for _ in range(min(text.count("\n"), 25))]
    while made < count:
        file = rng.choice(files)
        lines = SHIPPED[file].splitlines()
        number = rng.randrange(len(lines))
        if lines[number].strip()[:1] in ("", "#") or not (mutant := mutate(lines, number, rng)):
            continue
        made += 1
        found = lint_folder(CONTENT, {file: "\n".join(mutant[0]).encode()}).diagnostics
        assert not any(JARGON.search(NAMES_TO_TYPE.sub("", each.message + each.help)) for each in found), found
        if errors := [each for each in found if each.severity == "error"]:
            broken += 1
            right += errors[0].span.file == file and errors[0].span.line - 1 in mutant[1]
    print(f"{right} of {broken} broken mutants, out of {made}, were reported first on the right line")
    assert broken > count * 2 / 3 and right >= 0.95 * broken


def bomb():
    return "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 30))


def when(condition):
    return tester(f"a: {{priority: 1, do: rest, when: '{condition}'}}")


HOSTILE = {
    "4 MiB": lambda: {"personas/x.yaml": b"a" * (4 * 2**20 + 1)},
    "20,000 files": lambda: {f"locations/{n // 500}/{n}.yaml": b"" for n in range(20_001)},
    "40 levels": lambda: {"personas/x.yaml": "[" * 2_000_000},
    "200,000 values": lambda: {"personas/x.yaml": "a: [" + "1," * 1_000_000 + "]"},
    "limit of 200,000": lambda: {"personas/x.yaml": "a: [" + "word, " * 250_000 + "]"},
    "counting aliases": lambda: {"personas/x.yaml": bomb()},
    "4,000 characters": lambda: when("1 + " * 500_000 + "1"),
    "100,000 operations": lambda: when("nearby.people.all(a, " * 4 + "true" + ")" * 4),
    "not text": lambda: {"personas/x.yaml": random.Random(1).randbytes(3_000_000)},
    "link": dict,
}


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory and CPU time as Linux does")
@pytest.mark.parametrize("words", HOSTILE)
def test_input_past_a_limit_gets_a_clear_error_under_a_memory_cap(words, tmp_path):
    folder = write(tmp_path, {"rules/empty.yaml": "", **HOSTILE[words]()})
    if words == "link":
        (folder / "rules/zero.yaml").symlink_to("/dev/zero")
    capped = f'ulimit -v 1000000 -t 20; exec "{sys.executable}" -m anima lint "{folder}"'
    result = subprocess.run(["bash", "-c", capped], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (1, "") and words in result.stdout and len(result.stdout) < 1_000


STEP_WORDS = (
    "go to a use on wait up for until if else say as do with keeping or 5s rock ore x ( ) [ \" ' { } , # : é \\ !"
)


@settings(max_examples=60)
@given(st.lists(st.sampled_from(STEP_WORDS.split()), max_size=8).map(" ".join) | st.text(max_size=20))
def test_any_text_as_a_step_compiles_or_is_a_placed_mistake(text):
    findings = lint_folder(CONTENT, {"procedures/rest.yaml": f"steps:\n  - {text}\n".encode()})
    assert all(each.span.file == "procedures/rest.yaml" and each.help and each.length for each in findings.diagnostics)


SAVED = {
    "a byte order mark": lambda name, text: (name, codecs.BOM_UTF8 + text.encode()),
    "UTF-16": lambda name, text: (name, text.replace("\n", "\r\n").encode("utf-16")),
    "UTF-16, big end first": lambda name, text: (name, codecs.BOM_UTF16_BE + text.encode("utf-16-be")),
    ".yml": lambda name, text: (name.replace(".yaml", ".yml"), text.encode()),
    ".YAML": lambda name, text: (name.replace(".yaml", ".YAML"), text.encode()),
    "a leading ---": lambda name, text: (name, f"---\n{text}".encode()),
    "no final newline": lambda name, text: (name, text.rstrip().encode()),
    "trailing spaces": lambda name, text: (name, text.replace("\n", "  \n").encode()),
    "accents and Korean": lambda name, text: (name.replace("/", "/été 광산/", 1), f"# café 광부\n{text}".encode()),
}


@pytest.mark.parametrize("form", SAVED)
def test_files_as_people_save_them_give_the_same_plan(form):
    files = {name: text for name, text in SHIPPED.items() if name not in WRITTEN}
    files |= dict(SAVED[form](*each) for each in WRITTEN.items())
    assert plan_of(files).digest == plan_of().digest and linted(files).diagnostics == []


def peak_bytes(text):
    tracemalloc.start()
    try:
        load(text.encode(), "f.yaml")
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("form", ["[{}]", "{{{}}}"], ids=["values", "keys"])
def test_memory_grows_in_step_with_the_text_on_one_line(form):
    few, many = (peak_bytes(form.format(", ".join(f"x{n}" for n in range(count)))) for count in (1_000, 4_000))
    assert many < 5 * few


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("personas/ann", b"name: Ann\nprofession: miner"),
        ("personas/ann.txt", "name: Ann\r\nprofession: miner".encode("utf-16")),
        ("procedures/chores/nap", codecs.BOM_UTF8 + b"steps: [wait 5s]"),
        ("anima", b"extends: nothing"),
    ],
)
def test_content_without_its_ending_is_reported(name, saved):
    (found,) = linted({name: saved}).diagnostics
    assert (found.code, found.span.file) == ("ignored-file", name) and ".yaml" in found.help


def test_notes_and_backups_are_left_alone():
    names = "personas/ann.yaml.bak", "personas/ann.yaml~", "personas/README.md", "drafts/ann"
    assert linted({**dict.fromkeys(names, "name: Ann"), "personas/TODO": "later: a baker"}).diagnostics == []


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("about: >-\n  Sleeps\n  well.\n   steps: [wait 5s]\n", 4, "part of the text above"),
        ("about: >-\n   Sleeps\n  well.\nsteps: [wait 5s]\n", 2, "not indented like"),
    ],
)
def test_a_slip_of_indentation_round_a_long_text_is_reported_where_it_is(text, line, words):
    first, *_ = linted({"procedures/nap.yaml": text}).diagnostics
    assert first.span.line == line and words in first.message


def test_a_craft_that_the_catalogues_recipes_need_cannot_go_missing_unsaid():
    misspelt = SHIPPED["game/crafting.yaml"].replace("  tinkering:\n", "  tnikering:\n")
    found = lint_folder(CONTENT, {"game/crafting.yaml": misspelt.encode()}).diagnostics
    (error,) = found
    assert error.message == "There is no craft called `tinkering`."
    assert misspelt.splitlines()[error.span.line - 1] == "  tnikering:"
