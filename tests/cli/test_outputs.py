"""An output replaces only an earlier output of its own kind that can be made again."""

import gzip
from contextlib import closing

import pytest
from typer.testing import CliRunner

from anima.main import app
from anima.render.dashboard import Logger
from anima_engine.base import outputs
from anima_engine.base.diagnostics import AnimaError
from anima_runtime.store.database import Database
from support import write

LIVE = '{"kind":"header","format":"anima-journal","version":1,"anima":"1","source":"live"}\n'
PRECIOUS = {
    "anima.toml": "port = 2593\n",
    "content/personas/pip.yaml": "name: Pip\nprofession: townsfolk\nhome: minoc_bank\n",
    "content/scenarios/pip_is.yaml": "persona: pip\nlasts: 2s\nexpect: {always: me.hits > 0}\n",
    "yesterday.jsonl": LIVE,
    "yesterday.jsonl.gz": gzip.compress(LIVE.encode() * 9)[:-8],
    "photo.png": b"\x89PNG\r\n\x1a\n and a holiday",
    "notes.gz": "not packed at all",
}
WRITERS = {
    "journal": "simulate pip --minutes 0.1 --journal",
    "report": "simulate pip --minutes 0.1 --report",
    "plan": "compile --output",
    "junit": "test --junit",
    "picture": "map show minoc_bank --around 5 --output",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, PRECIOUS))
    Database("anima.db").close()
    return tmp_path


def typed(words):
    return CliRunner().invoke(app, words.split())


def everything_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("kind", [each for each in vars(outputs).values() if isinstance(each, outputs.Kind)])
def test_no_kind_of_output_takes_another_file_for_its_own(folder, kind):
    before = everything_in(folder)
    for path in (each for each in before if not (kind == outputs.LIVE_JOURNAL and "yesterday" in each.name)):
        with pytest.raises(AnimaError, match="is left as it is"), outputs.output(path, kind):
            pass
        with pytest.raises(AnimaError, match="is left as it is"):
            outputs.Log(path, kind)
    assert everything_in(folder) == before


@pytest.mark.parametrize("command", WRITERS.values(), ids=WRITERS)
def test_a_command_replaces_its_own_output_and_nothing_else(folder, command):
    assert [typed(f"{command} out.gz").exit_code for _ in range(2)] == [0, 0]
    assert gzip.decompress((folder / "out.gz").read_bytes()) and not (folder / "out.gz.1").exists()
    before = everything_in(folder)
    assert "is left as it is" in str(typed(f"{command} yesterday.jsonl").exception)
    assert everything_in(folder) == before


@pytest.mark.parametrize(
    "words",
    [
        "run pip --store st.db --journal st.db",
        "run pip --store st.db --journal content/../st.db-wal",
        "run pip --journal a --record a",
        "run town --log anima.db",
        "run pip --record content/personas/pip.yaml",
        "simulate pip --journal a --report a",
        "simulate town --store a --report a",
    ],
)
def test_a_clash_is_refused_before_anything_is_touched(folder, words):
    before = everything_in(folder)
    assert isinstance(typed(words).exception, AnimaError) and everything_in(folder) == before
    with closing(Database("anima.db", must_exist=True)) as database:
        database.check_the_file()


@pytest.mark.parametrize("files", [{"spawns.xml": "mine"}, {"places.json": "[]", "map0.mul": "mine"}])
def test_maps_are_exported_over_nobody_elses_files(folder, files):
    before = everything_in(write(folder / "maps", files))
    assert "did not write" in str(typed("map export maps").exception) and everything_in(folder / "maps") == before


def test_what_cannot_be_made_again_is_kept_under_a_number(folder):
    for text in (b"1", b"2"):
        with outputs.Log(folder / "yesterday.jsonl", outputs.LIVE_JOURNAL) as log:
            log.write(LIVE.encode() + text)
    assert [(folder / f"yesterday.jsonl{end}").read_text()[len(LIVE) :] for end in (".1", ".2", "")] == ["", "1", "2"]


def test_a_packed_plan_is_played_and_fits_a_config_map(folder):
    assert typed("compile -o plan.json.gz").exit_code == 0
    assert (folder / "plan.json.gz").stat().st_size < 2**19
    assert "Pip" in typed("simulate pip --minutes 0.1 --plan plan.json.gz").output


def test_the_last_event_of_a_burst_is_in_the_log_without_waiting_for_another(tmp_path):
    with outputs.Log(tmp_path / "town.log", outputs.EVENT_LOG) as file:
        logger = Logger(file, has_dashboard=True)
        logger("info", "connection", "Logging in.", "Pip")
        logger("error", "refused", "The server refused the login.", "Pip")
        assert "refused the login" in (tmp_path / "town.log").read_text()
