"""Reads and writes the store. Every method blocks, so a live run goes through a BackgroundWriter."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import (
    URL,
    BigInteger,
    Connection,
    Row,
    Table,
    create_engine,
    delete,
    event,
    extract,
    func,
    inspect,
    make_url,
    select,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError

from anima_engine.agent.core.places.shared_knowledge import Finding
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.base.structs import from_json, to_json
from anima_engine.plan.ids import PASSING
from anima_engine.roster import Entry, Roster
from anima_runtime.store import tables

_LOCK = 0x616E696D
_FIRST_TABLES = {"alembic_version", "findings", "memories"}
NOW_S = extract("epoch", func.now()).cast(BigInteger)
_BATCH = 2_000
_ROSTER_COLUMNS = ("key", "population", "name", "persona", "account")
_PASSING_KEPT_S = 86_400


def _url(address: str) -> URL:
    if "://" not in address:
        return URL.create("sqlite", database=address)
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        advice = "Write a file's name, or postgresql://USER@HOST/NAME."
        raise AnimaError(f"The store's address cannot be read. {advice}") from None
    if "@" in (url.host or ""):
        raise AnimaError("The store's address has two @. Write the one in the password as %40.")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise AnimaError("The store must be a SQLite file, or PostgreSQL as postgresql://USER@HOST/NAME.")
    return url


def _prepare_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # the driver would otherwise leave a migration outside any transaction
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")


def _row_of(entry: Entry) -> Json:
    details = to_json(entry)
    return {**{key: details.pop(key, "") for key in _ROSTER_COLUMNS}, "details": json.dumps(details)}


class Unusable(AnimaError):
    """The fault is in what the database holds, so trying again will not help."""


class Rival(NamedTuple):
    id: str
    process: str
    characters: set[str]
    renewed_s: int


class Database:
    def __init__(self, address: str, must_exist: bool = False, only_to_read: bool = False) -> None:
        """With `only_to_read` it stays as it is, even if it is of an earlier version."""
        url = _url(address)
        self._is_sqlite = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if self._is_sqlite else f"{url.host or 'PostgreSQL'}/{url.database}"
        if must_exist and self._is_sqlite and not Path(self.name).is_file():
            raise AnimaError(f"There is no store at {self.name}. Run a population first, or name one with --store.")
        limits = {"timeout": 20} if self._is_sqlite else {"connect_timeout": 5, "tcp_user_timeout": 20_000}
        try:
            self._engine = create_engine(
                url, connect_args=limits, pool_pre_ping=not self._is_sqlite, hide_parameters=True
            )
        except ImportError:
            raise AnimaError('PostgreSQL needs its driver. Install it with: pip install "psycopg[binary]"') from None
        self._missing = set(tables.METADATA.tables) - self._our_tables(must_exist)
        if only_to_read:
            return
        if self._is_sqlite:
            event.listen(self._engine, "connect", _prepare_sqlite)
            event.listen(self._engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
        self._migrate()
        self._missing.clear()

    def _our_tables(self, must_exist: bool) -> set[str]:
        """Only looks: opening a database as a store changes it."""
        try:
            with self.transaction() as connection:
                names = set(inspect(connection).get_table_names())
        finally:
            self._engine.dispose()
        if names and not names >= _FIRST_TABLES:
            raise Unusable(
                f"{self.name} is another program's database, not a store of Anima's, so it is left alone. "
                "Give Anima one of its own, with --store."
            )
        if must_exist and not names:
            raise AnimaError(f"{self.name} is empty, and not a store yet. Name the one that a population ran with.")
        return names

    def _one_at_a_time(self, connection: Connection) -> None:
        """Nodes start together. SQLite's transactions take turns as it is."""
        if not self._is_sqlite:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _LOCK})

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            cause = (str(getattr(error, "orig", None) or type(error).__name__).splitlines() or [""])[0]
            is_passing = isinstance(error, OperationalError) and "no such" not in cause
            message = f"The store at {self.name} cannot be used: {cause}. Check --store."
            raise (AnimaError if is_passing else Unusable)(message) from None

    def _migrate(self) -> None:
        from alembic import command  # slow to import
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
        with self.transaction() as connection:
            self._one_at_a_time(connection)
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError:
                raise Unusable(f"The store at {self.name} was written by a later Anima. Upgrade Anima.") from None

    def check_the_file(self) -> None:
        """For SQLite."""
        with self.transaction() as connection:
            is_whole = set(inspect(connection).get_table_names()) >= set(tables.METADATA.tables)
            if not is_whole or connection.scalar(text("PRAGMA quick_check")) != "ok":
                raise Unusable(f"The store at {self.name} is damaged.")

    def close(self) -> None:
        self._engine.dispose()

    def _insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        return sqlite.insert(table) if self._is_sqlite else postgresql.insert(table)

    def write(
        self,
        findings: Iterable[Finding] = (),
        memories: Mapping[str, Json] = {},
        rows: Sequence[Json] = (),
        notes: Mapping[str, Json] = {},
    ) -> None:
        """All or nothing. Of two sightings of one thing, the later is kept."""
        with self.transaction() as connection:
            if found := [{**each._asdict(), "key": each.key} for each in sorted(findings, key=lambda each: each.key)]:
                insert = self._insert(tables.findings)
                newer = {name: insert.excluded[name] for name in Finding._fields}
                later = insert.excluded.seen_s >= tables.findings.c.seen_s
                connection.execute(insert.on_conflict_do_update(index_elements=["key"], set_=newer, where=later), found)
            self._put(connection, tables.memories, memories)
            self._put(connection, tables.notes, notes)
            if rows:
                connection.execute(tables.journal.insert(), rows)

    def _put(self, connection: Connection, table: Table, values: Mapping[str, Json]) -> None:
        if values:
            insert = self._insert(table)
            upsert = insert.on_conflict_do_update(index_elements=["name"], set_={"saved": insert.excluded.saved})
            connection.execute(upsert, [{"name": name, "saved": json.dumps(each)} for name, each in values.items()])

    def enrol(self, recast: Callable[[Roster], Roster]) -> Roster:
        """Changes the roster in one step, so that nodes that start together agree on it."""
        with self.transaction() as connection:
            self._one_at_a_time(connection)
            before = {each.key: each for each in map(self._entry, connection.execute(select(tables.roster)))}
            after = recast(list(before.values()))
            if changed := [each for each in after if before.get(each.key) != each]:
                connection.execute(delete(tables.roster).where(tables.roster.c.key.in_([each.key for each in changed])))
                connection.execute(tables.roster.insert(), [_row_of(each) for each in changed])
        return after

    def _entry(self, row: Row[Any]) -> Entry:
        try:
            return from_json({**json.loads(row.details), **{key: getattr(row, key) for key in _ROSTER_COLUMNS}}, Entry)
        except (TypeError, ValueError):
            raise AnimaError(
                f"The store at {self.name} has an entry for {row.name} that cannot be read. If a later Anima wrote it, "
                "upgrade Anima."
            ) from None

    def rename_memory(self, old: str, new: str) -> None:
        with self.transaction() as connection:
            connection.execute(tables.memories.update().where(tables.memories.c.name == old).values(name=new))

    def forget_its_world(self, notes: Mapping[str, Json], lapses_s: int) -> bool:
        """Leaves only the roster and these notes, unless a run is using it."""
        with self.transaction() as connection:
            self._one_at_a_time(connection)
            if connection.scalar(select(func.count()).where(func.abs(NOW_S - tables.runs.c.renewed_s) < lapses_s)):
                return False
            for table in (tables.findings, tables.memories, tables.journal, tables.notes):
                connection.execute(delete(table))
            entries = map(self._entry, connection.execute(select(tables.roster)))
            rows = [_row_of(each.without_account()) for each in entries]
            connection.execute(delete(tables.roster))
            if rows:
                connection.execute(tables.roster.insert(), rows)
            self._put(connection, tables.notes, notes)
        return True

    def claim(self, id: str, process: str, characters: set[str], lapses_s: int) -> Rival | None:
        """Records that a run plays these characters, unless a run whose claim has not lapsed plays one of them."""
        runs = tables.runs.c
        with self.transaction() as connection:
            self._one_at_a_time(connection)
            connection.execute(delete(tables.runs).where(func.abs(NOW_S - runs.renewed_s) >= lapses_s))
            for row in connection.execute(select(tables.runs).where(runs.id != id).order_by(runs.id)).all():
                if shared := characters.intersection(json.loads(row.characters)):
                    return Rival(row.id, row.process, shared, row.renewed_s)
            connection.execute(delete(tables.runs).where(runs.id == id))
            keys = json.dumps(sorted(characters))
            connection.execute(tables.runs.insert().values(id=id, process=process, characters=keys, renewed_s=NOW_S))
        return None

    def renew(self, id: str) -> bool:
        """False if the claim is gone."""
        with self.transaction() as connection:
            renewal = tables.runs.update().where(tables.runs.c.id == id).values(renewed_s=NOW_S)
            return connection.execute(renewal).rowcount > 0

    def release(self, id: str) -> None:
        with self.transaction() as connection:
            connection.execute(delete(tables.runs).where(tables.runs.c.id == id))

    def _rows(self, table: Table) -> Sequence[Row[Any]]:
        if table.name in self._missing:
            return []
        with self.transaction() as connection:
            return connection.execute(select(table)).all()

    def findings(self) -> list[Finding]:
        return [Finding(*(getattr(row, field) for field in Finding._fields)) for row in self._rows(tables.findings)]

    def memories(self) -> dict[str, Json]:
        return {row.name: json.loads(row.saved) for row in self._rows(tables.memories)}

    def notes(self) -> dict[str, Json]:
        return {row.name: json.loads(row.saved) for row in self._rows(tables.notes)}

    def roster(self) -> list[Entry]:
        return [self._entry(row) for row in self._rows(tables.roster)]

    def last_run_of(self, name: str) -> Iterator[Json]:
        journal = tables.journal.c
        with self.transaction() as connection:
            is_its = func.lower(journal.name) == name.lower()
            latest = select(func.max(journal.run_s)).where(is_its).scalar_subquery()
            rows = select(journal.record).where(is_its, journal.run_s == latest).order_by(journal.id)
            records = connection.execute(rows).scalars().all()
        return map(json.loads, records)

    def last_skills_of(self, name: str) -> Json:
        journal = tables.journal.c
        latest = select(journal.record).where(journal.name == name, journal.record.contains('"skills":{'))
        with self.transaction() as connection:
            record = connection.scalar(latest.order_by(journal.id.desc()).limit(1))
        return dict(json.loads(record).get("skills", {})) if record else {}

    def records(self) -> Iterator[Json]:
        """All of the journal, a batch at a time, so that a running fleet is never kept waiting."""
        journal, last = tables.journal.c, 0
        while True:
            with self.transaction() as connection:
                batch = select(journal.id, journal.record).where(journal.id > last).order_by(journal.id).limit(_BATCH)
                rows = connection.execute(batch).all()
            if not rows:
                return
            last = rows[-1].id
            yield from (json.loads(row.record) for row in rows)

    def prune(self, now_s: int, days: int, most_rows: int) -> None:
        """Journal rows go once they are older than some days, or are not among the newest so many."""
        journal, findings = tables.journal.c, tables.findings.c
        with self.transaction() as connection:
            newest = connection.scalar(select(func.max(journal.id))) or 0
            young = select(journal.id).where(journal.written_s >= now_s - days * 86_400).order_by(journal.id).limit(1)
            first_kept = max(connection.scalar(young) or newest + 1, newest - most_rows + 1)
            connection.execute(delete(tables.journal).where(journal.id < first_kept))
            has_passed = findings.kind.in_(PASSING), findings.seen_s < now_s - _PASSING_KEPT_S
            connection.execute(delete(tables.findings).where(*has_passed))
