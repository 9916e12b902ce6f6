"""What a run leaves for the next, and whose it is."""

import gzip
import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import closing, contextmanager

import pytest
from typer.testing import CliRunner

from anima.live import server_detection
from anima.main import app
from anima_engine.agent.core.places.shared_knowledge import FIXTURE, Finding
from anima_runtime.fleet.saving import Saver
from anima_runtime.session.connection import Lost
from anima_runtime.settings import Settings
from anima_runtime.store.contents import OWNER, Server, contents_of
from anima_runtime.store.database import Database
from anima_runtime.store.status_and_orders import Boards, own_board
from population_support import folk
from support import ROOT, write
from wire_support import on_stage

COUNT = {"count": ["wait 2s", 'say "{memory.turns}"', "remember memory.turns + 1 as turns", "wander for 1s"]}
FORGE = Finding(FIXTURE, "forge", 100, 200, 0, 0.6, 1_000)


def counting(count=2, **population):
    return folk(
        count, "count: {priority: 5, do: count}", "memory: {turns: {type: number, start: 0}}", COUNT, **population
    )


@pytest.fixture
def folder(tmp_path, monkeypatch):
    write(tmp_path / "content", counting())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ANIMA_PASSWORD", "x")
    monkeypatch.setenv("ANIMA_LEAVE_SECONDS", "0")
    return tmp_path


@contextmanager
def served():
    """The flags that reach a practice shard in another thread, and the shard."""
    stages, is_up, is_over = [], threading.Event(), threading.Event()

    async def scene(stage):
        stages.append(stage)
        is_up.set()
        while not is_over.is_set():
            await stage.clock.sleep(500)

    thread = threading.Thread(target=on_stage, args=(scene, counting(), 20))
    thread.start()
    is_up.wait(120)
    try:
        yield f"--host 127.0.0.1 --port {stages[0].shard.port}", stages[0].shard
    finally:
        is_over.set()
        thread.join()


@pytest.fixture
def as_if_real(monkeypatch):
    monkeypatch.setattr("anima.live.server_detection.PRACTICE_SHARD", "another name")


def typed(words):
    return CliRunner().invoke(app, words.split())


def run(words, minutes=0.6):
    result = typed(f"run {words} --speed 20 --minutes {minutes} --json")
    assert result.exit_code == 0, (result.exception, result.stderr)
    return result


def names_in(result):
    return {each["name"]: each["persona"] for each in json.loads(result.stdout)["characters"]}


def turns():
    return {key: saved["values"]["turns"] for key, saved in contents_of("anima.db").memories.items()}


def test_a_single_character_remembers_by_default_and_its_second_run_replays(folder):
    with served() as (server, _):
        run(f"tester {server} --account a")
        first = turns()["Tester@a"]
        live = run(f"tester {server} --account a --record run.jsonl.gz")
        run(f"tester {server} --account b")
    assert turns()["Tester@a"] > max(first, turns()["Tester@b"]) and first
    replay = typed("replay run.jsonl.gz --json")
    assert replay.exit_code == 0 and json.loads(replay.stdout) == json.loads(live.stdout)


def test_members_outlast_an_edit_and_a_changed_account_and_are_named_alike_everywhere(folder, as_if_real):
    with served() as (server, shard):
        first = names_in(run(f"folk {server} --account a"))
        before = turns()
        members = [{"persona": "hob", "count": 1, "own_name": False}, {"persona": "tester", "count": 2}]
        write(folder / "content", counting(members=members))
        preview = names_in(typed("simulate folk --minutes 0.1 --json"))
        second = run(f"folk {server} --account b --record all.jsonl", minutes=1.5)  # time for three to log in
        assert len(shard.world.players) == 3 and "keep their accounts" in second.stderr
        name = min(first)
        assert names_in(run(f"{name} --population folk {server} --account a --record one.jsonl")) == {name: "tester"}
    assert names_in(second) == preview and preview.items() > first.items()
    assert all(contents_of("anima.db").memories[key]["values"]["turns"] > count for key, count in before.items())
    assert "count won" in typed(f"why {name} --population folk --at 9s").stdout
    replays = [typed("replay all.jsonl --json"), typed("replay one.jsonl")]
    assert [each.exit_code for each in replays] == [0, 0]
    assert json.loads(replays[0].stdout)["digest"] == json.loads(second.stdout)["digest"]
    assert b"a_" + name.lower().encode() not in (folder / "one.jsonl").read_bytes()


