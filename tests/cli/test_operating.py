import json
import os
import signal
import subprocess
import sys
import time
from struct import pack

import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_engine.game.index import Game
from anima_runtime.doctor.map_checks import check_wording
from anima_runtime.settings import load_settings
from support import ROOT, anima, plan_of, tester, write

PASSWORD = "open-sesame"


def started(*arguments):
    command = [sys.executable, "-m", "anima", *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.fixture
def server():
    """The flags that reach an `anima shard` in another process."""
    with started("shard", "--port", 0, "--speed", 20) as shard:
        port = shard.stdout.readline().split(":")[1].split(".")[0]
        yield "--host", "127.0.0.1", "--port", port, "--account", "miner"
        shard.terminate()


def test_with_no_host_a_run_brings_its_own_shard_and_gives_a_simulations_summary():
    live = json.loads(anima("run", "grimm", "--minutes", 5, "--speed", 100, "--json").stdout)
    simulated = json.loads(anima("simulate", "grimm", "--hours", 0.1, "--json").stdout)
    assert live.keys() == simulated.keys() and live["characters"][0].keys() == simulated["characters"][0].keys()
    assert (
        live["hours"] == pytest.approx(5 / 60, abs=0.01)
        and live["characters"][0]["procedures"]["mine_ore"]["succeeded"]
    )


def test_a_recording_replays_to_the_same_journal_and_holds_no_password(server, tmp_path):
    files = "--journal", tmp_path / "live.jsonl", "--record", tmp_path / "run.jsonl"
    files += "--store", tmp_path / "anima.db"
    yesterdays = '{"kind":"header","format":"anima-journal","source":"live"}'
    write(tmp_path, {"live.jsonl": yesterdays})
    live = anima("run", "grimm", *server, "--minutes", 2, "--speed", 20, "--json", *files, ANIMA_PASSWORD=PASSWORD)
    replay = anima("replay", tmp_path / "run.jsonl", "--json", "--journal", tmp_path / "again.jsonl")
    assert (live.returncode, replay.returncode) == (0, 0) and json.loads(live.stdout) == json.loads(replay.stdout)
    first, second = ((tmp_path / name).read_text().splitlines()[1:] for name in ("live.jsonl", "again.jsonl"))
    assert first == second and (tmp_path / "live.jsonl.1").read_text() == yesterdays
    written = live.stdout + live.stderr + "".join(path.read_text("latin-1") for path in tmp_path.iterdir())
    assert PASSWORD not in written and PASSWORD.encode().hex() not in written

    other = write(tmp_path / "content", {"personas/grimm.yaml": "name: Grimm\nprofession: miner"})
    changed = anima("replay", tmp_path / "run.jsonl", "--content", other)
    assert changed.returncode == 1 and "no longer does what was recorded" in changed.stderr
    cut = write(tmp_path, {"cut.jsonl": (tmp_path / "run.jsonl").read_bytes()[:-3_000]}) / "cut.jsonl"
    assert anima("replay", cut).returncode == 0 and "not a recording" in anima("replay", tmp_path / "live.jsonl").stderr


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_logs_out_and_sums_up(tmp_path):
    with started("run", "grimm", "--speed", 20, "--journal", tmp_path / "run.jsonl") as run:
        while not (tmp_path / "run.jsonl").exists() or "decision" not in (tmp_path / "run.jsonl").read_text():
            assert run.poll() is None
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
        output, errors = run.communicate(timeout=30)
    assert run.returncode == 0 and output.startswith("Grimm:") and "Traceback" not in errors
    assert json.loads((tmp_path / "run.jsonl").read_text().splitlines()[-1])["kind"] == "stopped"


def test_the_doctor_tells_a_sound_set_up_from_a_faulty_one(server, tmp_path):
    def doctor(*flags, password=PASSWORD):
        result = anima("doctor", *server, "--minutes", 0, *flags, ANIMA_PASSWORD=password)
        return result.returncode, " ".join(result.stdout.split())

    code, text = doctor()
    assert code == 0 and "will be made" in text and "because --minutes is 0" in text
    assert "skipped Places Without map files" in text
    assert "no such population" in anima("doctor", "twon").stderr
    anima("run", "grimm", *server, "--minutes", 0.3, "--speed", 20, cwd=tmp_path, ANIMA_PASSWORD=PASSWORD)
    faults = {
        "game/x.yaml": "messages: {where_to_dig: {numbers: [1]}}\nrecipes: {dagger: {label: 2}}",
        "locations/cell.yaml": "at: [2520, 530]\nsketch: [{ground: wall, area: [2517, 527, 2523, 533], outline: true}]",
    }
    code, text = doctor("--content", write(tmp_path, faults), "--maps", tmp_path)
    assert code == 1 and all(words in text for words in ("says 503033", "lacks dagger", "to cell", "has no map1"))
    assert "PROBLEM Login" in doctor(password="wrong")[1]


def test_the_doctor_walks_round_and_misses_what_the_server_lacks(server, tmp_path):
    wished = {
        "locations/booth.yaml": "at: [2505, 560]\nvendors: [{vendor: tanner, at: [2505, 560]}]",
        "locations/hearth.yaml": "at: [2500, 570]\nfixtures: [{item: forge, at: [2501, 570]}]",
        "locations/den.yaml": "at: [2495, 565]\narea: [2492, 562, 2498, 568]\n"
        "creatures: [{creature: llama, at: [2495, 565], count: 3}]",
        "locations/plot.yaml": "at: [2498, 570]\nfixtures: [{item: wheat_plant, at: [2498, 571], count: 2, range: 1}]",
        **tester(
            "round: {priority: 1, do: round}",
            "skills: {mining: {start: 50}, healing: {start: 50}}",
            round=[f"go to {id}" for id in ("booth", "hearth", "plot", "den", "minoc_bank")],
        ),
    }
    result = anima("doctor", "tester", *server, "--speed", 20, "--content", write(tmp_path, wished), ANIMA_PASSWORD="x")
    text = " ".join(result.stdout.split())
    assert result.returncode == 1 and "has banker" in text and "no way to" not in text
    assert all(f"has no {kind}" in text for kind in ("tanner", "forge", "llama")), text
    assert "no wheat_plant in sight. On ServUO and RunUO" in text and text.count("[RespawnAllRegions") == 1


def test_the_doctor_reads_the_clients_message_list(tmp_path):
    write(tmp_path, {"Cliloc.enu": bytes(6) + pack("<IxH", 503033, 2) + b"hi"})
    findings = [finding.text for finding in check_wording(Game(plan_of().game), tmp_path)]
    assert any("1007072" in text for text in findings) and not any("503033" in text for text in findings)


def test_flags_outrank_the_environment_which_outranks_the_file(tmp_path, monkeypatch):
    file = write(tmp_path, {"a.toml": "host = 'a'\naccount = 'a'\nport = 1\nmaps = 'uo'".encode("utf-16")}) / "a.toml"
    monkeypatch.setenv("ANIMA_ACCOUNT", "b")
    monkeypatch.setenv("ANIMA_PORT", "2")
    settings = load_settings(file, port=3)
    assert (settings.host, settings.account, settings.port, settings.maps) == ("a", "b", 3, str(tmp_path / "uo"))


@pytest.mark.parametrize(
    ("text", "words"),
    [("hots = 'a'", "`host`"), ("port = 'x'", "whole number"), (f"password = {PASSWORD}", "line 1"),
     (f"password = '{PASSWORD * 4}'", "at most 30"), ("format = 2", "format 1")],
)  # fmt: skip
def test_bad_settings_are_explained_without_the_password(tmp_path, text, words):
    with pytest.raises(AnimaError, match=words) as caught:
        load_settings(write(tmp_path, {"a.toml": text + "\n"}) / "a.toml")
    assert PASSWORD not in str(caught.value)


@pytest.mark.parametrize(
    ("flags", "words"),
    [(["--host", "127.0.0.1"], "--account"), (["--host", "127.0.0.1", "--account", "a"], "ANIMA_PASSWORD"),
     (["--account", "a"], "--host"), (["--speed", "0"], "--speed")],
)  # fmt: skip
def test_a_run_that_lacks_something_says_so_before_it_connects(flags, words):
    result = anima("run", "grimm", *flags, stdin="")
    assert result.returncode == 2 and words in result.stderr
