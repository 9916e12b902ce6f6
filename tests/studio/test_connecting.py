"""The operator's settings, and the studio's address from one start to the next."""

import os
import shutil
import socket
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.population import Population
from anima_runtime.settings import load_settings
from anima_runtime.store.contents import OWNER, Server
from anima_runtime.store.database import Database
from anima_studio.address import Address
from anima_studio.calls.connecting import start_doctor, start_probe
from anima_studio.calls.members import members
from anima_studio.calls.running import Wishes, resume_runs, start_run
from anima_studio.checking import Checker
from anima_studio.launches import Launches
from anima_studio.server_settings import ServerSettings
from operating_support import PASSWORD
from support import ROOT, plan_of, write


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.delenv("ANIMA_SETTINGS")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "anima.toml"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_keeps_its_comments_encoding_and_line_ends(file, encoding):
    file.write_bytes("# Ours\r\nhost = 'localhost'  # at home\r\nport = 1\r\n".encode(encoding))
    ServerSettings({}).save({"port": "", "shard": "C:\\new"}, write_password=False)
    assert file.read_bytes() == "# Ours\r\nhost = 'localhost'  # at home\r\nshard = \"C:\\\\new\"\r\n".encode(encoding)
    assert load_settings(None).shard == "C:\\new"


def test_a_tick_is_saved_as_true_and_can_be_taken_back(file):
    for text, written in (("true", "resume_runs = true\n"), ("", "")):
        ServerSettings({}).save({"resume_runs": text}, write_password=False)
        assert file.read_text() == written and load_settings(None).resume_runs is bool(text)


def test_a_secret_is_written_only_if_asked_and_is_never_shown(file):
    settings = ServerSettings({})
    secrets = {"password": PASSWORD, "model_key": PASSWORD, "store": f"postgresql://ann:{PASSWORD}@localhost/a"}
    settings.save({"host": "localhost", "account": "ann", "password": PASSWORD}, write_password=False)
    assert PASSWORD not in file.read_text() and settings.login("")[0]["ANIMA_PASSWORD"] == PASSWORD
    with pytest.raises(AnimaError, match="no password"):
        ServerSettings({}).login("")
    settings.save(secrets, write_password=True)
    assert load_settings(None).password == PASSWORD and (os.name == "nt" or file.stat().st_mode & 0o077 == 0)
    assert PASSWORD not in str(settings.shown()) and set(settings.shown()["hidden"]) == set(secrets)
    settings.save({}, write_password=False)
    assert not load_settings(None).password and settings.now().password == PASSWORD


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"port": "many"}, "whole number"),
        ({"host": "localhost:2593"}, "Give 2593 as the port."),
        ({"password": f"{PASSWORD}é"}, "plain letters"),
        ({"host": "127.0.0.1"}, "type the `password` again"),
        ({"account": "bo"}, "ANIMA_ACCOUNT"),
        ({"has_models": "true"}, "no setting"),
    ],
)
def test_a_slip_is_explained_and_changes_nothing(file, monkeypatch, changes, words):
    monkeypatch.setenv("ANIMA_ACCOUNT", "ann")
    file.write_text(before := f"host = 'localhost'\npassword = '{PASSWORD}'\n")
    with pytest.raises(AnimaError, match=words) as refusal:
        ServerSettings({}).save(changes, write_password=True)
    assert PASSWORD not in str(refusal.value) and file.read_text() == before


def studio_with(file, launches=(), runs=()):
    file.write_text(f"host = 'localhost'\naccount = 'ann'\npassword = '{PASSWORD}'\n")
    return SimpleNamespace(
        settings=ServerSettings({}),
        launches=SimpleNamespace(alive=lambda: launches, start=lambda *_: "id"),
        boards=SimpleNamespace(store="anima.db", runs=lambda fresh: runs),
        checker=SimpleNamespace(plan=plan_of),
        content_flag="",
    )


def test_the_doctor_does_not_enter_as_one_who_is_playing(file):
    run = {"server": "localhost:2593", "characters": [{"name": "Belwin", "account": "Town_belwin"}]}
    studio = studio_with(file, [SimpleNamespace(title="grimm on localhost:2593")], [run])
    with pytest.raises(AnimaError, match="`grimm` is playing"):
        start_doctor(studio, "grimm", "", True, False)
    with pytest.raises(AnimaError, match="`Belwin` is playing"):
        start_probe(studio, "sera", "town_belwin", "use blade on sheep")
    assert start_doctor(studio, "grimm", "", False, False) == start_doctor(studio, "sera", "", True, False) == "id"


