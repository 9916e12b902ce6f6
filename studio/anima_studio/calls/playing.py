"""Simulated runs."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from anima_engine.base.diagnostics import AnimaError, ContentError
from anima_engine.base.json_type import Json
from anima_engine.conditions.parser import parse
from anima_engine.monitoring.reasons import Reasons
from anima_simulator.scenarios.run import try_scenario
from anima_studio.calls import call
from anima_studio.new_scenario import scenario_text
from anima_studio.playing import Play
from anima_studio.studio import Studio

_PLAYS_KEPT = 6


@call
def play(studio: Studio, name: str, hours: Annotated[float, Meta(ge=0.01, le=24)], seed: int = 1) -> int:
    id = next(studio.play_ids)
    for each in studio.plays.values():
        each.cancel()
    studio.plays = dict(list(studio.plays.items())[1 - _PLAYS_KEPT :])
    studio.plays[id] = Play(studio.checker.plan, name, hours, seed, studio.maps, studio.boards.store)
    return id


def _play(studio: Studio, id: int) -> Play:
    if id not in studio.plays:
        raise AnimaError("That run is no longer kept. Play it again.")
    return studio.plays[id]


@call
def progress(studio: Studio, id: int) -> Json:
    return _play(studio, id).status


@call
def cancel(studio: Studio, id: int) -> None:
    _play(studio, id).cancel()


@call
def day(studio: Studio, id: int, character: str) -> Json:
    return _play(studio, id).day(character)


@call
def why(studio: Studio, id: int, character: str, at_s: float) -> Json:
    return Reasons(parse).explained(_play(studio, id).moment(character, at_s)[0])


@call
def new_scenario(studio: Studio, id: int, character: str, at_s: float) -> Json:
    """The file, and why it fails if it does: a scenario cannot hold all that led up to a moment."""
    decision, held = _play(studio, id).moment(character, at_s)
    text = scenario_text(studio.checker.plan(), decision, held)
    file = studio.files.create("scenario", f"{character} {decision.rule} at {decision.t_ms // 1000}s", text)
    try:
        plan, scenarios = studio.checker.with_scenarios()
    except ContentError as error:
        return {"file": file, "failure": error.diagnostics[0].message}
    failure = try_scenario(plan, scenarios[Path(file).stem], 1, "", studio.maps).failure
    return {"file": file, "failure": failure.message if failure else ""}
