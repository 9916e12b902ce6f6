"""Turns what was typed into plans, folders, settings and times, or says what to type instead."""

import getpass
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import typer

from anima.api import LONGEST_HOURS
from anima.render import terminal
from anima_engine.base.diagnostics import AnimaError, ContentError, did_you_mean
from anima_engine.base.files import BUNDLED_CONTENT
from anima_engine.base.units import DURATION, duration_ms, exact_duration

if TYPE_CHECKING:
    from anima_engine.compiler.pipeline import Analysis
    from anima_engine.navigation.atlas import Atlas, Place
    from anima_engine.plan.model import Plan
    from anima_engine.roster import Roster
    from anima_engine.terrain.tiles import Terrain
    from anima_runtime.settings import Settings
    from anima_runtime.store.contents import Contents
    from anima_runtime.store.database import Database
    from anima_runtime.store.status_and_orders import Boards
    from anima_simulator.run.simulation import Options

DEFAULT_STORE = "anima.db"
MOST_SEEDS = 1_000
_USUAL_HOURS = 4
_FASTEST = 1_000


def wrong_usage(message: str) -> NoReturn:
    terminal.notice(message)
    raise typer.Exit(2)


def choose_server(settings_file: Path | None) -> None:
    """Passes the setting on to the compiler."""
    from anima_engine.compiler.source.files import SERVER_VARIABLE

    if server := operator_settings(settings_file).server:
        os.environ[SERVER_VARIABLE] = server


def content_folder(given: Path | None, quietly: bool = False) -> Path:
    choose_server(None)
    if given is not None:
        if not given.is_dir():
            wrong_usage(f"{given} is not a folder. Name the folder that holds personas/, rules/ and so on.")
        return given
    if Path("content").is_dir():
        return Path("content")
    if Path("personas").is_dir():
        wrong_usage("This looks like the inside of a content folder. Go up one folder, or add `--content .`")
    if inside := next((each for each in (Path.cwd(), *Path.cwd().parents[:3]) if _is_content(each)), None):
        wrong_usage(f"This is inside a content folder. Open the terminal in {inside.parent}, and try again.")
    if not quietly:
        terminal.notice("There is no content folder here, so this uses the bundled world.")
    return BUNDLED_CONTENT


def _is_content(folder: Path) -> bool:
    from anima_engine.compiler.source.files import FOLDERS

    return folder.name == "content" and any((folder / name).is_dir() for name in FOLDERS)


def own_folder(given: Path | None, writes: bool) -> Path:
    if writes and given is None and not Path("content").is_dir():
        wrong_usage("--write needs a content folder of your own. Make one with `anima init .`, or add --content DIR.")
    return content_folder(given)


def show_mistakes(folder: Path) -> NoReturn:
    from anima_lint.linting import lint_folder
    from anima_lint.output_formats import as_text

    terminal.notice(*as_text(lint_folder(folder)))
    raise typer.Exit(1)


def compiled(content: Path | None) -> bytes:
    from anima_engine.compiler import compile_folder

    folder = content_folder(content)
    try:
        return compile_folder(folder)
    except ContentError:
        show_mistakes(folder)


def analysis_of(folder: Path) -> "Analysis":
    from anima_engine.compiler.pipeline import analyse_folder

    analysis = analyse_folder(folder)
    return show_mistakes(folder) if analysis.mistakes else analysis


def folder_holding(path: Path) -> Path:
    from anima_engine.compiler.source.files import folder_of

    choose_server(None)
    if not path.exists():
        wrong_usage(f"There is no {path}. Name a content folder, or a file in one.")
    folder = folder_of(path)
    if folder is None:
        wrong_usage(f"{path} is not in a content folder. Move it into personas/, procedures/ or the like.")
    return folder


def is_under(path: Path, folder: Path, file: str) -> bool:
    """Whether a file of a content folder is among those that a path names."""
    return any(each.resolve().is_relative_to(path.resolve()) for each in (folder, folder / file))


def find_plan(content: Path | None, plan_file: Path | None) -> "Plan":
    from anima_engine.plan.format import decode

    if plan_file is None:
        return decode(compiled(content))
    if content is not None:
        wrong_usage("Give either --content or --plan, not both.")
    from anima_engine.plan_loader import read_plan

    return read_plan(plan_file)


def default_persona(plan: "Plan") -> str:
    return min(plan.personas, key=lambda id: not plan.personas[id].default, default="")


