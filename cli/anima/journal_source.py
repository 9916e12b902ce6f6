"""Streams the records of journals and stores to whatever sums them up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from anima import inputs
from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.journal.file import read_journal
from anima_engine.journal.records import Journal, Record, from_line
from anima_engine.plan.model import Plan
from anima_engine.population import Population

_SQLITE = b"SQLite format 3"


def _sources(given: Sequence[str]) -> Iterator[str]:
    for name in given:
        if "://" in name or Path(name).is_file():
            yield name
        elif found := sorted(str(each) for each in Path(name).glob("*.jsonl*") if each.is_file()):
            yield from found
        else:
            inputs.wrong_usage(f"There is no journal at {name}. Name one, a folder of .jsonl files, or a store.")


def _is_store(name: str) -> bool:
    if "://" in name:
        return True
    try:
        with Path(name).open("rb") as file:
            return file.read(len(_SQLITE)) == _SQLITE
    except OSError as error:
        raise AnimaError(f"Cannot read {name}: {error.strerror}.") from None


def feed(given: Sequence[str], add: Journal) -> None:
    for name in list(_sources(given)):
        if _is_store(name):
            with closing(inputs.open_store(name)) as database:
                _pour(database.records(), add, database.name, 1)
        else:
            _pour(read_journal(Path(name))[1], add, name, 2)


def _pour(lines: Iterator[Json], add: Journal, name: str, first: int) -> None:
    for number, line in enumerate(lines, first):
        try:
            add(from_line(line))
        except (ArithmeticError, ValueError):
            raise AnimaError(f"{name} is damaged at line {number}. Delete that line, or make it again.") from None


def personas_by_name(given: Sequence[str], plan: Plan) -> dict[str, str]:
    program, store = Program(plan), next(filter(_is_store, _sources(given)), None)
    rosters = {id: inputs.members_as_run(plan, id, store) for id in plan.populations}
    entries = [each for id, as_run in rosters.items() for each in Population(program, id, *as_run).roster]
    enrolled = {each.key for roster, _ in rosters.values() for each in roster}
    members = {each.name: each.persona for each in sorted(entries, key=lambda each: each.key in enrolled)}
    return {**members, **{each.name: id for id, each in plan.personas.items()}}


def chosen_persona(named: str | None, given: Sequence[str], plan: Plan) -> str:
    """The one that is named, or else the one with the most records."""
    if named:
        inputs.require_persona(plan, named)
        return named
    who, counts = personas_by_name(given, plan), Counter[str]()
    feed(given, lambda record: counts.update(filter(None, [who.get(record.character)])))
    if not counts:
        advice = "Name the content that it ran with: --content DIR"
        inputs.wrong_usage(f"Nobody in that journal is in this content. {advice}")
    return counts.most_common(1)[0][0]


def feed_one(given: Sequence[str], plan: Plan, persona: str, *readers: Journal) -> None:
    """Only the records of one persona's characters."""
    names = {name for name, id in personas_by_name(given, plan).items() if id == persona}

    def add(record: Record) -> None:
        for reader in readers if record.character in names else ():
            reader(record)

    feed(given, add)
