"""The practice shard playing each server and era, and the ways in which logins go wrong there."""

import asyncio
import json
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_engine.game.eras import ERAS
from anima_engine.game.index import Game
from anima_engine.protocol import commands
from anima_runtime.agents.run_agents import Start
from anima_runtime.fleet.fleet import Fleet
from anima_runtime.session import connection_limit
from anima_runtime.session.login import Refused, look_at_the_server
from anima_runtime.wire import login
from anima_simulator.practice_shard.server import ClientSession
from population_support import folk
from support import anima, lines_into, plan_of, tester, write
from wire_support import on_stage

SKILLS = "skills: {mining: {start: 50}, blacksmithy: {start: 50}}"
ERRANDS = tester(
    "errands: {priority: 1, do: errands}",
    SKILLS + "\nradius: 200",
    errands=[
        "go to a seller of tongs",
        "buy up to 2 tongs",
        "do craft with dagger as recipe",
        "go to a buyer of iron_ingot",
        "sell iron_ingot keeping 20",
        "go to a banker",
        "put away gold keeping 300",
        "restock gold to 400",
        'say "Done: {me.gold}, {bank.gold + me.gold}, {me.max_weight}."',
        "wait 1h",
    ],
)
IDLER = tester("a: {priority: 1, do: rest}", SKILLS)


def on(server, files):
    return {**files, "anima.yaml": f"server: {server}"}


@pytest.mark.parametrize(
    ("server", "limit"),
    [
        ("servuo t2a", 250),
        ("modernuo uor", 250),
        ("runuo", 310),
        *(
            pytest.param(f"{server} {era}", 250 if ERAS.index(era) < ERAS.index("ml") else 310, marks=pytest.mark.soak)
            for server in ("servuo", "runuo", "modernuo")
            for era in ERAS
        ),
    ],
)
def test_a_new_character_buys_crafts_sells_and_banks(server, limit):
    async def scene(stage):
        async with stage.living(stage.session()):
            await stage.until(lambda: any(each["kind"] in ("said", "outcome") for each in stage.records))
        return stage.records, stage.shard.world

    records, world = on_stage(scene, on(server, {**ERRANDS, "game/calm.yaml": "wildlife: off"}), speed=120)
    (player,) = world.players
    gold = world.items.count(player, "gold_coin") + world.banking.savings(player)
    (said,) = (each["text"] for each in records if each["kind"] == "said")
    assert said.startswith(f"Done: 400, {gold}, ") and 0 <= int(said.split()[-1][:-1]) - limit <= 7
    assert gold > 1_000 and not [each for each in records if each["kind"] == "problem"]


def test_fifteen_members_enter_a_modernuo_that_never_turns_the_address_away():
    async def scene(stage):
        fleet = Fleet(stage.folk(), stage.atlas, Start("folk"), stage.settings(), stage.clock, lambda *said: None)
        async with stage.living(fleet):
            await stage.until(lambda: fleet.online == 15)
        return stage.shard.turned_away

    assert on_stage(scene, on("modernuo", folk(15, "a: {priority: 5, do: rest}")), speed=10) == 0


def test_the_count_of_connections_is_kept_outside_the_process(tmp_path, monkeypatch):
    monkeypatch.setenv("ANIMA_CACHE_DIR", str(tmp_path))
    code = "from anima_runtime.session.connection_limit import *; asyncio.run(take_turn('here', Limit(10, 600), 10))"
    subprocess.run([sys.executable, "-c", code], check=True)
    assert connection_limit._count("here", connection_limit.Limit(10, 600), 2) > 500 and not connection_limit._count(
        "there", connection_limit.Limit(10, 600), 2
    )


def test_the_second_connection_opens_with_the_bare_key():
    assert login.bare_key(0x12345678) == bytes.fromhex("12345678") and login.bare_key(0xEF000001) is None


@pytest.mark.parametrize("era", ERAS)
def test_the_era_is_read_from_the_features(era):
    assert login.era_of(login.features_of(era)) == era


@pytest.mark.parametrize(("features", "era"), [(0x03, "uor"), (0x7F92DB, "tol"), (0xFF92DB, "ej"), (0, None)])
def test_so_are_those_that_real_servers_sent(features, era):
    assert login.era_of(features) == era


