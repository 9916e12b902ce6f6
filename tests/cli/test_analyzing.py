import gzip
import json
from contextlib import closing

import pytest

from anima_runtime.store.database import Database
from learning_support import PROSPECTOR, journal, world_with
from support import anima, plan_of, seeds, tester, write

WALLED_IN = {
    "locations/minoc_mine_mouth.yaml": "at: [2561, 500]\n"
    "fixtures: [{item: forge, at: [2559, 510]}, {item: anvil, at: [2560, 501]}]\n"
    "sketch: [{ground: wall, area: [2556, 507, 2562, 513], outline: true}]",
}


def analysis(*paths):
    result = anima("analyze", *paths, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.fixture(scope="module")
def healthy(tmp_path_factory):
    journal(path := tmp_path_factory.mktemp("journals") / "healthy.jsonl", plan_of(), 2)
    return path


@pytest.mark.parametrize("seed", seeds(1, soak=6))
def test_three_planted_faults_rank_first(tmp_path, seed):
    plan = plan_of({**PROSPECTOR, **WALLED_IN})
    world = world_with(plan, minoc_south_face=0.3)
    del world["vendors"]["blacksmith"]["buys"]["metal_shield"]
    journal(tmp_path / "a.jsonl", plan, 4, seed, world_facts=world)
    first = analysis(tmp_path)["findings"][:3]
    assert {(each["kind"], each["procedure"], each["place"]) for each in first} == {
        ("failure", "smelt_ore", "minoc_mine_mouth"),
        ("poor_place", "mine_there", "minoc_south_face"),
        ("failure", "sell_goods", "minoc_smithy"),
    }
    assert all(each["seconds_lost"] and (each["examples"] or each["kind"] == "poor_place") for each in first)


@pytest.mark.parametrize("seed", range(1, 7))
@pytest.mark.soak
def test_a_healthy_run_raises_nothing(tmp_path, seed):
    summary = journal(tmp_path / "a.jsonl", plan_of(), 8, seed)
    found = analysis(tmp_path / "a.jsonl")
    assert found["findings"] == [] and found["gold_an_hour"] == pytest.approx(summary["gold_earned"] / 8, rel=0.01)
    credited = sum(each["gold_a_try"] * each["tries"] for each in found["yields"])
    assert credited == pytest.approx(summary["gold_earned"], rel=0.25)


def test_a_load_at_which_things_go_wrong_is_named(tmp_path):
    rules = "work: {priority: 5, back_off: false, do: work}"
    steps = """
    steps:
      - do mine_ore or else: wait 1s
      - wait 1s
      - if me.load > 55%:
          - drop ore
          - fail clumsy
    """
    journal(
        tmp_path / "a.jsonl",
        plan_of(
            tester(rules, "skills: {mining: {start: 50}, focus: {start: 50}}\nseasoned: {kit: {shovel: 5}}", work=steps)
        ),
        0.2,
        name="tester",
        seasoned=True,
    )
    (finding,) = analysis(tmp_path)["findings"]
    assert finding["least_load"] == 0.5 and "`clumsy`" in finding["message"]


def test_a_cut_journal_a_gzipped_one_and_a_store_give_the_same(tmp_path, healthy):
    lines = healthy.read_bytes().splitlines(keepends=True)[:5_000]
    write(tmp_path, {"cut.jsonl": b"".join(lines) + b'{"t_ms":9', "packed.gz": gzip.compress(b"".join(lines))})
    with closing(Database(str(tmp_path / "a.db"))) as database:
        database.write(
            rows=[{"run_s": 1, "written_s": 1, "name": "Grimm", "record": line.decode()} for line in lines[1:]]
        )
    cut, packed, stored = (analysis(tmp_path / name) for name in ("cut.jsonl", "packed.gz", "a.db"))
    assert cut == packed == stored and cut["rows"] == 4_999 and cut["yields"]


def test_the_text_fits_a_terminal_and_bad_input_is_told_apart(tmp_path, healthy):
    text = anima("analyze", healthy, "--report", tmp_path / "a.html").stdout
    assert "minoc_mine" in text and max(map(len, text.splitlines())) <= 80 and (tmp_path / "a.html").exists()
    head = b"".join(healthy.read_bytes().splitlines(keepends=True)[:3])
    write(tmp_path, {"odd.jsonl": head + b'{"kind": "outcome"}\n', "notes.txt": "hello"})
    for name, words in (("odd.jsonl", "line 4"), ("notes.txt", "not a journal"), ("none", "no journal")):
        result = anima("analyze", tmp_path / name)
        assert result.returncode and words in result.stderr