def a_real_store(folder):
    with closing(Database("anima.db")) as database:
        database.write([FORGE], notes={OWNER: Server("shard.example.org:2593", False)._asdict()})
    return (folder / "anima.db").read_bytes()


def test_no_rehearsal_writes_into_a_real_servers_store(folder, monkeypatch):
    before = a_real_store(folder)
    with served() as (server, shard):
        assert "nothing is saved" in run(f"folk {server} --account a").stderr
        for name, value in {"HOST": "127.0.0.1", "PORT": shard.port, "ACCOUNT": "b", "STORE": "anima.db"}.items():
            monkeypatch.setenv(f"ANIMA_{name}", str(value))
        run("folk --practice --store anima.db")
        run("tester --practice")
        assert len(shard.world.players) == 2
    assert "nothing is saved" in typed("simulate folk --minutes 0.1 --store anima.db").stderr
    assert (folder / "anima.db").read_bytes() == before


def test_another_servers_store_is_refused_until_it_is_said_to_have_moved(folder, as_if_real):
    before = a_real_store(folder)
    with served() as (server, shard):
        assert "shard.example.org:2593" in str(typed(f"run folk {server} --account a").exception)
        assert not shard.world.players
        assert "keeps its memory in anima-localhost" in run(f"tester {server} --account a").stderr
        assert (folder / "anima.db").read_bytes() == before
        run(f"folk {server} --account a --moved")
    contents = contents_of("anima.db")
    assert contents.owner == Server(f"localhost:{shard.port}", False) and FORGE in contents.findings


def test_a_real_run_takes_only_the_names_from_a_practice_store(folder, as_if_real):
    names = names_in(run("folk --store anima.db"))
    with closing(Database("anima.db")) as database:
        database.write([FORGE], {f"folk/{min(names)}": {"format": "of no use here"}})
    with served() as (server, _):
        assert names_in(run(f"folk {server} --account a")) == names
    contents = contents_of("anima.db")
    assert FORGE not in contents.findings and {each.account[:2] for each in contents.roster} == {"a_"}


def released(name, folder):
    samples = ROOT / "tests/formats/3/without_a_roster"
    store = gzip.decompress((samples / f"{name}.db.gz").read_bytes())
    write(folder, {"anima.db": store, "content/populations/guild.yaml": (samples / "guild.yaml").read_bytes()})


def test_an_earlier_store_makes_no_characters_under_another_account(folder, as_if_real):
    released("guild", folder)
    with served() as (server, shard):
        assert "has no such character" in str(typed(f"run guild {server} --account slip").exception)
        assert not shard.world.players and contents_of("anima.db").owner is None


def test_one_who_plays_alone_leaves_an_earlier_populations_store_as_it_is(folder, as_if_real):
    released("guild", folder)
    before = (folder / "anima.db").read_bytes()
    with served() as (server, _):
        assert "keeps its memory in anima-localhost" in run(f"tester {server} --account a").stderr
    assert (folder / "anima.db").read_bytes() == before


def test_an_earlier_stores_single_character_keeps_its_memory(folder, as_if_real):
    released("alone", folder)
    with closing(Database("anima.db")) as database:
        saved = database.memories()["grimm"]
        database.write(memories={"grimm": {**saved, "values": {"keepsake": 7}}})
    with served() as (server, _):
        run(f"grimm {server} --account a")
    assert {key: each["values"]["keepsake"] for key, each in contents_of("anima.db").memories.items()} == {"Grimm@a": 7}


@pytest.mark.parametrize("name", ["tester", "folk"])
def test_what_was_spent_of_the_days_gold_still_counts(folder, name, monkeypatch):
    caps = []
    monkeypatch.setattr("anima_runtime.fleet.saving.Saver.share", spending(caps))
    for _ in range(2):
        caps.append(None)
        run(f"{name} --store anima.db --gold-a-day 1200")
    assert caps == [False, True]


