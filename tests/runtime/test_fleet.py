"""A population over real sockets, against the practice shard."""

import asyncio
import re
import time
from contextlib import asynccontextmanager

import pytest

from anima_engine.agent.core.planner.planner import Planner
from anima_engine.agent.features.orders import Orders
from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.navigation.atlas import Atlas
from anima_engine.protocol.events import Ordered
from anima_runtime.agents.run_agents import Start
from anima_runtime.fleet.fleet import Fleet
from anima_runtime.fleet.status import status_of
from population_support import folk
from support import MINUTE, lines_into, plan_of
from wire_support import on_stage


def saying(line, count=3):
    speech = {"talk": ["wait 20s", f'say "{line} {{me.name}} {{memory.turns}}"', "remember memory.turns + 1 as turns"]}
    return folk(count, "talk: {priority: 5, do: talk}", "memory: {turns: {type: number, start: 0}}", speech)


@asynccontextmanager
async def fleet_on(stage, **settings):
    def log(level, event, message, character=""):
        stage.notices.append((event, character, message))

    fleet = Fleet(
        stage.folk(stage.settings(**settings).account),
        stage.atlas,
        Start("folk"),
        stage.settings(**settings),
        stage.clock,
        log,
        journal=lines_into(stage.records),
    )
    async with stage.living(fleet):
        yield fleet


def lines_of(stage, name):
    return [each["text"] for each in stage.records if each["kind"] == "said" and each["character"] == name]


def test_logins_are_staggered_keep_to_the_share_and_end_cleanly(monkeypatch):
    times = []

    async def scene(stage):
        issue = stage.shard.issue_key
        monkeypatch.setattr(stage.shard, "issue_key", lambda: (times.append(time.monotonic()), issue())[1])
        async with fleet_on(stage, player_limit=10, logins_per_minute=6) as fleet:
            await stage.until(lambda: fleet.online == 6)
            await stage.clock.sleep(MINUTE)
        await asyncio.sleep(0.05)
        return stage.shard

    shard = on_stage(scene, folk(12))
    assert len(shard.world.players) == 6 and not shard.sessions
    assert times[-1] - times[0] > 4 * 10 / 50  # ten seconds apart, at fifty times the speed


def test_a_fault_stays_with_its_character_and_twenty_restart_it(monkeypatch):
    decide, broken = Planner.decide, {}

    def faulty(planner):
        if planner is broken.get("planner"):
            raise RuntimeError("a planted fault")
        return decide(planner)

    monkeypatch.setattr(Planner, "decide", faulty)

    async def scene(stage):
        async with fleet_on(stage) as fleet:
            name, seat = next(iter(fleet.seats.items()))
            await stage.until(lambda: lines_of(stage, name))
            broken["planner"] = seat.session.wire_agent.agent.planner
            await stage.until(lambda: fleet.counts["restarts"])
            before = len(lines_of(stage, name))
            await stage.until(lambda: len(lines_of(stage, name)) > before)
        return fleet, name, stage

    fleet, name, stage = on_stage(scene, saying("Tick"))
    assert (fleet.counts["faults"], fleet.counts["restarts"]) == (20, 1)
    assert {character for event, character, _ in stage.notices if event == "fault"} == {name}
    assert [seat.session.logins for seat in fleet.seats.values()] == [1] * 3
    assert [int(line.split()[-1]) for line in lines_of(stage, name)] == list(range(len(lines_of(stage, name))))


def test_a_new_plan_is_taken_up_between_procedures_with_memory_and_no_logout():
    async def scene(stage):
        async with fleet_on(stage) as fleet:
            await stage.until(lambda: all(lines_of(stage, name) for name in fleet.seats))
            with pytest.raises(AnimaError, match="no population"):
                fleet.recast(Program(plan_of()))
            program = Program(plan_of(saying("Tock", 4)))
            fleet.take_up(fleet.recast(program), Atlas(program.game, program.plan.locations))
            await stage.until(lambda: all("Tock" in "".join(lines_of(stage, name)) for name in fleet.seats))
            results = {each["result"] for each in stage.records if each["kind"] == "outcome"}
        return fleet, stage, results

    fleet, stage, results = on_stage(scene, saying("Tick"))
    assert [seat.session.logins for seat in fleet.seats.values()] == [1] * 4 and results == {"succeeded"}
    lines = lines_of(stage, next(iter(fleet.seats)))
    assert lines[0].startswith("Tick") and [int(line.split()[-1]) for line in lines] == list(range(len(lines)))


