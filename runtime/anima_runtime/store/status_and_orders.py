"""Where runs post their characters' status and pick up orders. It is part of the store, so no run opens a port for
it, and whoever may not open the store can give no order."""

import json
import os
import time
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, delete, func, select

from anima_engine.base.cache import cache_folder
from anima_engine.base.diagnostics import AnimaError, did_you_mean
from anima_engine.base.json_type import Json
from anima_runtime.store.claim import LAPSES_S
from anima_runtime.store.database import NOW_S, Database, Unusable
from anima_runtime.store.status_format import upgraded
from anima_runtime.store.tables import notices, orders

NOBODY = (
    "Nobody is running from this folder. If you started a population in another one, open the terminal there, or name "
    "its store with --store. To start somebody, use `anima run`."
)
EVERYONE = "all"
END, RETRY = "end", "retry"  # orders for a run, and not for its characters
AT_ONCE = "at once"
RUN_VARIABLE = "ANIMA_RUN"  # whoever starts a run can give it its id, to know it by on the board
_SILENT = "The `anima run` that plays it does not answer."
_ORDERS_A_SECOND = 100  # that a busy run can be expected to hand out
_PATIENCE_S, _LOOK_S = 5.0, 0.05
_IS_ALIVE = func.abs(NOW_S - notices.c.renewed_s) < LAPSES_S


def own_board() -> Path:
    """For this user's runs that have no store."""
    return Path(os.environ.get("ANIMA_RUNNING_DIR") or cache_folder("running"), "board.db")


class Board:
    """A user's own board holds nothing that lasts, so a damaged one is made anew. No connection to it is kept open,
    so that every run finds the new one."""

    def __init__(self, address: str) -> None:
        self._is_own = not address
        self._database = Database(address) if address else self._own()

    @staticmethod
    def _own() -> Database:
        path = own_board()
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with closing(Database(str(path))) as database:
                database.check_the_file()
        except Unusable:
            for part in path.parent.glob(f"{path.name}*"):
                part.unlink(missing_ok=True)
        return Database(str(path))

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._database.transaction() as connection:
                yield connection
        finally:
            if self._is_own:
                self._database.close()

    # A run's side.

    def look(self, run: str) -> tuple[bool, dict[str, Json]]:
        """Whether a fresh status is wanted, and the orders that wait, oldest first."""
        waiting = select(orders.c.id, orders.c.given).where(orders.c.run == run, orders.c.answer.is_(None))
        with self._transaction() as connection:
            is_wanted = connection.scalar(select(notices.c.is_wanted).where(notices.c.run == run))
            given = connection.execute(waiting.where(NOW_S - orders.c.given_s < LAPSES_S).order_by(orders.c.id)).all()
        return is_wanted is not False, {id: json.loads(each) for id, each in given}

    def post(self, run: str, status: bytes | None, answers: Mapping[str, Json]) -> None:
        """With no status, this only shows that the run is alive."""
        with self._transaction() as connection:
            for id, answer in answers.items():
                connection.execute(orders.update().where(orders.c.id == id).values(answer=json.dumps(answer)))
            if status is None:
                connection.execute(notices.update().where(notices.c.run == run).values(renewed_s=NOW_S))
                return
            connection.execute(delete(notices).where((notices.c.run == run) | ~_IS_ALIVE))
            notice = notices.insert().values(run=run, status=status.decode(), is_wanted=False, renewed_s=NOW_S)
            connection.execute(notice)

    def withdraw(self, run: str) -> None:
        with self._transaction() as connection:
            connection.execute(delete(notices).where(notices.c.run == run))
            connection.execute(delete(orders).where(NOW_S - orders.c.given_s > LAPSES_S))

    # The operator's side.

    def statuses(self, fresh: bool, ask: bool) -> dict[str, Json]:
        """By run. `ask` has the runs make new ones, and `fresh` waits for those."""
        if ask:
            with self._transaction() as connection:
                connection.execute(notices.update().where(~notices.c.is_wanted).values(is_wanted=True))
        deadline = time.monotonic() + (_PATIENCE_S if fresh else 0)
        while True:
            with self._transaction() as connection:
                rows = connection.execute(select(notices).where(_IS_ALIVE).order_by(notices.c.run)).all()
            if time.monotonic() >= deadline or not any(row.is_wanted for row in rows):
                return {row.run: upgraded(json.loads(row.status)) for row in rows}
            time.sleep(2 * _LOOK_S)

    def send(self, run: str, names: Sequence[str], order: str, detail: str) -> str:
        id, given = f"{time.time_ns():020}{uuid.uuid4().hex}", {"names": names, "order": order, "detail": detail}
        with self._transaction() as connection:
            connection.execute(orders.insert().values(id=id, run=run, given=json.dumps(given), given_s=NOW_S))
        return id

    def answer(self, id: str, deadline: float) -> Json | None:
        """An order that has no answer by the deadline is taken back."""
        while True:
            with self._transaction() as connection:
                answer = connection.scalar(select(orders.c.answer).where(orders.c.id == id))
                if answer or time.monotonic() >= deadline:
                    connection.execute(delete(orders).where(orders.c.id == id))
                    return dict(json.loads(answer)) if answer else None
            time.sleep(_LOOK_S)


