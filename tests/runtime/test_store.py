import asyncio
import os
import sqlite3
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from anima_engine.agent.core.places.shared_knowledge import FIXTURE, Finding
from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.plan.ids import DANGER
from anima_engine.population import Population
from anima_runtime.agents.run_agents import Start, share_of
from anima_runtime.fleet.fleet import Fleet, characters_of
from anima_runtime.settings import Settings
from anima_runtime.store.background_writer import BackgroundWriter
from anima_runtime.store.claim import LAPSES_S, Claim
from anima_runtime.store.database import Database
from anima_runtime.store.tables import METADATA, runs
from population_support import FORGES, folk, secret
from store_support import Relay, empty_postgres
from support import MINUTE, lines_into, plan_of
from wire_support import on_stage

FORGE, DAY = Finding(FIXTURE, "forge", 100, 200, 0, 0.6, 1_000), 86_400


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    if request.param == "sqlite":
        with closing(Database(str(tmp_path / ("a ü%20.db" if os.name == "nt" else "a ü%20?.db")))) as opened:
            yield opened
    else:
        with empty_postgres() as url, closing(Database(url)) as opened:
            yield opened


def rows(*times):
    return [{"run_s": 1, "written_s": time, "name": "A", "record": str(time)} for time in times]


def test_the_migrations_give_the_tables(database):
    with database._engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []


def test_the_later_sighting_wins_and_text_stays_text(database):
    odd = "x'); DROP TABLE memories; --"
    database.write([FORGE._replace(seen_s=2_000)], {odd: {"said": "\0é" + odd}})
    database.write([FORGE])
    assert database.findings() == [FORGE._replace(seen_s=2_000)] and database.memories() == {odd: {"said": "\0é" + odd}}


def test_pruning_keeps_the_young_the_newest_and_what_lasts(database):
    database.write([FORGE, FORGE._replace(kind=DANGER)], rows=rows(0, DAY, 5 * DAY, 6 * DAY, 7 * DAY))
    database.prune(9 * DAY, days=7, most_rows=100)
    assert list(database.last_run_of("A")) == [5 * DAY, 6 * DAY, 7 * DAY] and database.findings() == [FORGE]
    database.prune(9 * DAY, days=7, most_rows=2)
    assert list(database.last_run_of("A")) == [6 * DAY, 7 * DAY]


