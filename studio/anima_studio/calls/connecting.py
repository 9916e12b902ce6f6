"""The operator's server: its settings, and the commands that get things ready for it or look into a run."""

from pathlib import Path

from anima_engine.base.diagnostics import AnimaError, Report
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.files import read_layers
from anima_engine.compiler.source.overlay import profiles_in
from anima_engine.compiler.source.profiles import servers_in
from anima_engine.game.eras import ERAS
from anima_engine.terrain.mapfiles import maps_in
from anima_studio.accounts import refuse_a_double
from anima_studio.calls import call
from anima_studio.studio import Studio


def _profiles(studio: Studio) -> list[str]:
    servers = servers_in(profiles_in(*read_layers(studio.files.folder, Report())))
    return [each for server in servers for each in (server, *(f"{server} {era}" for era in ERAS))]


def _folder(typed: str, what: str) -> Path:
    folder = Path(typed.strip().strip('"')).expanduser()
    if not typed.strip() or not folder.is_dir():
        raise AnimaError(f"There is no folder `{typed}` on this computer. Give the whole path of {what}.")
    return folder.resolve()


def _login(studio: Studio, name: str, account: str, enters: bool, may_create: bool) -> dict[str, str]:
    """A run on the same account would log in again over the visit, which would then blame the server."""
    environment, where = studio.settings.login(account)
    account = environment["ANIMA_ACCOUNT"]
    if may_create:
        refuse_a_double(studio, name, account)
    playing = [each for run in studio.boards.runs(fresh=False) if run["server"] == where for each in run["characters"]]
    users = [each["name"] for each in playing if each["account"].lower() == account.lower()]
    users += [name for each in studio.launches.alive() if each.title == f"{name} on {where}"]  # it may be starting
    if enters and users:
        raise AnimaError(f"`{users[0]}` is playing on {where}. End that run first, or stay out of the world.")
    return environment


@call
def server_settings(studio: Studio) -> Json:
    recordings = sorted(each.name for each in Path().glob("*recording.jsonl*"))
    journals = sorted(each.name for each in Path().glob("*.jsonl") if "recording" not in each.name)
    files = {"recordings": recordings, "journals": journals}
    return {**studio.settings.shown(), "profiles": _profiles(studio), "eras": ERAS, **files}


@call
def save_server_settings(studio: Studio, changes: dict[str, str], write_password: bool) -> None:
    wanted = studio.settings.changed(changes)
    if "server" in changes and wanted.server and wanted.server not in _profiles(studio):
        raise AnimaError(f"No profile is called `{wanted.server}`. Choose one from the list.")
    if "maps" in changes and wanted.maps:
        facet = studio.checker.last_sound_plan(fresh=False).game.server.facet
        maps_in(_folder(wanted.maps, "an Ultima Online client"), facet)
    studio.settings.save(changes, write_password)
    studio.follow_settings()


@call
def launches(studio: Studio) -> list[Json]:
    return studio.launches.listed()


@call
def start_import(studio: Studio, server: str, era: str, client: str) -> str:
    arguments = ["import", f"--output={studio.files.folder}", *([f"--era={era}"] if era else ())]
    arguments += [f"--client={_folder(client, 'an Ultima Online client')}"] if client.strip() else []
    return studio.launches.start("import", "Import", [*arguments, "--", str(_folder(server, "your server"))], {})


@call
def start_doctor(studio: Studio, name: str, account: str, enter: bool, walk: bool) -> str:
    enter = enter and name not in studio.checker.plan().populations
    environment = _login(studio, name, account, enters=enter, may_create=enter and walk)
    options = [*(() if enter else ["--no-enter"]), *(() if walk else ["--minutes=0"])]
    return studio.launches.start("doctor", "Checks", ["doctor", studio.content_flag, *options, "--", name], environment)


@call
def start_probe(studio: Studio, name: str, account: str, step: str) -> str:
    environment = _login(studio, name, account, enters=True, may_create=True)
    return studio.launches.start("look", "Trying a step", ["probe", studio.content_flag, "--", name, step], environment)


@call
def start_shard(studio: Studio, port: int) -> str:
    arguments = ["shard", studio.content_flag, f"--port={port}"]
    return studio.launches.start("shard", "Practice shard", arguments, {"ANIMA_MAPS": str(studio.maps or "")})


def _look(studio: Studio, title: str, *arguments: str) -> str:
    environment = {**studio.settings.environment(), "ANIMA_PASSWORD": ""}
    return studio.launches.start("look", title, arguments, environment)


@call
def start_places(studio: Studio, export: bool) -> str:
    options = [f"--export={studio.files.folder}"] if export else []
    return _look(studio, "What they have found", "places", studio.content_flag, *options)


@call
def start_why(studio: Studio, name: str, at: str, journal: str = "") -> str:
    source = f"--journal={journal}" if journal else "--stored"
    return _look(studio, "Why", "why", studio.content_flag, source, f"--at={at}", "--", name)


@call
def start_calibrating(studio: Studio, journal: str, write: bool) -> str:
    options = ["--write"] if write else []
    return _look(studio, "How the server differs", "calibrate", studio.content_flag, *options, "--", journal)


@call
def start_replay(studio: Studio, file: str, with_my_content: bool) -> str:
    return _look(studio, "Replay", "replay", *([studio.content_flag] if with_my_content else ()), "--", file)


@call
def start_packing(studio: Studio) -> str:
    return _look(studio, "Plan", "compile", studio.content_flag, "--output=plan.json.gz")
