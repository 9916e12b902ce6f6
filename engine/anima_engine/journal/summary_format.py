"""The summary of a run, as `--json` prints it. docs/formats.md says what each key means."""

from typing import Literal, NotRequired, TypedDict

from anima_engine.base.json_type import Json

Speed = Literal["exact", "fast", "live"]  # the last is no simulation


def speed_of(is_fast: bool) -> Speed:
    return "fast" if is_fast else "exact"


class Alert(TypedDict):
    character: str
    at_s: float
    message: str


class Problem(Alert):
    code: str
    until_s: float
    rules: list[str]
    also: list[str]  # the codes of its effects
    replay: str


class Worth(TypedDict):
    goods_worth_at_start: int
    goods_worth: int
    gained: int
    bank_seen: bool


class CharacterSummary(Worth):
    name: str
    persona: str
    gold_earned: int
    gold_spent: int
    gold_added: int
    gold_at_start: int
    gold_in_pack: int
    gold_in_bank: int
    stuck_seconds: float
    lingering_seconds: float
    offline_seconds: float
    town_trips: int
    deaths: int
    told_to_wait: int
    procedures: dict[str, Json]
    activities: dict[str, dict[str, float]]
    failures: list[Json]
    goods: dict[str, dict[str, int]]
    skills: dict[str, dict[str, float]]
    trades: list[Json]


class Day(TypedDict):
    """Its figures are by persona."""

    day: int
    hours: float
    whole: bool
    gold_earned: dict[str, float]
    gold_spent: dict[str, float]
    gained: dict[str, float]
    deaths: dict[str, float]
    problems: dict[str, float]


class Summary(TypedDict):
    seed: int
    hours: float
    digest: str
    speed: Speed
    problems: list[Problem]
    alerts: list[Alert]
    too_short_to_tell: bool
    decisions: dict[str, int]
    model_calls_an_hour: dict[str, float]
    answers: dict[str, int]
    gold_added_a_day: int
    characters: list[CharacterSummary]
    days: NotRequired[list[Day]]  # of a run that is longer than one
    population: NotRequired[Json]  # its keys differ between a simulation and a server
    story: NotRequired[list[dict[str, str]]]