def test_a_store_that_cannot_be_used_says_so_and_keeps_its_password(tmp_path):
    (tmp_path / "text.db").write_text("not a database" * 99)
    Database(str(tmp_path / "later.db")).close()
    with closing(sqlite3.connect(tmp_path / "later.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'v99'")
    for address, words in (
        (tmp_path / "text.db", "not a database"),
        (tmp_path / "later.db", "Upgrade Anima"),
        (tmp_path / "nowhere/a.db", "cannot be used"),
        ("mysql://me:sesame@127.0.0.1/a", "SQLite file"),
        ("postgresql://me:open@sesame@127.0.0.1/a", "%40"),
        ("postgresql://me:sesame@127.0.0.1:port/a", "cannot be read"),
    ):
        with pytest.raises(AnimaError, match=words) as caught:
            Database(str(address))
        assert "sesame" not in str(caught.value)


@pytest.mark.parametrize("must_exist", [False, True])
@pytest.mark.parametrize("table", ["recipes", "alembic_version", "journal"])
def test_someone_elses_database_is_left_alone(tmp_path, table, must_exist):
    with closing(sqlite3.connect(path := tmp_path / "theirs.db")) as connection:
        connection.execute(f"CREATE TABLE {table} (name)")
    before = path.read_bytes()
    with pytest.raises(AnimaError, match="another program's database"):
        Database(str(path), must_exist)
    assert path.read_bytes() == before


def test_so_is_someone_elses_postgres():
    with empty_postgres() as url:
        with pytest.importorskip("psycopg").connect(url) as connection:
            connection.execute("CREATE TABLE recipes (name text)")
        with pytest.raises(AnimaError, match="another program's database"):
            Database(url)


def claimed(database, *names):
    claim = Claim(database, {f"folk/{name}": name for name in names})
    claim.take(lambda words: None)
    return claim


def test_a_character_is_one_runs_until_that_ends(database):
    first = Claim(database, {"folk/Ann": "Ann", "folk/Bo": "Bo", "op@shard:2593": "Bo"})
    first.take(lambda words: None)
    writer = BackgroundWriter(database, 7, 1_000, first)
    claimed(database, "Cy")
    for name, words in (("Ed", "using the account op, "), ("Bo", "already playing Bo,")):
        second = Claim(database, {f"folk/{name}": name, "op@shard:2593": name})
        second.renew()
        assert words in second.lost
    with pytest.raises(AnimaError, match=rf"process {os.getpid()} on .* already playing Bo,"):
        claimed(database, "Bo", "Di")
    assert writer.close() and database.claim("next", "", {"folk/Bo", "folk/Di"}, LAPSES_S) is None


def test_a_silent_run_loses_its_characters_and_writes_no_more(database):
    silent = claimed(database, "Ann")
    with database.transaction() as connection:
        connection.execute(runs.update().values(renewed_s=runs.c.renewed_s - LAPSES_S))
    later = claimed(database, "Ann")
    writer = BackgroundWriter(database, 7, 1_000, silent)
    writer.remember("folk/Ann", {"stale": True})
    writer.close()
    later.renew()
    assert "already playing Ann" in silent.lost and not later.lost and database.memories() == {}


def test_a_new_plans_members_are_claimed_too(database):
    first = claimed(database, "Ann")
    first.characters = {**first.characters, "folk/Bo": "Bo"}
    first.renew()
    assert database.claim("next", "", {"folk/Bo"}, LAPSES_S).characters == {"folk/Bo"}


def test_runs_clash_over_a_memory_or_an_account_but_nodes_do_not():
    def keys(id="folk", node=(1, 1), **settings):
        population = Population(Program(plan_of(files)), id, (), settings.get("account", ""))
        return characters_of(share_of(population, node), Settings(**settings)).keys()

    others = "members: [{persona: tester, count: 1, name: Ann}]"
    files = folk(0, members=[{"persona": "tester", "count": 8}, {"persona": "tester", "count": 1, "name": "Ann"}])
    files, server = {**files, "populations/others.yaml": others}, {"host": "127.0.0.1", "account": "a"}
    assert keys() & keys(**server) and keys(**server) & keys("others", **server)
    assert keys(node=(1, 2), **server).isdisjoint(keys(node=(2, 2), **server)) and keys().isdisjoint(keys("others"))


def test_a_remembered_find_outlives_a_restart_and_a_new_plan_loses_none(tmp_path):
    async def scene(stage):
        def fleet(writer=None):
            start = Start("folk", epoch_s=int(time.time()), findings=database.findings(), memories=database.memories())
            return Fleet(stage.folk(), stage.atlas, start, stage.settings(), stage.clock, print, writer=writer)

        name, now_s = next(iter(fleet().seats)), int(time.time())
        memory = {"format": "anima-memory", "version": 1, "values": {"spot": "found_forge_100_200"}}
        database.write([FORGE._replace(seen_s=now_s)], {f"folk/{name}": memory, f"others/{name}": {}})
        resumed = fleet(writer := BackgroundWriter(database, 7, 1_000))
        context = resumed.seats[name].session.wire_agent.agent.context
        resumed.take_up(resumed.recast(stage.program), stage.atlas)
        context.places.knowledge.noticed(DANGER, "", 5, 5, 0, 0)
        async with stage.living(resumed):
            await stage.until(lambda: resumed.online)
        writer.close()
        return context.memory["spot"]

    with closing(Database(str(tmp_path / "a.db"))) as database:
        assert on_stage(scene, folk(1, head="memory: {spot: {type: place}}")) == "found_forge_100_200"
        assert {each.kind for each in database.findings()} == {FIXTURE, DANGER}


def test_two_nodes_share_discoveries_and_an_outage_pauses_nobody():
    members = [
        {"persona": "tester", "count": 1, "homes": ["minoc_smithy_yard_gate"]},
        {"persona": "tester", "count": 5},
    ]
    rules = "tick: {priority: 5, when: knows_a(forge), do: tick}\nidle: {priority: 6, do: tick}"
    files = {**folk(0, rules, procedures={"tick": ["go to me.home", "wait 5s"]}, members=members), **secret(*FORGES)}
    files["personas/tester.yaml"] = files["personas/tester.yaml"].replace("minoc_bank", "minoc_inn") + "\nradius: 200"
    files["locations/minoc_smithy_yard_gate.yaml"] = "at: [2560, 499]"

    async def scene(stage):
        def ticking(since):
            return {each["character"] for each in stage.records[since:] if each.get("rule") == "tick"}

        def log(level, event, message, character=""):
            stage.notices.append(message)

        keepers = [BackgroundWriter(Database(relay.url), 7, 10_000) for _ in range(2)]
        starts = [Start("folk", epoch_s=int(time.time()), node=(node, 2)) for node in (1, 2)]
        world, rest = (stage.folk(), stage.atlas), (stage.settings(), stage.clock, log)
        fleets = [
            Fleet(*world, start, *rest, writer=each, journal=lines_into(stage.records))
            for start, each in zip(starts, keepers, strict=True)
        ]
        async with stage.living(fleets[0]), stage.living(fleets[1]):
            await stage.until(lambda: len(ticking(0)) == 6)
            for outage in (relay.flowing.clear, lambda: (relay.flowing.set(), relay.go_down())):
                outage()
                await stage.clock.sleep(MINUTE)
                since = len(stage.records)
                await stage.until(lambda since=since: len(ticking(since)) == 6)
            await stage.until(lambda: sum("Play goes on" in each for each in stage.notices) == 2)
            relay.is_down = False
            await stage.until(lambda: stage.notices.count("The store is back.") == 2)
        assert all([await asyncio.to_thread(writer.close) for writer in keepers])
        return fleets, stage.records

    with empty_postgres() as url:
        relay = Relay(url)
        (first, second), records = on_stage(scene, files)
        assert first.seats and second.seats and not first.seats.keys() & second.seats.keys()
        assert all(seat.session.logins == 1 for fleet in (first, second) for seat in fleet.seats.values())
        with closing(Database(url)) as database:
            for name in (*first.seats, *second.seats):
                stored = [each for each in database.last_run_of(name) if each["kind"] == "outcome"]
                assert stored == [each for each in records if each["kind"] == "outcome" and each["character"] == name]
