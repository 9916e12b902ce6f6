"""What a store holds and whose it is, read without changing it."""

from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from anima_engine.agent.core.places.shared_knowledge import Finding
from anima_engine.base.json_type import Json
from anima_engine.plan.model import Plan
from anima_engine.roster import Entry, Roster
from anima_runtime.settings import Settings
from anima_runtime.store.roster_upgrade import adopted

if TYPE_CHECKING:
    from anima_runtime.store.database import Database

OWNER = "server"  # the note that says whose a store is


class Server(NamedTuple):
    address: str
    is_practice: bool

    @classmethod
    def named_in(cls, settings: Settings, is_practice: bool) -> "Server":
        host = settings.host.lower().rstrip(".")
        with suppress(ValueError):  # it is a name
            host = "localhost" if ip_address(host).is_loopback else host
        return cls(f"{host}:{settings.port}" + (f" ({settings.shard})" if settings.shard else ""), is_practice)

    def __str__(self) -> str:
        if not self.address:
            return "previews and practice runs"
        return f"the {'practice shard' if self.is_practice else 'server'} at {self.address}"


REHEARSAL = Server("", True)  # the simulator, and a practice shard that ends with its run


class Contents(NamedTuple):
    owner: Server | None = None  # a store from before version 4 does not say
    roster: Roster = ()
    memories: Mapping[str, Json] = {}
    findings: Sequence[Finding] = ()
    notes: Mapping[str, Json] = {}
    unenrolled: Mapping[str, Json] = {}  # the memories of members from before version 4, each with its `skills`

    def is_open_to(self, server: Server) -> bool:
        """One that has been played with and names no owner may be a real server's."""
        if self.owner is None:
            return not (server.is_practice and self.memories)
        return self.owner == server

    def may_be_another_than(self, server: Server) -> bool:
        """Whether another real server's characters may depend on it."""
        return not self.owner.is_practice and self.owner != server if self.owner else bool(self.unenrolled)

    def accounts(self) -> dict[str, list[str]]:
        """Of those who play alone, by name."""
        found: dict[str, list[str]] = {}
        for name, _, account in (key.partition("@") for key in sorted(self.memories) if "/" not in key):
            if account:
                found.setdefault(name, []).append(account.replace("|", "/"))
        return found

    def roster_for(self, plan: Plan, id: str, prefix: str) -> list[Entry]:
        return [*self.roster, *adopted(plan, id, prefix, self.roster, self.unenrolled)]


def contents_of(address: str) -> Contents:
    """Looking makes no file."""
    if "://" not in address and not Path(address).is_file():
        return Contents()
    from anima_runtime.store.database import Database  # slow to import

    with closing(Database(address, only_to_read=True)) as database:
        return contents_in(database)


def contents_in(database: "Database") -> Contents:
    notes = database.notes()
    owner = Server(**notes[OWNER]) if OWNER in notes else None
    roster, memories = database.roster(), database.memories()
    unenrolled = {
        key: {**memories[key], "skills": database.last_skills_of(key.partition("/")[2])}
        for key in memories.keys() - {each.key for each in roster}
        if "/" in key
    }
    return Contents(owner, roster, memories, database.findings(), notes, unenrolled)