def test_a_busy_member_follows_an_order_given_just_after_an_edit():
    async def scene(stage):
        async with fleet_on(stage) as fleet:
            name, seat = next(iter(fleet.seats.items()))
            await stage.until(lambda: lines_of(stage, name))
            program = Program(plan_of(saying("Tock", 4)))
            fleet.take_up(fleet.recast(program), Atlas(program.game, program.plan.locations))
            assert seat.session.order(Ordered("go", "minoc_armoury")) == ""
            await stage.until(lambda: "Tock" in "".join(lines_of(stage, name)))
            return seat.session.wire_agent.agent.context[Orders].latest

    assert on_stage(scene, saying("Tick")) == "go minoc_armoury: succeeded"


def test_at_the_servers_limit_there_is_one_refusal_and_the_rest_play_on(monkeypatch):
    tried = []

    async def scene(stage):
        def admits(account, password):
            tried.extend({account} - set(tried))
            return account in tried[:3] and allow(account, password)

        allow = stage.shard.admits
        monkeypatch.setattr(stage.shard, "admits", admits)
        async with fleet_on(stage) as fleet:
            await stage.until(lambda: fleet.counts["refusals"])
            await stage.clock.sleep(MINUTE)
            return fleet.online, stage.notices

    online, notices = on_stage(scene, folk(20))
    (message,) = [message for event, _, message in notices if event == "refused"]
    assert (online, len(tried)) == (3, 4) and "AccountsPerIp" in message and "sesame" not in str(notices)


def test_at_the_limit_on_connections_there_is_no_storm_either(monkeypatch):
    tried = []

    async def scene(stage):
        monkeypatch.setattr(stage.shard, "redeem_key", lambda key: tried.append(key) or len(tried) <= 9)
        async with fleet_on(stage) as fleet:
            await stage.until(lambda: fleet.counts["refusals"])
            await stage.clock.sleep(MINUTE)
            return fleet.online, stage.notices

    online, notices = on_stage(scene, folk(20))
    assert (online, len(tried)) == (9, 10) and sum("too many" in notice[2] for notice in notices) == 1


def test_a_journal_that_cannot_be_written_is_given_up_and_play_goes_on():
    def full(record):
        raise AnimaError("The disk is full.")

    async def scene(stage):
        world = stage.folk(), stage.atlas, Start("folk"), stage.settings(), stage.clock
        async with stage.living(Fleet(*world, lambda *entry: stage.notices.append(entry[:2]), journal=full)) as fleet:
            await stage.until(lambda: all(seat.session.wire_agent.tally.lines for seat in fleet.seats.values()))
        return [entry for entry in stage.notices if entry[0] == "error"]

    assert on_stage(scene, saying("Tick")) == [("error", "journal_failed")]


def test_if_the_first_login_is_refused_the_run_ends(monkeypatch):
    tried = []

    async def scene(stage):
        monkeypatch.setattr(stage.shard, "admits", lambda account, password: tried.append(account))
        with pytest.raises(AnimaError):
            async with fleet_on(stage):
                await stage.task

    on_stage(scene, folk(20))
    assert len(tried) == 1


def test_after_a_restart_all_come_back_and_not_at_one_moment():
    async def scene(stage):
        async with fleet_on(stage) as fleet:
            await stage.until(lambda: fleet.online == 8)
            await stage.shard.__aexit__()
            await stage.clock.sleep(40_000)
            await stage.shard.__aenter__()
            await stage.until(lambda: fleet.online == 8)
        assert [event for event, _, _ in stage.notices].count("server_lost") == 1
        return [message.split()[-2] for _, _, message in stage.notices if "Trying again" in message]

    assert len(set(on_stage(scene, folk(8))[-8:])) > 2


def test_try_now_cuts_the_wait_short(monkeypatch):
    monkeypatch.setattr("anima_runtime.session.reconnect.delay_after", lambda *_: 10_000 * MINUTE)

    async def scene(stage):
        async with fleet_on(stage) as fleet:
            [session] = (seat.session for seat in fleet.seats.values())
            await stage.until(lambda: fleet.online)
            await stage.shard.__aexit__()
            await stage.until(lambda: session.retry_at_s)
            await stage.shard.__aenter__()
            session.retry_now()
            await stage.until(lambda: fleet.online)
            return status_of("Ann", session, ""), session.retry_at_s

    row, retry_at_s = on_stage(scene, folk(1))
    assert retry_at_s is None and row["account"] and row["problems"] == 0


def test_one_who_is_not_due_says_when_it_is():
    members = [{"persona": "tester", "count": 1, "hours": ["15:00", "16:00"]}]

    async def scene(stage):
        async with fleet_on(stage) as fleet:  # it begins at noon
            await stage.clock.sleep(1_000)
            return fleet.kept_offline(*fleet.seats)

    assert re.fullmatch(r"Due in about \dm\.", on_stage(scene, folk(1, members=members), 60))
