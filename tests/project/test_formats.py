"""What users have stored must open whole in every later version. The files in tests/formats/ are never changed."""

import gzip
import json
import shutil
from contextlib import closing

import pytest

import anima as api
from anima_engine.agent.features.service import Service
from anima_engine.journal.file import json_lines, read_journal
from anima_engine.plan_loader import checked_plan, read_plan
from anima_runtime.agents.wire_agent import WireAgent
from anima_runtime.replay import Recording
from anima_runtime.settings import load_settings
from anima_runtime.store.contents import REHEARSAL, contents_of
from anima_runtime.store.database import Database
from anima_simulator.run.model_answers import Replay
from support import ROOT, Life, anima


def unpacked(version, folder):
    """A copy, since opening a store may migrate it."""
    shutil.copytree(ROOT / "tests/formats" / version, folder, dirs_exist_ok=True)
    for packed in folder.glob("*.gz"):
        packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
    return folder


@pytest.fixture
def stored(tmp_path):
    return unpacked("1", tmp_path)


def test_content_of_every_kind(stored):
    assert [each for each in api.lint(stored / "content") if each["severity"] == "error"] == []
    assert "1 passed, 0 failed" in anima("test", cwd=stored).stdout


def test_a_plan(stored):
    plan = api.load_plan(stored / "plan.json")
    assert api.simulate(plan, "grimm", hours=0.5)["characters"][0]["procedures"]["mine_ore"]["succeeded"] > 100
    assert len(api.simulate(plan, "pair", hours=0.01)["characters"]) == 2


def test_a_journal(stored):
    rows = len(list(read_journal(stored / "journal.jsonl")[1]))
    assert rows == len((stored / "journal.jsonl").read_bytes().splitlines()) - 1
    assert json.loads(anima("analyze", "journal.jsonl", "--json", cwd=stored).stdout)["yields"]
    assert "won" in anima("why", "grimm", "--at", "2m", "--journal", "journal.jsonl", cwd=stored).stdout


def test_a_store(stored):
    with closing(Database(str(stored / "store.db"), must_exist=True)) as database:
        assert [(each.kind, each.what) for each in database.findings()] == [("fixture", "forge")]
        assert len(database.memories()) == 2 and all(each["values"]["walks"] for each in database.memories().values())
        assert sum(1 for _ in database.records()) == 18
        assert database.claim("a", "", {"pair/Pip"}, 10) is None and database.claim("b", "", {"pair/Pip"}, 10).id == "a"


def test_a_recording(stored, monkeypatch):
    """A replay ends where today's agent chooses otherwise. To read on to the end, it is made to send what was sent."""
    path = stored / "recording.jsonl"
    result = anima("replay", path)
    assert "Pip:" in result.stdout and (result.returncode == 0 or "no longer does" in result.stderr)
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    unread, step = lines[2:-1], WireAgent.step  # all but the header, the login and the stop

    def step_as_recorded(wire_agent, now_ms, packets, answers):
        line = unread.pop(0)
        assert (now_ms, [packet.hex() for packet in packets]) == (line["t_ms"], line.get("received", []))
        return [bytes.fromhex(each) for each in line.get("sent", ())], step(wire_agent, now_ms, packets, answers)[1]

    monkeypatch.setattr(WireAgent, "step", step_as_recorded)
    recording = Recording(path)
    summary, divergence = recording.replay(checked_plan(recording.header["plan"], "The plan"), None)
    assert divergence is None and not unread
    assert (summary["decisions"]["small"], summary["answers"]["no_model"]) == (1, 1)


def test_answers_and_settings(stored):
    assert Replay(stored / "answers.jsonl").unknown == 0
    result = anima(
        "simulate", "pip", "--hours", 0.1, "--plan", "plan.json", "--answers", "answers.jsonl", "--json", cwd=stored
    )
    assert json.loads(result.stdout)["answers"]["model"] == 1
    assert load_settings(stored / "settings.toml").player_limit == 200


@pytest.mark.parametrize("name", ["answers.jsonl", "journal.jsonl"])
def test_a_last_line_needs_no_newline_and_one_that_was_cut_short_is_left_out(stored, name):
    file = stored / name
    whole, data = list(json_lines(file)), file.read_bytes()
    file.write_bytes(data.rstrip())
    assert list(json_lines(file)) == whole
    file.write_bytes(data[:-5])
    assert list(json_lines(file)) == whole[:-1]


def test_a_second_version_of_the_plan_and_the_store_and_a_catalogue(tmp_path):
    stored = unpacked("2", tmp_path)
    summary = api.simulate(api.load_plan(stored / "plan.json"), "lumi", hours=0.2)["characters"][0]
    assert summary["goods"]["glow_lamp"]["sold"] > 10
    assert [each for each in api.lint(stored / "content") if each["severity"] == "error"] == []
    with closing(Database(str(stored / "store.db"), must_exist=True)) as database:
        assert len(database.memories()) == 1 and list(database.records())


def test_a_third_version_of_the_plan_and_the_store(tmp_path):
    stored = unpacked("3", tmp_path)
    summary = api.simulate(api.load_plan(stored / "plan.json"), "pip", hours=0.05)["characters"][0]
    assert summary["procedures"]["rest"]["succeeded"] > 0
    with closing(Database(str(stored / "store.db"), must_exist=True)) as database:
        assert [each["order"] for each in database.records() if each["kind"] == "ordered"] == ["pause", "logout"]


def test_a_fourth_version_of_the_plan_and_the_store_and_a_second_of_the_recording(tmp_path):
    stored = unpacked("4", tmp_path)
    summary = api.simulate(api.load_plan(stored / "plan.json"), "pair", hours=0.01)
    Database(str(stored / "store.db"), must_exist=True).close()
    contents = contents_of(str(stored / "store.db"))
    assert sorted(each.name for each in contents.roster) == sorted(each["name"] for each in summary["characters"])
    assert contents.owner == REHEARSAL and contents.memories.keys() == {each.key for each in contents.roster}
    recording = Recording(stored / "recording.jsonl")
    assert recording.start.memories.keys() == contents.memories.keys() and recording.start.gold_spent
    replayed, _ = recording.replay(checked_plan(recording.header["plan"], "The plan"), None)
    assert replayed["population"]["size"] == 2


def test_a_fifth_version_of_the_plan(tmp_path):
    plan = read_plan(unpacked("5", tmp_path) / "plan.json")
    assert plan.game.interactions["dig_up"].effects.chest.holds == {"gold_coin": 200} and "pip" in plan.personas
    assert plan.game.fighting.prey_found_at == "hunting_ground" and plan.game.country["forests"].every == 6


def test_a_sixth_version_of_the_plan(tmp_path):
    plan = read_plan(unpacked("6", tmp_path) / "plan.json")
    assert plan.personas["ann"].works_at == "minoc_north_face"
    assert plan.populations["pair"].members[0].works_at == "minoc_south_face"
    assert plan.professions["miner"].params["smelt_above"].unit == "share"


def test_a_seventh_version_of_the_plan_and_a_service(tmp_path):
    stored = unpacked("7", tmp_path)
    plan = read_plan(stored / "plan.json")
    assert list(plan.scenes) == ["the_tall_tale"] and plan.personas["hilda"].buys == {"meat": 6, "raw_ribs": 12}
    agent = Life(name="anima").agent
    agent.restore(json.loads((stored / "memory_of_service.json").read_text()), 1600)
    assert (agent.context[Service].employer.name, agent.context[Service].left_s) == ("Ann", 3000)
