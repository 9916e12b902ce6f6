"""Over real sockets, against the practice shard and against small servers that misbehave as ServUO can."""

import asyncio
import random
from itertools import pairwise

import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_engine.journal.summary import summarise
from anima_runtime.session.login import Refused
from anima_simulator.practice_shard.server import ClientSession
from support import HOUR, MINUTE, grimm_with, tester
from wire_support import on_stage

SMITH = "skills: {mining: {start: 50}, blacksmithy: {start: 50, lock: locked}}"
IDLER = tester("a: {priority: 1, do: rest}", SMITH)


def summary_of(life):
    return summarise(1, life.wire_agent.agent.context.now_ms, "", [life.wire_agent.tally])


@pytest.mark.soak
def test_four_game_hours_at_speed_with_connections_cut_at_random():
    async def scene(stage):
        rng = random.Random(3)
        async with stage.living(stage.session()) as life:
            await stage.until(lambda: life.logins)
            while stage.clock.now_ms() < 4 * HOUR:
                await stage.clock.sleep(rng.choice([rng.uniform(2_000, 6_000), rng.uniform(0, 20 * MINUTE)]))
                assert not stage.task.done(), stage.task.exception()
                for visit in stage.shard.sessions:
                    visit.cut()
        return life, stage.shard.world

    life, world = on_stage(scene, speed=250)
    summary, (player,) = summary_of(life)["characters"][0], world.players
    assert life.logins > 15 and summary["stuck_seconds"] < 0.02 * 4 * 3600
    assert all(
        summary["procedures"][id]["succeeded"] >= 8 for id in ("mine_ore", "smelt_ore", "craft", "sell_goods", "store")
    )
    assert player.balance > 6_000 and player.skills["blacksmithy"] == 500


def test_a_new_character_is_made_from_the_persona_and_logs_out_cleanly():
    async def scene(stage):
        async with stage.living(stage.session()):
            await stage.until(lambda: any(record["kind"] == "decision" for record in stage.records))
        await asyncio.sleep(0.05)
        return stage.shard

    shard = on_stage(scene, IDLER)
    (player,) = shard.world.players
    assert (player.name, player.x, player.y, player.stats) == ("Tester", 2476, 413, [60, 20, 10])
    assert player.locks == {"blacksmithy": "locked"} and not player.online and not shard.sessions


def test_a_stalled_stream_is_noticed_and_a_quiet_one_is_kept_alive():
    async def scene(stage):
        async with stage.living(stage.session(stall_seconds=0.6)) as life:
            await stage.until(lambda: life.logins)
            await asyncio.sleep(1.5)
            quiet_logins = life.logins
            stage.shard.sessions[-1].flush = lambda: None  # it still reads, and the socket stays open
            await stage.until(lambda: life.logins > quiet_logins)
        return quiet_logins, stage.notices

    quiet_logins, notices = on_stage(scene, IDLER, speed=5)
    assert quiet_logins == 1 and any("stalled" in notice for notice in notices)


def test_a_key_that_starts_with_ef_logs_in_and_nothing_of_the_game_is_sent_before_entering(monkeypatch):
    before_entering, log_in = [], ClientSession._log_in
    monkeypatch.setattr(
        ClientSession, "_log_in", lambda visit, packet: (before_entering.append(packet[0]), log_in(visit, packet))
    )

    async def scene(stage):
        monkeypatch.setattr(stage.shard._rng, "between", lambda low, high: 0xEF37C5DC)
        async with stage.living(stage.session()) as life:
            await stage.until(lambda: life.logins)

    on_stage(scene, IDLER)
    assert before_entering == [*[0xEF, 0x80, 0xA0] * 3, 0xEF, 0x91, 0xF8]  # it asks for a key that can be sent bare


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (b"", "without saying why"),
        (b"\x82\x03", "password is wrong"),
        (b"\x82\xff", "another account"),
        (b"HTTP/1.1 400\r\n" * 9, "Cannot log in"),
    ],
)
def test_a_refused_login_is_explained_and_not_tried_again(answer, words):
    attempts = []

    async def refuse(reader, writer):
        attempts.append(await reader.readexactly(83))
        writer.write(answer)
        await asyncio.sleep(0.05)
        writer.close()

    async def scene(stage):
        async with await asyncio.start_server(refuse, "127.0.0.1", 0) as server:
            with pytest.raises(AnimaError, match=words) as caught:
                await stage.session(port=server.sockets[0].getsockname()[1]).live()
        assert "sesame" not in str(caught.value) + repr(stage.settings())

    on_stage(scene, IDLER)
    assert len(attempts) == 1


def test_a_password_changed_in_mid_run_ends_the_run_after_three_tries(monkeypatch):
    attempts = []

    async def scene(stage):
        life = stage.session()
        stage.task = asyncio.create_task(life.live())
        await stage.until(lambda: life.logins)
        monkeypatch.setattr(stage.shard, "admits", lambda *_: attempts.append(stage.clock.now_ms()))
        stage.shard.sessions[-1].cut()
        with pytest.raises(Refused):
            await stage.task

    on_stage(scene, IDLER, speed=200)
    assert len(attempts) == 3 and min(after - before for before, after in pairwise(attempts)) >= MINUTE


def test_while_the_server_is_down_the_delays_grow_and_then_work_resumes():
    async def scene(stage):
        async with stage.living(stage.session()) as life:
            await stage.until(lambda: life.logins)
            await stage.shard.__aexit__()
            await stage.until(lambda: sum("Trying again" in notice for notice in stage.notices) == 5)
            await stage.shard.__aenter__()
            await stage.until(lambda: life.logins == 2 and stage.records[-1]["kind"] == "decision")
        return stage.notices, summary_of(life)

    notices, summary = on_stage(scene, IDLER, speed=200)
    delays = [int(notice.split()[-2]) for notice in notices if "Trying again" in notice]
    assert delays == sorted(set(delays)) and delays[-1] >= 32 and summary["characters"][0]["offline_seconds"] > 60


@pytest.mark.parametrize(
    ("change", "words"),
    [(("name: Grimm", "name: R2D2"), "plain letters"), (("start: 20", "start: 30"), "100 or 120"),
     (("radius: 200", "stats: {strength: 70, dexterity: 10, intelligence: 10}"), "10 to 60")],
)  # fmt: skip
def test_a_character_that_the_server_would_spoil_is_not_made(change, words):
    async def scene(stage):
        with pytest.raises(AnimaError, match=words):
            await stage.session().live()
        return stage.shard.world.players

    assert on_stage(scene, grimm_with(change)) == []


def test_the_shard_drops_a_client_that_sends_rubbish_and_serves_the_next():
    async def scene(stage):
        for seed in range(20):
            _, writer = await asyncio.open_connection("127.0.0.1", stage.shard.port)
            writer.write(b"seed" + random.Random(seed).randbytes(2_000))
            writer.close()
        async with stage.living(stage.session()) as life:
            await stage.until(lambda: life.logins)
        return life.logins

    assert on_stage(scene, IDLER) == 1
