"""The operator's settings, and the studio's address from one start to the next."""

import os
import socket
from types import SimpleNamespace

import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_runtime.settings import load_settings
from anima_studio.address import Address
from anima_studio.calls.connecting import start_doctor
from anima_studio.server_settings import ServerSettings
from operating_support import PASSWORD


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


def test_the_doctor_does_not_enter_as_one_who_is_playing(file):
    file.write_text(f"host = 'localhost'\naccount = 'ann'\npassword = '{PASSWORD}'\n")
    launches = SimpleNamespace(alive=lambda: [SimpleNamespace(title="grimm on localhost:2593")], start=lambda *_: "id")
    studio = SimpleNamespace(settings=ServerSettings({}), launches=launches, content_flag="")
    with pytest.raises(AnimaError, match="`grimm` is playing"):
        start_doctor(studio, "grimm", "", True, False)
    assert start_doctor(studio, "grimm", "", False, False) == start_doctor(studio, "sera", "", True, False) == "id"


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