@pytest.mark.parametrize("store", ["anima.db", "anima-localhost-2593.db"])
def test_a_second_of_one_name_is_made_only_when_asked_for(file, store):
    for address, server, key in ((store, "localhost:2593", "Bjorn@op2"), ("anima-far.db", "far:1", "Grimm@op3")):
        with closing(Database(address)) as database:
            database.write(memories={key: {}}, notes={OWNER: Server(server, False)._asdict()})
    studio = studio_with(file)
    for start in (lambda: start_run(studio, "bjorn", False, Wishes()), lambda: start_doctor(studio, "bjorn", "", 1, 1)):
        with pytest.raises(AnimaError, match="Bjorn lives on the account op2"):
            start()
    for name, wishes in (("bjorn", Wishes(account="OP2")), ("bjorn", Wishes(second=True)), ("grimm", Wishes())):
        assert start_run(studio, name, False, wishes) == "id"


def test_a_new_start_replaces_a_failed_one_but_no_summary(tmp_path):
    launches = Launches(tmp_path, [sys.executable, "-c"])
    ids = []
    for program in ("print('{\"hours\": 1}')", "exit('Refused.')", "exit('Refused again.')"):
        ids.append(launches.start("run", "bjorn", [program], {}, again={"name": "bjorn"}))
        while any(each["is_alive"] for each in launches.listed()):
            time.sleep(0.02)
    shutil.copy(ROOT / "tests/formats/3/alerts.json", tmp_path / f"{ids[0]}.alerts")
    first, last = launches.listed()
    assert launches.summary(first["id"]) == {"hours": 1} and first["alerts"] and last["output"] == "Refused again.\n"
    with pytest.raises(AnimaError, match="no summary"):
        launches.summary(last["id"])


@pytest.mark.parametrize(
    ("ending", "is_signalled", "is_cut_off", "has_failed"),
    [
        ("pass", False, False, False),
        ("1 / 0", False, False, True),
        ("os._exit(9)", False, True, False),
        ("pass", True, True, False),
    ],
)
def test_a_later_studio_can_tell_how_a_run_ended(tmp_path, ending, is_signalled, is_cut_off, has_failed):
    program = f"import os\nfrom anima_runtime.fleet.pulse import pulse\nwith pulse(lambda: {is_signalled}): {ending}"
    first = Launches(tmp_path, [sys.executable, "-c"])
    id = first.start("run", "bjorn", [program], {}, again={"name": "bjorn"})
    while first.listed()[0]["is_alive"]:
        time.sleep(0.02)
    [found] = (later := Launches(tmp_path, [])).listed()
    assert (bool(found["cut_off_s"]), bool(later.cut_off()), found["has_failed"]) == (
        is_cut_off,
        is_cut_off,
        has_failed,
    )
    later.dismiss(id)
    assert not later.cut_off()


def test_a_run_is_brought_back_only_to_its_own_server(file):
    studio, started = studio_with(file), []
    again = {"name": "grimm", "is_practice": False, "wishes": {"account": "op2"}}
    titles = "grimm on localhost:2593, node 1/2", "grimm on localhost:25930"
    studio.launches.cut_off = lambda: [SimpleNamespace(title=title, again=again) for title in titles]
    studio.launches.start = lambda kind, title, arguments, environment, again: started.append(environment)
    assert resume_runs(studio) == ["grimm on localhost:25930: The settings now name another server."]
    assert [(each["ANIMA_ACCOUNT"], each["ANIMA_WAIT_FOR_SERVER"]) for each in started] == [("op2", "true")]


def test_an_edit_says_who_would_retire_and_who_would_be_a_second(file):
    studio, name = studio_with(file), "populations/pair.yaml"
    write(file.parent / "content", {name: "members: [{persona: grimm, count: 2}]"})
    studio.checker = Checker(file.parent / "content", None)
    one, other = roster = Population(Program(studio.checker.plan()), "pair", (), "town").roster
    with closing(Database("anima.db")) as database:
        database.enrol(lambda _: roster)
        database.write(memories={"Bjorn@op2": {}}, notes={OWNER: Server("localhost:2593", False)._asdict()})
    text = f"members: [{{persona: grimm, count: 1}}, {{persona: bjorn, count: 1}}]\nretired: [{one.name}]"
    cast = members(studio, "pair", name, text)
    found = [(each["name"], each["change"], each["group"], each["alone_on"]) for each in cast["members"]]
    assert found == [(one.name, "retires", None, []), (other.name, "", 0, []), ("Bjorn", "new", 1, ["op2"])]
    assert cast["prefix"] == "town"


def test_the_port_lasts_and_the_token_does_not(tmp_path):
    with (first := Address(tmp_path, 0)).listener:
        assert not {first.token, first.key} & set(first.greeting("token").values())
    with (second := Address(tmp_path, 0)).listener:
        assert (second.port, second.key) == (first.port, first.key) and second.token != first.token
    assert os.name == "nt" or (tmp_path / "address").stat().st_mode & 0o077 == 0
    with socket.create_server(("127.0.0.1", first.port)), (third := Address(tmp_path, 0)).listener:
        assert third.port != first.port
    (tmp_path / "address").write_bytes(b"\xff{")
    with (anew := Address(tmp_path, 0)).listener:
        assert anew.key != first.key