class Boards:
    """All that an operator can see: the store's runs, and this user's that have none."""

    def __init__(self, store: str) -> None:
        self.store = store
        self._open: dict[str, Board] = {}

    @property
    def is_in_use(self) -> bool:
        """Whether there is a store, or somebody has looked at the user's own board."""
        return bool(self._open) or "://" in self.store or Path(self.store).is_file()

    def _boards(self) -> Iterable[Board]:
        """Looking makes no file. One that a run makes later is found then."""
        for address in dict.fromkeys((self.store, "")):
            if address not in self._open and ("://" in address or Path(address or own_board()).is_file()):
                self._open[address] = Board(address)
        return list(self._open.values())

    def runs(self, fresh: bool = True, ask: bool = True) -> list[Json]:
        return [{"id": run, **each} for (_, run), each in self._statuses(fresh, ask).items()]

    def _statuses(self, fresh: bool = False, ask: bool = False) -> dict[tuple[Board, str], Json]:
        try:
            return {(board, id): each for board in self._boards() for id, each in board.statuses(fresh, ask).items()}
        except AnimaError:
            self._open.clear()  # to be opened, and if need be mended, the next time
            raise

    def end(self, run: str, at_once: bool) -> bool:
        """Whether there is such a run. Its characters first make for safety, unless it is ending already and this is
        `at_once`. It may be gone before it could answer, so its status is the answer."""
        found = [(board, status) for (board, id), status in self._statuses().items() if id == run]
        for board, status in found:
            if status["version"] < 2:
                raise AnimaError("An earlier Anima began this run. Press Ctrl-C in its terminal to end it.")
            board.send(run, [], END, AT_ONCE if at_once else "")
        return bool(found)

    def retry(self, run: str) -> None:
        """Has those of a run who have lost the server try to log in now."""
        for board, id in self._statuses():
            if id == run:
                board.send(run, [], RETRY, "")

    def tell(
        self, whom: Sequence[str], order: str, detail: str, run: str = "", by_name_only: bool = False
    ) -> list[Json]:
        """`whom` names characters, personas, populations or everyone. Each answer has a `name`, a `refusal` and the
        `id` of the order, which a status follows once its `last_order` is no less."""
        statuses = {key: each for key, each in self._statuses().items() if run in ("", key[1])}
        wanted = {each.lower() for each in whom}
        called = {
            (key, row["name"]): {row["name"].lower()}
            | (set() if by_name_only else {row["persona"].lower(), each["name"].lower(), EVERYONE})
            for key, each in statuses.items()
            for row in each["characters"]
        }
        if not called:
            raise AnimaError(NOBODY)
        if unknown := sorted(wanted - (known := set[str]().union(*called.values()))):
            raise AnimaError(f"Nobody called `{unknown[0]}` is running. {did_you_mean(unknown[0], known)}")
        names = {key: [name for (at, name), ways in called.items() if at == key and ways & wanted] for key in statuses}
        sent = {key: key[0].send(key[1], each, order, detail) for key, each in names.items() if each}
        deadline = time.monotonic() + _PATIENCE_S + max(map(len, names.values())) / _ORDERS_A_SECOND
        answers = []
        for key, id in sent.items():
            silence = dict.fromkeys(names[key], _SILENT)
            refusals = key[0].answer(id, deadline) or silence
            answers += [{"name": name, "refusal": refusal, "id": id} for name, refusal in refusals.items()]
        return answers