def test_a_logout_lasts_and_a_lost_world_is_told_by_the_run_and_the_doctor(folder, as_if_real):
    with served() as (flags, _):
        assert "It is empty" in " ".join(typed(f"doctor folk {flags} --account bot").stdout.split())
        assert typed(f"run folk {flags} --account bot --speed 20 --minutes 0.3").exit_code == 0
        assert typed(f"doctor folk {flags} --account bot").exit_code == 0
    (kept_out, memory), _ = contents_of("anima.db").memories.items()
    with closing(Database("anima.db")) as database, served() as (flags, shard):
        owner = Server(f"localhost:{shard.port}", False)
        database.write(memories={kept_out: {**memory, "kept_out": True}}, notes={OWNER: owner._asdict()})
        checked = typed(f"doctor folk {flags} --account bot")
        assert checked.exit_code == 1 and "may have been wiped" in " ".join(checked.stdout.split())
        played = typed(f"run folk {flags} --account bot --speed 20 --minutes 0.3 --json")
    summary = json.loads(played.stdout)
    assert [each["code"] for each in summary["problems"]] == ["remade"] and len(summary["characters"]) == 1
    assert "Still logged out" in played.stderr and contents_of("anima.db").memories[kept_out]["kept_out"]


def test_a_run_that_is_told_to_wait_tries_the_server_again(monkeypatch):
    def recognise(*_):
        if isinstance(answer := answers.pop(0), Lost):
            raise answer
        return answer

    answers = [Lost("it is down"), Lost("it is down"), "found"]
    monkeypatch.setattr(server_detection, "recognise", recognise)
    monkeypatch.setattr(server_detection, "_WAIT_SECONDS", 0)
    assert server_detection.visit(Settings(wait_for_server=True), None, None) == "found"


def spending(caps):
    share = Saver.share

    def spend_it_all_once(saver):
        if caps[-1] is None:
            caps[-1] = saver._run.gold_cap.is_reached(0)
            saver._run.gold_cap.add(500 if len(caps) == 1 else 0, 0)
        share(saver)

    return spend_it_all_once


@pytest.mark.skipif(os.name == "nt", reason="one process cannot signal another on Windows")
@pytest.mark.parametrize(("name", "request_"), [("tester", "SIGTERM"), ("tester", "SIGHUP"), ("folk", "SIGTERM")])
def test_any_request_to_stop_is_a_safe_one_and_a_pause_outlasts_it(folder, name, request_, monkeypatch):
    stopping = "count: {priority: 5, do: count}\nbye: {priority: 1, on: stopping, do: speak, with: {line: \"'Bye'\"}}"
    write(folder / "content", folk(1, stopping, "memory: {turns: {type: number, start: 0}}", COUNT))
    monkeypatch.delenv("ANIMA_LEAVE_SECONDS")
    command = [sys.executable, "-m", "anima", "run", name, "--speed", "5", "--store", "anima.db", "--json"]
    boards = Boards("anima.db")

    def hears_a_hang_up():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=hears_a_hang_up) as first:
        next(line for line in first.stderr if b"is in the world" in line or b"Playing" in line)
        while not any(each["doing"] for run in boards.runs() for each in run["characters"]):
            assert first.poll() is None
        boards.tell(["all"], "pause", "")
        first.send_signal(getattr(signal, request_))
        output, _ = first.communicate(timeout=120)
    assert first.returncode == 0 and json.loads(output)["characters"][0]["procedures"]["speak"]["succeeded"] == 1
    second = run(f"{name} --store anima.db")
    assert "till paused" in second.stderr and "count" not in json.loads(second.stdout)["characters"][0]["procedures"]


@pytest.mark.parametrize("damage", [lambda data: b"rubbish" * 99, lambda data: data[:4_096] + b"\xff" * 30_000])
def test_a_damaged_board_is_made_anew(folder, damage):
    board = own_board()
    board.parent.mkdir(parents=True)
    Database(str(board)).close()
    board.write_bytes(damage(board.read_bytes()))
    assert "Nobody is running" in typed("status").stdout
    with closing(Database(str(board))) as database:
        database.check_the_file()
