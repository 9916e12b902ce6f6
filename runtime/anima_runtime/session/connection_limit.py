"""Keeps an address within the number of connections that a server takes from it in a row.

The count is in the user's cache folder, so that it holds across all that Anima runs on this machine.
"""

import asyncio
import sqlite3
import time
from contextlib import closing
from typing import NamedTuple

from anima_engine.base.cache import cache_folder
from anima_engine.game.model import Logins

_MARGIN = 1.1
_A_LOGIN = 2


class Limit(NamedTuple):
    connections: int
    quiet_seconds: float

    @classmethod
    def of(cls, logins: Logins | None, speed: float = 1) -> "Limit | None":
        return cls(logins.connections, (logins.quiet_ms or 0) / 1000 / speed) if logins and logins.connections else None


STRICTEST = Limit(10, 10)  # for a server that is not yet known


def _count(address: str, limit: Limit, more: int) -> float:
    """Counts some connections, or gives the seconds to wait."""
    folder = cache_folder("logins")
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / "connections-1.db", timeout=30, isolation_level=None)) as ledger:
        ledger.execute("pragma synchronous = off")
        ledger.execute("begin immediate")
        ledger.execute("create table if not exists made (address primary key, count, at)")
        now, quiet_s = time.time(), limit.quiet_seconds * _MARGIN
        ledger.execute("delete from made where address = ? and (at < ? or at > ?)", (address, now - quiet_s, now))
        count, at = ledger.execute("select count, at from made where address = ?", (address,)).fetchone() or (0, now)
        if count + more > limit.connections:
            return float(at + quiet_s - now) + 0.01
        ledger.execute("replace into made values (?, ?, ?)", (address, count + more, now))
        ledger.execute("commit")
    return 0


async def take_turn(address: str, limit: Limit | None, connections: int = _A_LOGIN) -> None:
    """With no connections, it only notes that the quiet starts afresh."""
    try:
        while limit and (seconds := await asyncio.to_thread(_count, address, limit, connections)):
            await asyncio.sleep(seconds)
    except (OSError, sqlite3.Error):  # with nowhere to count, each login waits out the quiet
        await asyncio.sleep(limit.quiet_seconds * _MARGIN if limit and connections else 0)
