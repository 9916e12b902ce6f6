"""What each file was last compiled to, so that after an edit only the files that changed are compiled."""

import io
import pickle
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from anima_engine.agent.all_features import VOCABULARY
from anima_engine.base.latest import keep_latest
from anima_engine.compiler.source.fingerprint import COMPILED, fingerprint
from anima_engine.conditions.vocabulary import Vocabulary
from anima_engine.monitoring import scenario_facts

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Results = dict[tuple[Hashable, ...], Any]
_CONTAINERS = {("collections", "defaultdict"), ("builtins", "set"), ("builtins", "dict"), ("builtins", "list")}
_PARTS_WITH_DATA = "compiler.", "plan.behaviour", "conditions.", "base.diagnostics"
_VOCABULARIES = VOCABULARY, scenario_facts.VOCABULARY  # they hold code, so they are kept by number

_latest: dict[str, Results] = {}  # by function, with the one last used at the end
_read_back: dict[str, Results] = {}  # from an earlier process, and not yet asked for in this one


def remembered(most: int) -> Callable[[Callable[[*Arguments], T]], Callable[[*Arguments], T]]:
    """Like `lru_cache`, but the results can outlive the process."""

    def decorate(work: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
        results = _latest[work.__qualname__] = {}

        @wraps(work)
        def recall(*arguments: *Arguments) -> T:
            earlier = results if arguments in results else _read_back.get(work.__qualname__, {})
            result: T = earlier.pop(arguments) if arguments in earlier else work(*arguments)
            keep_latest(results, arguments, result, most)
            return result

        return recall

    return decorate


def forget(work: Callable[..., object]) -> None:
    for results in (_latest, _read_back):
        results.get(work.__qualname__, {}).clear()


@contextmanager
def between_processes(folder: Path) -> Iterator[None]:
    """For a command's first compilation. A process that has compiled before has all that in memory."""
    if any(_latest.values()):
        yield
        return
    key = fingerprint([], ["files", str(folder.resolve())])
    if kept := COMPILED.get(key):
        with COMPILED.forgiving(pickle.UnpicklingError):
            _read_back.update(_Reader(io.BytesIO(kept)).load())
    try:
        yield
    finally:
        _read_back.clear()
    with COMPILED.forgiving(RecursionError):
        _Writer(written := io.BytesIO()).dump(_latest)
        COMPILED.put({key: written.getvalue()})


def _vocabulary(number: int) -> object:
    return _VOCABULARIES[number]


class _Writer(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        return (_vocabulary, (_VOCABULARIES.index(value),)) if isinstance(value, Vocabulary) else NotImplemented


class _Reader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        """Only the compiler's own data, so that the cache folder cannot name code to run."""
        is_ours = module.startswith(tuple(f"anima_engine.{each}" for each in _PARTS_WITH_DATA))
        if (is_ours and "." not in name) or (module, name) in _CONTAINERS:
            found = super().find_class(module, name)
            if found is _vocabulary or (isinstance(found, type) and found.__module__ == module):
                return found
        raise pickle.UnpicklingError(name)