def require_persona(plan: "Plan", name: str) -> None:
    if name in plan.populations and name not in plan.personas:
        example = plan.populations[name].members[0].persona
        wrong_usage(f"`{name}` is a population, and this needs one persona. Name one of its own, such as `{example}`.")
    if name not in plan.personas:
        advice = did_you_mean(name, plan.personas, "A persona is named after its file in personas/.")
        wrong_usage(f"There is no persona called `{name}`. {advice}")


def require_population(plan: "Plan", name: str) -> None:
    if not is_population(plan, name):
        wrong_usage(f"`{name}` is a persona. Leave out --population.")


def is_population(plan: "Plan", name: str) -> bool:
    """If it is not, it is a persona."""
    populations = plan.populations
    if name not in populations and name not in plan.personas:
        advice = did_you_mean(name, [*plan.personas, *populations], "Each is named after its file.")
        wrong_usage(f"There is no persona called `{name}`, and no such population. {advice}")
    return name in populations


def only_for(whom: str, **given: object) -> None:
    for flag, value in given.items():
        if value:
            wrong_usage(f"--{flag.replace('_', '-')} is only for {whom}. Leave it out.")


def start_minute(start: str | None) -> int | None:
    """From the midnight of the Monday on which a simulation begins unless it is given a date."""
    from anima_engine.game.calendar import A_MONDAY_S, TIME_OF_DAY, minute_of

    if start is None:
        return None
    if found := re.fullmatch(rf"(?:(2[0-9]{{3}}-[0-9]{{2}}-[0-9]{{2}})[ T])?({TIME_OF_DAY.pattern})", start):
        with suppress(ValueError):
            midnight_s = datetime.fromisoformat(found[1]).replace(tzinfo=UTC).timestamp() if found[1] else A_MONDAY_S
            return int(midnight_s - A_MONDAY_S) // 60 + minute_of(found[2])
    wrong_usage(f"`{start}` is not a time of day. Write it as in --start 18:30, or --start 2026-03-28T18:30.")


def most_online(player_limit: int | None) -> int | None:
    """For a simulation: the usual share of a limit."""
    from anima_runtime.settings import Settings

    return Settings(player_limit=player_limit or 0).most_online


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 10_240)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def hours_ms(hours: float) -> int:
    if not 0 < hours <= LONGEST_HOURS:
        wrong_usage(f"--hours must be above 0 and at most {LONGEST_HOURS}, as in --hours 4 or --hours 0.5.")
    return round(hours * 3_600_000)


def length_ms(hours: float | None, days: float | None) -> int:
    """Of a run that can be given in either."""
    if days is None:
        return hours_ms(_USUAL_HOURS if hours is None else hours)
    if hours is not None:
        wrong_usage("Give the length of the run once, as in --days 1.5 or --hours 36.")
    if not 0 < 24 * days <= LONGEST_HOURS:
        wrong_usage(f"--days must be above 0 and at most {LONGEST_HOURS // 24}, as in --days 7.")
    return hours_ms(24 * days)


def seed_range(first: int, count: int) -> range:
    if not 2 <= count <= MOST_SEEDS:
        wrong_usage(f"--seeds must be from 2 to {MOST_SEEDS:,}, as in --seeds 10. For one run, use --seed.")
    return range(first, first + count)


def faults(written: list[str] | None) -> dict[str, int]:
    from anima_engine.plan.faults import FAULTS

    chosen: dict[str, int] = {}
    for each in (part.strip() for text in written or () for part in text.split(",")):
        name, equals, value = each.partition("=")
        name = name.replace("-", "_")
        if each == "all":
            chosen = {**{name: duration_ms(fault.usual) for name, fault in FAULTS.items()}, **chosen}
        elif name not in FAULTS:
            wrong_usage(f"There is no fault called `{name}`. {did_you_mean(name, ['all', *FAULTS])}")
        elif equals and not (FAULTS[name].usual and DURATION.fullmatch(value)):
            wrong_usage(f"Write it as --fault {name}={FAULTS[name].usual}".rstrip("="))
        else:
            chosen[name] = duration_ms(value or FAULTS[name].usual)
    return chosen


def run_options(
    fault: list[str] | None,
    seasoned: bool,
    explore: bool,
    start: str | None,
    gold_a_day: int | None,
    steps: bool,
    fast: bool,
) -> "Options":
    """What `anima simulate` and `anima why` must read alike, to make the same run."""
    if fast and steps:
        wrong_usage("--fast leaves out the footsteps that --step-by-step asks for. Give only one of them.")
    return {
        "faults": faults(fault),
        "seasoned": seasoned,
        "explore": explore,
        "start_minute": start_minute(start),
        "gold_a_day": gold_a_day or 0,
        "strides": not steps,
        "fast": fast,
    }


