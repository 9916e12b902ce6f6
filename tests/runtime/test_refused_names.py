"""Names and accounts that a server will not take, against a practice shard that is made to rename."""

import asyncio

import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_engine.game.index import Game
from anima_runtime.session.character_creation import refuse_early
from anima_runtime.session.name_check import Request
from anima_runtime.settings import Settings, load_settings
from support import grimm_with, plan_of
from wire_support import on_stage

JANE = grimm_with(("name: Grimm", "name: Lady Jane"))


@pytest.fixture(autouse=True)
def own_requests(tmp_path, monkeypatch):
    """Two tests may be given the same port."""
    monkeypatch.setattr("anima_runtime.session.name_check.cache_folder", lambda what: tmp_path / what)


def renaming(shard, given):
    create = shard.create
    shard.create = lambda packet: create(packet[:10] + given.ljust(30, b"\0") + packet[40:])


def names(stage):
    return [each.name for each in stage.shard.characters("a")]


async def gets_in(stage):
    async with stage.living(stage.session()) as life:
        await stage.until(lambda: life.logins)


@pytest.mark.parametrize("account", ["my bot", "bot.", "a/b"])
def test_an_account_that_would_not_be_made_is_refused_unless_it_is_said_to_exist(account, tmp_path):
    game, file = Game(plan_of().game), tmp_path / "anima.toml"
    with pytest.raises(AnimaError, match=f"would not make an account called `{account}`.*account_exists = true"):
        refuse_early(game, "Grimm", Settings(host="shard", account=account))
    file.write_text("account_exists = true")
    refuse_early(game, "Grimm", load_settings(file, host="shard", account=account))


def test_the_cure_that_is_given_for_a_name_from_the_staff_works():
    with pytest.raises(AnimaError, match='may not begin with "Lady"') as refusal:
        refuse_early(Game(plan_of().game), "Lady Jane", Settings())
    cure = str(refusal.value).split("`")[-2]
    refuse_early(Game(plan_of({"game/names.yaml": cure}).game), "Lady Jane", Settings())


def test_a_character_of_a_refused_name_is_played_if_it_exists_and_is_never_made():
    async def scene(stage):
        with pytest.raises(AnimaError, match="would not let a new character be called Lady Jane"):
            await stage.session().live()
        assert names(stage) == []
        stage.shard.characters("a").append(stage.shard.world.create_player("Lady Jane", [60, 20, 10], {}, (2476, 413)))
        await gets_in(stage)
        return names(stage)

    assert on_stage(scene, JANE) == ["Lady Jane"]


def test_a_server_that_renames_is_asked_for_one_character_however_many_runs_follow():
    async def scene(stage):
        renaming(stage.shard, b"Generic Player")
        for _ in range(3):
            with pytest.raises(AnimaError, match=r"not allow the name Grimm.*'Generic Player'.*not make another"):
                await stage.session().live()
        assert names(stage) == ["Generic Player"]
        stage.shard.characters("a")[0].name = "Grimm"
        await gets_in(stage)
        return names(stage)

    assert on_stage(scene) == ["Grimm"]


def test_a_renaming_is_noticed_though_the_connection_is_lost_before_the_server_says_it():
    async def scene(stage):
        renaming(stage.shard, b"Nobody")
        stage.shard.world.enter = lambda player, send: stage.shard.sessions[-1].cut()
        with pytest.raises(AnimaError, match="'Nobody'"):
            await asyncio.wait_for(stage.session().live(), 30)
        return names(stage)

    assert on_stage(scene) == ["Nobody"]


def test_a_request_that_came_to_nothing_or_was_for_another_name_stops_nobody():
    async def scene(stage):
        stage.shard.admits("a", "sesame")
        stage.shard.characters("a").append(stage.shard.world.create_player("Stray", [60, 20, 10], {}, (2476, 413)))
        Request(stage.settings(), "Grump").note([])
        Request(stage.settings(), "Grimm").note(["Stray"])
        await gets_in(stage)
        return names(stage)

    assert on_stage(scene) == ["Stray", "Grimm"]
