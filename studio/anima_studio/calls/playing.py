"""Simulated runs."""

from typing import Annotated, cast

from msgspec import Meta

from anima_engine.base.json_type import Json
from anima_engine.conditions.parser import parse
from anima_engine.journal.summary_format import Summary
from anima_engine.monitoring.reasons import Reasons
from anima_simulator.batch.compare import judge
from anima_studio.calls import call
from anima_studio.runs.new_scenario import passing_scenario
from anima_studio.studio import Studio


@call
def play(
    studio: Studio,
    who: str,
    hours: Annotated[float, Meta(ge=0.01, le=30 * 24)],
    seed: Annotated[int, Meta(ge=0, le=1_000_000)] = 1,
    tries: Annotated[int, Meta(ge=1, le=24)] = 1,
    start_hour: Annotated[int, Meta(ge=0, le=23)] | None = None,
    content_of: str = "",
) -> str:
    """With today's content, or with that of an earlier run."""
    plan = studio.runs.details(content_of).plan() if content_of else studio.checker.plan(who)
    return studio.runs.start(plan, who, hours, seed, tries, start_hour)


@call
def play_scenario(studio: Studio, id: str, seed: Annotated[int, Meta(ge=0, le=1_000_000)]) -> str:
    """One of its tries, as a run that can be looked into."""
    plan, scenario = studio.checker.with_scenario(id)
    return studio.runs.start_scenario(plan, id, scenario, seed, studio.checker.last_sound_plan().digest)


@call
def kept_runs(studio: Studio) -> list[Json]:
    return [studio.runs.shown(each) for each in studio.runs.labels()]


@call
def content_digest(studio: Studio) -> str:
    """Of what would be played now, which is without the files that have mistakes."""
    return studio.checker.last_sound_plan().digest


@call
def run_result(studio: Studio, id: str) -> Json:
    return studio.runs.details(id).result()


@call
def stop_playing(studio: Studio, id: str) -> None:
    studio.runs.stop(id)


@call
def rename_run(studio: Studio, id: str, name: Annotated[str, Meta(max_length=80)]) -> None:
    studio.runs.rename(id, name)


@call
def delete_run(studio: Studio, id: str) -> None:
    studio.runs.delete(id)


@call
def day(studio: Studio, id: str, character: str) -> Json:
    return studio.runs.details(id).day(character)


@call
def why(studio: Studio, id: str, character: str, at_s: float) -> Json:
    moment = studio.runs.details(id).moment(character, at_s)
    return Reasons(parse).explained(moment.decision, moment.place)


@call
def verdict(studio: Studio, before: str, after: str) -> Json | None:
    """As `anima diff` gives it. None unless both played one persona over the same hours and several seeds."""
    old, new = (cast(list[Summary], studio.runs.details(id).summaries()) for id in (before, after))
    played = [[(each["seed"], each["hours"], each["characters"][0]["persona"]) for each in side] for side in (old, new)]
    if not old or played[0] != played[1] or studio.runs.label(before).start_hour != studio.runs.label(after).start_hour:
        return None
    found = judge("", "", old, new)
    rows = [{**row._asdict(), "change": row.change._asdict()} for row in found.rows]
    return {"verdict": found.verdict, "rows": rows, "new_problems": [each["message"] for each in found.new_problems]}


@call
def new_scenario(studio: Studio, id: str, character: str, at_s: float) -> str:
    """Its file."""
    moment = studio.runs.details(id).moment(character, at_s)
    label = studio.runs.label(id)
    is_edited = studio.checker.plan(label.who).digest != label.plan
    text = passing_scenario(moment, is_edited, studio.checker.with_draft, studio.maps)
    name = f"{character} {moment.decision.rule} at {moment.decision.t_ms // 1000}s {id[:4]}"
    return studio.files.create("scenario", name, text)