def test_a_modernuo_that_drops_a_connection_is_not_blamed_on_the_password(monkeypatch):
    log_in, drops = ClientSession._log_in, [0x80, 0x91]

    def dropping(visit, packet):
        visit.cut() if drops and packet[0] == drops[0] and drops.pop(0) else log_in(visit, packet)

    monkeypatch.setattr(ClientSession, "_log_in", dropping)

    async def scene(stage):
        async with stage.living(stage.session()) as life:
            await stage.until(lambda: life.logins)
        with pytest.raises(Refused, match="the password is wrong"):
            await stage.session(password="other").live()
        drops.extend([0x80, 0x91])
        return stage.notices, (await look_at_the_server(stage.settings()))[1]

    notices, listed = on_stage(scene, on("modernuo", IDLER))
    assert "before it looked at the password" in notices[1] and "second connection" in notices[2]
    assert listed.names[0] == "Tester"


def test_spheres_demand_for_encryption_is_explained(monkeypatch):
    monkeypatch.setattr(ClientSession, "_log_in", lambda visit, packet: visit._send(b"\x82\x04"))

    async def scene(stage):
        with pytest.raises(AnimaError, match="UseNoCrypt=1"):
            await stage.session().live()

    on_stage(scene, IDLER)


def test_a_member_whose_login_stalls_is_not_in_the_world_and_the_others_play_on():
    async def scene(stage):
        handle, log = stage.shard.world.handle, []

        def deaf_to_one(player, command):
            if player is not stage.shard.world.players[0] or not isinstance(command, commands.AskSkills):
                handle(player, command)

        stage.shard.world.handle = deaf_to_one
        settings, journal = stage.settings(stall_seconds=0.5), lines_into(stage.records)
        fleet = Fleet(
            stage.folk(),
            stage.atlas,
            Start("folk"),
            settings,
            stage.clock,
            lambda *said: log.append(said),
            journal=journal,
        )
        async with stage.living(fleet):
            await stage.until(lambda: fleet.online == 2 and sum("login stalled" in each[2] for each in log) > 1)
        return stage.shard.world.players[0].name, log, stage.records

    stalled, log, records = on_stage(scene, folk(3, "a: {priority: 5, do: rest}"))
    assert not [each for each in log if each[2] == f"{stalled} is in the world."]
    assert stalled not in {each["character"] for each in records if each["kind"] == "entered"}


@contextmanager
def served(files, speed):
    """A practice shard on another thread, for a command to log in to."""
    stages, is_over = [], threading.Event()

    async def scene(stage):
        stages.append(stage)
        while not is_over.is_set():
            await asyncio.sleep(0.05)

    thread = threading.Thread(target=on_stage, args=(scene, files, speed))
    thread.start()
    while not stages and thread.is_alive():
        time.sleep(0.05)
    try:
        yield stages[0]
    finally:
        is_over.set()
        thread.join()


def test_run_and_doctor_find_the_server_and_its_era(tmp_path):
    write(tmp_path / "content", ERRANDS)
    with served(on("modernuo uor", ERRANDS), 30) as stage:
        where = ("tester", "--host", "127.0.0.1", "--port", stage.shard.port, "--account", "a", "--speed", 30)
        options = {"cwd": tmp_path, "ANIMA_PASSWORD": "sesame"}
        run = anima("run", *where, "--minutes", 1.5, "--json", **options)
        doctor = anima("doctor", *where, "--minutes", 0, **options)
        misled = anima("doctor", *where, "--no-enter", ANIMA_SERVER="servuo", **options)
    assert "This is modernuo, in the era uor. Anima is playing by its rules." in run.stderr
    assert json.loads(run.stdout)["characters"][0]["gold_spent"] > 0
    assert doctor.returncode == 0 and "The profile `modernuo uor` is used." in " ".join(doctor.stdout.split())
    assert misled.returncode == 1 and "Change `server` to `modernuo uor`" in " ".join(misled.stdout.split())


ROVER = tester(
    "rove: {priority: 5, do: rove}",
    SKILLS,
    "uses: [survival]",
    rove=["go to minoc_wilds", 'alert the operator with "Out."', "wait 1h"],
)


@pytest.mark.skipif(sys.platform == "win32", reason="one process cannot press Ctrl-C for another there")
@pytest.mark.parametrize(("presses", "ends_safe"), [(1, True), (2, False)])
def test_ctrl_c_makes_for_safety_and_a_second_leaves_at_once(tmp_path, presses, ends_safe):
    write(tmp_path / "content", ROVER)
    command = [sys.executable, "-m", "anima", "run", "tester", "--speed", "20", "--journal", "j.jsonl"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for awaited in ("Out.", "Going somewhere safe")[:presses]:
            next(line for line in process.stderr if awaited in line)
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1] and process.returncode == 0
    stopped = json.loads((tmp_path / "j.jsonl").read_text().splitlines()[-1])
    assert Game(plan_of(ROVER).game).is_guarded(*stopped["at"]) == ends_safe
