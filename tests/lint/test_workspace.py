"""After an edit only what it bears on is done again, and the answer is that of a cold start."""

import json
import os
import pickle
import random
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest

from anima_engine.base.structs import to_json
from anima_engine.compiler.source import results
from anima_engine.compiler.source.files import BUNDLED_PREFIX
from anima_engine.compiler.source.results import RESULTS, between_processes
from anima_engine.compiler.source.workspace import Workspace, query, summary
from anima_engine.plan.format import encode
from anima_lint.linting import errors_in, lint_folder, with_warnings
from lint_support import WRITTEN
from support import seeds, write

START = {
    "anima.yaml": "format: 2\n",
    "personas/pat.yaml": "name: Pat\nprofession: crier\nhome: minoc_bank\n",
    "professions/crier.yaml": (
        "uses: [survival]\nskills: {mining: {start: 50}, healing: {start: 50}}\nparams: {purse: 10}\nrules:\n"
        "  cry: {priority: 5, when: me.gold < params.purse, do: cry}\n  idle: {priority: 9, do: rest}\n"
    ),
    "procedures/cry.yaml": "steps:\n  - go to minoc_bank\n  - wait 30s\n",
    "scenarios/calm.yaml": (
        "persona: pat\nlasts: 2m\ngame: {pacing: {between_actions: 700ms}}\nexpect: {at_end: run.deaths == 0}\n"
    ),
}
CATALOGUE = '{"format": "anima-catalogue", "version": 1, "items": {"dagger": %s}}'
# Each file has some texts that mean something to other files.
VARIANTS = {
    "anima.yaml": ["format: 1\n", "format: 2\nserver: modernuo uor\n"],
    "profiles/ours.yaml": ["game: {trade: {exceptional_bonus: 10%}}\n"],
    "catalogue/items.json": [CATALOGUE % '{"weight": 7}', CATALOGUE % "null"],
    "game/ours.yaml": ["items: {gem: {graphics: [60000], weight: 1}}\n", "items: {pickaxe: {weight: heavy}}\n"],
    "rules/survival.yaml": ["params: {spare: 3}\n"],
    "procedures/rest.yaml": [
        "steps: [buy up to 5 katana]\n",
        "takes: {spot: place}\nsteps: [wait 1s]\n",
    ],
    "procedures/cry.yaml": ["needs: pack.kryss > 2 && pack.kryss < 1\nsteps: [suggest cry]\n", "steps: [do cry]\n"],
    "personas/pat.yaml": ["name: Pat\nprofession: miner\nradius: 5\nhome: minoc_bank\nwares: {katana: 9}\n"],
    "populations/few.yaml": ["members: [{persona: pat, count: 2, routine: [{at: '08:00', activity: crying}]}]\n"],
    "traits/rich.yaml": ["params: {purse: 500}\n"],
    "locations/spot.yaml": ["at: [2503, 552]\n"],
}


def edit(folder, chance):
    """One of the things that can happen to a folder."""
    path = chance.choice(sorted(each for each in folder.rglob("*.*")))
    text, before = path.read_text(), path.stat()
    match chance.choice(["variant"] * 4 + ["copy", "copy", "digit", "digit", "line", "move down", "rename", "delete"]):
        case "variant":
            name = chance.choice(sorted(VARIANTS))
            write(folder, {name: chance.choice(VARIANTS[name])})
        case "copy":
            kind = chance.choice(["personas", "populations", "procedures", "professions", "scenarios"])
            name = chance.choice([each for each in WRITTEN if each.startswith(kind)])
            write(folder, {name: WRITTEN[name]})
        case "digit":  # neither the size nor the time of the file gives this away
            path.write_text(re.sub(r"\d(?=\D*$)", str(chance.randrange(1, 10)), text))
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        case "line":
            lines = text.splitlines(keepends=True)
            lines[chance.randrange(len(lines))] = chance.choice(["\n", "oops: [\n"])
            path.write_text("".join(lines))
        case "move down":
            path.write_text(f"\n{text}")
        case "rename":
            path.rename(path.with_stem(f"{path.stem}_too"))
        case "delete":
            path.unlink()


def answer(folder):
    findings = with_warnings(errors_in(folder))
    analysis = findings.analysis
    if analysis.mistakes:
        return findings.diagnostics, None
    return findings.diagnostics, (analysis.sealed(), json.dumps(to_json(analysis.scenarios)))


@contextmanager
def remembering_only(kept):
    everything, RESULTS.by_key = RESULTS.by_key, kept
    try:
        yield
    finally:
        RESULTS.by_key = everything


def parsed_bundled_files():
    """Parsing them again for each comparison would take most of the time, and no edit touches them."""
    parsing = "overlay.document", "overlay._game_file"
    return {key: it for key, it in RESULTS.by_key.items() if key[0] in parsing and key[1].startswith(BUNDLED_PREFIX)}


