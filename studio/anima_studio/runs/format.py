"""A kept run's two files. docs/formats.md describes them."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, TypeVar
from zipfile import BadZipFile, ZipFile

import msgspec

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.journal.records import Decision, Headed
from anima_engine.plan.model import Plan
from anima_engine.plan_loader import checked_plan

FORMAT, VERSION = "anima-run", 1
MOMENTS_A_PART = 20  # so that one can be read without unpacking the rest
T = TypeVar("T")


class Label(msgspec.Struct, kw_only=True):
    """All that a list of runs needs."""

    format: str = FORMAT
    version: int = VERSION
    id: str
    name: str = ""  # if the author has given one
    who: str  # a persona or a population
    called: str = ""
    hours: float = 0
    seed: int = 1
    tries: int = 1  # on so many seeds, of which the first is kept in detail
    start_hour: int | None = None  # or else noon, and for a population its busiest hour
    scenario: str = ""  # that sets the scene, if any
    began_s: float = 0
    plan: str = ""  # its digest
    state: Literal["playing", "done", "stopped", "failed"] = "playing"
    error: str = ""
    figures: dict[str, float] = {}


class Moment(msgspec.Struct):
    decision: Decision
    scenario: Json
    place: Headed | None = None  # that the winning rule chose, then or before


def day_part(seat: int) -> str:
    return f"{seat}/day.json"


def moments_part(seat: int, index: int) -> str:
    return f"{seat}/moments-{index // MOMENTS_A_PART}.json"


class Details:
    """Reads what a run left, a part at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @contextmanager
    def _opened(self) -> Iterator[ZipFile]:
        try:
            with ZipFile(self._path) as archive:
                yield archive
        except (FileNotFoundError, BadZipFile, zlib.error, EOFError, KeyError, msgspec.DecodeError):
            raise AnimaError("The file of this run is damaged or gone. Delete the run, and play it again.") from None

    def _read(self, part: str, shape: type[T]) -> T:
        with self._opened() as archive:
            return msgspec.json.decode(archive.read(part), type=shape)

    def result(self) -> Json:
        return self._read("result.json", Json)

    def summaries(self) -> list[Json]:
        return self._read("summaries.json", list[Json])

    def plan(self) -> Plan:
        return checked_plan(self._read("plan.json", Json), "The content that this run was played with")

    def _seat(self, character: str) -> int:
        if character not in (cast := self._read("cast.json", list[str])):
            raise AnimaError(f"{character} is not in this run.")
        return cast.index(character)

    def day(self, character: str) -> Json:
        return self._read(day_part(self._seat(character)), Json)

    def moment(self, character: str, at_s: float) -> Moment:
        """The decision in force, and how things stood when it was made."""
        if not (decisions := self.day(character)["decisions"]):
            raise AnimaError(f"{character} made no decision in this run.")
        earlier = ((at_ms, index) for index, (at_ms, _) in enumerate(decisions) if at_ms <= round(at_s * 1000))
        _, index = max(earlier, default=(0, 0))
        return self._read(moments_part(self._seat(character), index), list[Moment])[index % MOMENTS_A_PART]
