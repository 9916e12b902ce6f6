"""What answers questions in a simulation: nothing, a scenario's script, or a real model, recorded and replayed."""

import hashlib
import json
from collections import defaultdict, deque
from collections.abc import Callable
from pathlib import Path

from anima_engine.base.files import Writable
from anima_engine.journal.file import damaged, with_header
from anima_engine.plan.scenario import ModelScript
from anima_engine.protocol.commands import Ask

FORMAT, VERSION = "anima-answers", 1
# From a question and the time: the answer, empty if there is none, and how long it takes.
Answerer = Callable[[Ask, int], tuple[str, int]]


def no_model(ask: Ask, now_ms: int) -> tuple[str, int]:
    return "", 0


def scripted(script: ModelScript) -> Answerer:
    lines = iter(script.lines)

    def answer(ask: Ask, now_ms: int) -> tuple[str, int]:
        text = script.answers.get(ask.rule, "") if ask.answers else next(lines, "")
        return text, script.takes_ms if text else 0

    return answer


def _key(ask: Ask) -> str:
    return hashlib.sha256(json.dumps(ask._replace(id=0, player=0)).encode()).hexdigest()[:16]


def recording(answerer: Answerer, file: Writable) -> Answerer:
    file.write(json.dumps({"format": FORMAT, "version": VERSION}).encode() + b"\n")

    def answer(ask: Ask, now_ms: int) -> tuple[str, int]:
        text, took_ms = answerer(ask, now_ms)
        line = {"t_ms": now_ms, "character": ask.name, "rule": ask.rule, "key": _key(ask), "answer": text}
        file.write(json.dumps({**line, "took_ms": took_ms}).encode() + b"\n")
        return text, took_ms

    return answer


class Replay:
    """A question that the file does not hold gets its default, and is counted in `unknown`."""

    def __init__(self, path: Path) -> None:
        _, lines = with_header(path, FORMAT, VERSION, "a file of answers", "`anima simulate --record-answers FILE`")
        self._answers: defaultdict[str, deque[tuple[str, int]]] = defaultdict(deque)
        self.unknown = 0
        for number, line in enumerate(lines, 2):
            try:
                self._answers[line["key"]].append((str(line["answer"]), max(int(line["took_ms"]), 0)))
            except (KeyError, OverflowError, TypeError, ValueError):
                raise damaged(path, number) from None

    def __call__(self, ask: Ask, now_ms: int) -> tuple[str, int]:
        known = self._answers[_key(ask)]
        self.unknown += not known
        return known.popleft() if known else no_model(ask, now_ms)
