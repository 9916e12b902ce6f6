"""Decides which store a run may use and how, and opens it. What happens on one server never gets into the knowledge
of another, and least of all what happens in practice."""

import re
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from anima.render import terminal
from anima_engine.base.diagnostics import AnimaError
from anima_runtime.settings import Settings
from anima_runtime.store.background_writer import BackgroundWriter
from anima_runtime.store.claim import LAPSES_S, Claim
from anima_runtime.store.contents import OWNER, Contents, Server, contents_of
from anima_runtime.store.database import Database


class Store(NamedTuple):
    address: str  # empty if the run saves nothing
    contents: Contents  # that the run begins from


def for_practice(address: str, contents: Contents, server: Server, is_wanted: bool) -> Store:
    """`is_wanted` is whether the operator expects it to be saved in."""
    if is_wanted and contents.is_open_to(server):
        return Store(address, contents)
    if is_wanted:
        terminal.notice(
            f"This is practice, and the store is for {contents.owner or 'a server'}, so nothing is saved in it. To "
            "keep what happens, name another, as in --store practice.db."
        )
    # One that names no owner may have been for practice all along.
    may_be_its_own = is_wanted and contents.owner is None
    return Store("", contents if may_be_its_own else contents._replace(findings=(), notes={}, memories={}))


def for_a_server(address: str, contents: Contents, server: Server, has_moved: bool, may_have_its_own: bool) -> Store:
    """Raises AnimaError if the store is another server's."""
    owner = contents.owner
    own = f"{Path(address).stem}-{re.sub(r'[^a-z0-9.]+', '-', server.address.lower()).strip('-')}.db"
    if may_have_its_own and not has_moved and (Path(own).is_file() or contents.may_be_another_than(server)):
        terminal.notice(
            f"{address} is for {owner or 'a population'}, so this run keeps its memory in {own}."
            + (" If that is the same shard at an old address, add --moved." if owner and owner != server else "")
        )
        return for_a_server(own, contents_of(own), server, False, False)
    if owner and owner.is_practice:
        with closing(Database(address)) as database:
            if not database.forget_its_world({OWNER: server._asdict()}, LAPSES_S):
                raise AnimaError(f"A practice run is using the store at {database.name}. Stop that run first.")
        terminal.notice(f"The store was for {owner}. It keeps the members' names, and drops what was learnt there.")
        return Store(address, contents_of(address))
    if has_moved or contents.is_open_to(server):
        return Store(address, contents)
    raise AnimaError(
        f"The store is for {owner}, and this is {server}. For another shard, name another store, as in --store "
        "other.db. If it is the same shard at a new address, add --moved."
    )


@contextmanager
def opened_store(
    address: str, server: Server | None, characters: Mapping[str, str], settings: Settings
) -> Iterator[BackgroundWriter]:
    """It is `server`'s from now on."""
    database = Database(address)
    claim = Claim(database, characters)
    claim.take(terminal.notice)
    writer = BackgroundWriter(database, settings.journal_days, settings.journal_rows, claim)
    try:
        database.write(notes={OWNER: server._asdict()} if server else {})
        yield writer
    finally:
        if not writer.close():
            terminal.notice("The store could not be reached at the end, so the last moments are not in it.")
