"""Characters on a server or a practice shard."""

import os
from contextlib import closing
from pathlib import Path

import msgspec

from anima_engine.base.diagnostics import AnimaError, did_you_mean
from anima_engine.base.json_type import Json
from anima_runtime.store.database import Database
from anima_runtime.store.takings import books_in
from anima_studio.accounts import accounts_on_the_server, refuse_a_double
from anima_studio.calls import call
from anima_studio.studio import Studio

_NEWS = ("id", "name", "server", "lost", "edit", "source", "follows_edits")


class Wishes(msgspec.Struct, forbid_unknown_fields=True):
    """The options of `anima run`, as they are typed. The files are named after the run."""

    account: str = ""
    member: str = ""
    minutes: str = ""
    speed: str = ""
    node: str = ""
    second: bool = False  # make the character anew, although it lives on another account
    moved: bool = False
    journal: bool = False
    record: bool = False
    log: bool = False


@call
def running(studio: Studio) -> Json:
    launches = studio.launches.listed()
    dead = {each["id"] for each in launches if not each["is_alive"]}  # the board takes some seconds to notice
    return {"runs": [each for each in studio.boards.runs(fresh=False) if each["id"] not in dead], "launches": launches}


@call
def runs_not_playing(studio: Studio) -> Json:
    """For every page: the ids of those that were cut off, and the last words of those that are under way."""
    said = [each["output"] for each in studio.launches.listed() if each["is_alive"] and each["again"]]
    return {"cut_off": [each.id for each in studio.launches.cut_off()], "last_words": [_last_line(it) for it in said]}


def _last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2]


@call
def resume_runs(studio: Studio) -> list[str]:
    """Starts again each run that was cut off. Gives the reasons why some could not be."""
    refusals = []
    for launch in studio.launches.cut_off():
        again = launch.again or {}
        try:
            # If it is a second of its name, the operator has agreed to that already.
            wishes = msgspec.convert({**again["wishes"], "second": True}, Wishes)
            if (
                not again["is_practice"]
                and f" on {studio.settings.login(wishes.account)[1]}," not in f"{launch.title},"
            ):
                raise AnimaError("The settings now name another server.")
            start_run(studio, again["name"], again["is_practice"], wishes)
        except AnimaError as error:
            refusals.append(f"{launch.title}: {error}")
    return refusals


@call
def dismiss_run(studio: Studio, id: str) -> None:
    studio.launches.dismiss(id)


@call
def run_news(studio: Studio) -> list[Json]:
    """For every page. It costs the runs nothing, and opens no database for an author who runs nobody."""
    if not (studio.boards.is_in_use or studio.launches.alive()):
        return []
    return [{key: run[key] for key in _NEWS} for run in studio.boards.runs(fresh=False, ask=False)]


@call
def start_run(studio: Studio, name: str, is_practice: bool, wishes: Wishes) -> str:
    plan = studio.checker.plan()
    if name not in (known := [*plan.personas, *plan.populations]):
        raise AnimaError(f"Nobody is called `{name}`. {did_you_mean(name, known)}")
    who = wishes.member.strip() or name
    stem = "".join(each if each.isalnum() else "_" for each in f"{who} {wishes.node}".strip().lower())
    options = {
        "--population": wishes.member.strip() and name,
        "--minutes": wishes.minutes,
        "--speed": wishes.speed,
        "--node": wishes.node,
        "--journal": wishes.journal and f"{stem}.jsonl",
        "--record": wishes.record and f"{stem}-recording.jsonl.gz",
        "--log": wishes.log and f"{stem}.log",
    }
    arguments = ["run", "--json", studio.content_flag, *(f"{flag}={value}" for flag, value in options.items() if value)]
    if is_practice:
        # The store only gives the members' names. The settings are left out, since they may name a model.
        environment = {"ANIMA_STORE": studio.boards.store, "ANIMA_MAPS": str(studio.maps or "")}
        environment |= {"ANIMA_SETTINGS": os.devnull, "ANIMA_METRICS_PORT": "0"}
        arguments.append("--practice")
        where = "a practice shard"
    else:
        environment, where = studio.settings.login(wishes.account)
        environment["ANIMA_WAIT_FOR_SERVER"] = "true"
        if not wishes.second:
            refuse_a_double(studio, name, environment["ANIMA_ACCOUNT"])
        arguments += ["--moved"] if wishes.moved else []
    title = f"{who} on {where}" + (f", node {wishes.node}" if wishes.node else "")
    used = msgspec.structs.replace(wishes, account=environment.get("ANIMA_ACCOUNT", ""), second=False, moved=False)
    again = {"name": name, "is_practice": is_practice, "wishes": msgspec.to_builtins(used)}
    return studio.launches.start("run", title, [*arguments, "--", who], environment, again)


@call
def accounts(studio: Studio) -> dict[str, list[str]]:
    return accounts_on_the_server(studio)


@call
def run_summary(studio: Studio, id: str) -> Json:
    return studio.launches.summary(id)


@call
def retry_now(studio: Studio, id: str) -> None:
    studio.boards.retry(id)


@call
def end_run(studio: Studio, id: str, at_once: bool = False) -> None:
    """Also for what has not reached the board: a run that is still starting, or the doctor."""
    studio.launches.let_end(id)
    if not studio.boards.end(id, at_once):
        studio.launches.stop(id)


@call
def forget_launch(studio: Studio, id: str) -> None:
    studio.launches.forget(id)


@call
def tell(studio: Studio, whom: list[str], order: str, detail: str, run: str) -> list[Json]:
    return studio.boards.tell(whom, order, detail, run, by_name_only=True)


@call
def takings(studio: Studio) -> dict[str, Json]:
    """The store's books, by name. A run that is playing has a later copy of its own in its status."""
    if "://" not in (store := studio.boards.store) and not Path(store).is_file():
        return {}
    with closing(Database(store, only_to_read=True)) as database:
        return books_in(database.notes())


@call
def world_size(studio: Studio) -> tuple[int, int]:
    return studio.ground.size()
