"""Characters on a server or a practice shard."""

from anima_engine.base.json_type import Json
from anima_studio.calls import call
from anima_studio.studio import Studio


@call
def running(studio: Studio) -> Json:
    return {"runs": studio.boards.runs(fresh=False), "practice": studio.practice.running()}


@call
def practise(studio: Studio, name: str) -> None:
    studio.checker.plan()
    studio.practice.start(name)


@call
def stop(studio: Studio, name: str) -> None:
    studio.practice.stop(name)


@call
def tell(studio: Studio, whom: list[str], order: str, detail: str, run: str = "") -> list[Json]:
    return studio.boards.tell(whom, order, detail, run)