def as_flags(**values: Path | str | int | list[str] | None) -> str:
    """Options as they would be typed again."""
    words = [
        word
        for name, value in values.items()
        for each in (value if isinstance(value, list) else [value] if value else [])
        for word in (f"--{name.replace('_', '-')}", str(each))
    ]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def why_in(journal: Path | None, is_stored: bool = False) -> Callable[[str, int], str]:
    """For a run that cannot be simulated again: the command that shows a moment of a character's."""
    source = as_flags(journal=journal) or ("--stored" if is_stored else "")
    return lambda name, at_ms: source and f"anima why {name} --at {exact_duration(at_ms)} {source}"


def require_speed(speed: float) -> None:
    if not 0 < speed <= _FASTEST:
        wrong_usage(f"--speed must be above 0 and at most {_FASTEST}, as in --speed 10.")


def terrain(maps: Path | str | None, plan: "Plan") -> "Terrain | None":
    if not (folder := maps_folder(maps)):
        return None
    from anima_engine.terrain.mapfiles.reader import MapFiles

    return MapFiles(folder, plan.game.server.facet)


def atlas(plan: "Plan", maps: Path | str | None) -> "Atlas":
    from anima_engine.game.index import Game
    from anima_engine.navigation.atlas import Atlas

    return Atlas(Game(plan.game), plan.locations, terrain(maps, plan))


def maps_folder(given: Path | str | None) -> Path | None:
    """None leaves it to the settings. Text has come from them, and empty text means that they name none."""
    chosen = operator_settings(None).maps if given is None else given
    return Path(chosen) if chosen else None


def place_named(atlas: "Atlas", spot: str) -> "Place":
    from anima_engine.navigation.atlas import Place

    if point := re.fullmatch(r"\s*([0-9]{1,4})\s*,\s*([0-9]{1,4})\s*(?:,\s*(-?[0-9]{1,3})\s*)?", spot):
        x, y, z = (int(each) if each else None for each in point.groups())
        if x is None or y is None or x >= atlas.ground.terrain.width or y >= atlas.ground.terrain.height:
            wrong_usage(f"{spot} is off the map. Give X,Y as the client shows them, such as 2503,552.")
        return Place(f"{x},{y}", x, y, z, None, "", frozenset(), ())
    if spot not in atlas.places:
        wrong_usage(f"There is no location called `{spot}`. {did_you_mean(spot, atlas.places, 'Or give X,Y.')}")
    return atlas.places[spot]


def operator_settings(file: Path | None, **flags: Any) -> "Settings":
    from anima_runtime.settings import load_settings

    try:
        return load_settings(file, **flags)
    except AnimaError as error:
        wrong_usage(str(error))


def open_store(store: str | None) -> "Database":
    from anima_runtime.store.database import Database

    return Database(operator_settings(None, store=store).store or DEFAULT_STORE, must_exist=True)


def glance_at(address: str) -> "Contents":
    """For the names in a store, which are not worth stopping for."""
    from anima_runtime.store.contents import Contents, contents_of

    try:
        return contents_of(address)
    except AnimaError as error:
        terminal.notice(f"{error} So the members may have other names here than on the server.")
        return Contents()


def members_as_run(plan: "Plan", id: str, store: str | None = None) -> tuple["Roster", str]:
    """The roster and the account prefix that `anima run` would use. A store that is named counts if it has one."""
    settings = operator_settings(None)
    addresses = filter(None, (store, settings.store or DEFAULT_STORE))
    rosters = (glance_at(address).roster_for(plan, id, settings.account) for address in addresses)
    return next(filter(None, rosters), []), settings.account


def boards(store: str | None) -> "Boards":
    from anima_runtime.store.status_and_orders import Boards

    if store:
        open_store(store).close()  # a slip in its name must not look like a quiet shard
    return Boards(operator_settings(None, store=store).store or DEFAULT_STORE)


def with_credentials(settings: "Settings") -> "Settings":
    from anima_runtime.settings import check_credential

    if not settings.account:
        wrong_usage("Name the account with --account, with ANIMA_ACCOUNT, or in anima.toml.")
    password = settings.password
    if not password and sys.stdin.isatty():
        password = getpass.getpass(f"Password for {settings.account}: ")
        check_credential(password, "The password")
    if not password:
        wrong_usage("There is no password. Set ANIMA_PASSWORD, or run this in a terminal and type it when asked.")
    return replace(settings, password=password)