@pytest.mark.parametrize("seed", seeds(quick=1, soak=12))
def test_after_any_edits_the_answer_is_that_of_a_cold_start(tmp_path, seed):
    chance, folder, outcomes = random.Random(seed), write(tmp_path, START), set()
    sound = dict(START)
    answer(folder)
    for turn in range(14):
        edit(folder, chance)
        if turn == 7:  # whatever the seed, one edit is a mistake
            write(folder, {"personas/broken.yaml": "oops: [\n"})
        resident = answer(folder)
        with remembering_only({}), between_processes(folder):
            assert answer(folder) == resident
        with remembering_only(parsed_bundled_files()):
            assert answer(folder) == resident
        outcomes.add(bool(resident[1]))
        if resident[1]:
            sound = {each.relative_to(folder).as_posix(): each.read_bytes() for each in folder.rglob("*.*")}
        elif chance.random() < 0.8:  # it is mended
            for each in list(folder.rglob("*.*")):
                each.unlink()
            write(folder, sound)
    resident = answer(folder)
    with remembering_only({}):
        assert answer(folder) == resident
    assert outcomes == {True, False}


def test_the_plan_put_together_from_its_parts_is_the_whole_plan(tmp_path):
    files = START | {"preferences/grimm.yaml": "prefer: []\n", "traits/ñ.yaml": "params: {purse: 1}\n"}
    analysis = lint_folder(write(tmp_path, files)).analysis
    assert analysis.sealed() == encode(analysis.plan)


def test_no_result_changes_once_it_has_been_worked_out(tmp_path, monkeypatch):
    fresh, work_out = [], Workspace._worked_out

    def noting(work, key):
        result = work_out(work, key)
        if result.is_stored:
            fresh.append((key, result.value, pickle.dumps(result.value)))
        return result

    monkeypatch.setattr(Workspace, "_worked_out", noting)
    with remembering_only({}):
        for files in (START, {"game/ours.yaml": VARIANTS["game/ours.yaml"][1]}):
            answer(write(tmp_path, files))
    assert len(fresh) > 1000 and [key for key, value, was in fresh if pickle.dumps(value) != was] == []


@pytest.fixture
def worked_out(monkeypatch):
    keys, work_out = [], Workspace._worked_out
    monkeypatch.setattr(Workspace, "_worked_out", lambda work, key: keys.append(key) or work_out(work, key))
    return keys


def test_an_edit_leaves_the_game_and_the_bundled_cast_alone(tmp_path, worked_out):
    answer(write(tmp_path, START))
    worked_out.clear()
    answer(write(tmp_path, {name: text.replace("30s", "31s").replace("700", "800") for name, text in START.items()}))
    names = {name for key in worked_out for name in key[1:]}
    assert {"cry", "calm", "pat"} <= names and names.isdisjoint(["grimm", "miner", "rest"])
    assert {key[0] for key in worked_out}.isdisjoint(["overlay._game", "world._game", "assembly._selection"])


def test_bundled_characters_are_checked_once_they_use_a_file_of_the_authors(tmp_path):
    files = {"procedures/rest.yaml": "steps: [buy up to 5 katana]\n"}
    (found,) = lint_folder(write(tmp_path, files)).diagnostics
    assert (found.code, found.span.file) == ("unchecked-purchase", "procedures/rest.yaml")


COUNTING = """
import json, sys
from pathlib import Path
from anima_engine.compiler.source import overlay
from anima_lint.linting import lint_folder

parsed, parse = [], overlay._parsed
overlay._parsed = lambda source, report: parsed.append(source.file) or parse(source, report)
print(json.dumps([[each.code for each in lint_folder(Path(sys.argv[1])).diagnostics], parsed]))
"""


def test_new_processes_parse_only_the_edited_file_even_if_they_run_at_once(tmp_path):
    def linted_by(count):
        started = [subprocess.Popen([sys.executable, "-c", COUNTING, tmp_path], stdout=-1) for _ in range(count)]
        return [json.loads(each.communicate()[0]) for each in started]

    write(tmp_path, START | {"procedures/spare.yaml": "steps: [wait 1s]\n"})
    assert [codes for codes, _ in linted_by(2)] == [["unused"], ["unused"]]
    write(tmp_path, {"procedures/cry.yaml": "steps: [do spare, wait 47s]\n"})
    assert linted_by(1) == [[[], ["procedures/cry.yaml"]]]


@summary
def _parity(work):
    return {"odd": work.read(("number",)) % 2, "number": work.read(("number",))}


@query
def _named(work, name):
    return name, _parity.entries(work)["odd"]


def test_thousands_of_edits_leave_few_results_in_memory():
    with remembering_only({}):
        for number in range(3000):
            work = Workspace()
            work.give(("number",), number)
            assert _named(work, str(number)) == (str(number), number % 2)
        assert sum(map(len, RESULTS.by_key.values())) < 200


def test_a_damaged_result_is_worked_out_again_with_a_warning(tmp_path):
    before = answer(write(tmp_path, START))
    result = RESULTS.by_key["assembly._game_written",][0]
    result.value, result.packed = results.UNKNOWN, pickle.dumps(print)  # and it cannot name code to run
    with pytest.warns(ResourceWarning, match="A cache failed"):
        assert answer(tmp_path) == before
    result.packed = None
