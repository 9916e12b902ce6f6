"""Takes all of a run's questions to the models. Whatever goes wrong, the answer is only empty."""

import asyncio
import json
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

import httpx

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.base.latest import keep_latest
from anima_engine.protocol.commands import Ask
from anima_runtime.llm import prompts, responses
from anima_runtime.llm.budget_and_breaker import Breaker, Budget
from anima_runtime.llm.dialect import Dialect, is_about_the_format
from anima_runtime.settings import Settings

_AT_ONCE, _MOST_WAITING = 2, 32
_CACHED, _CACHED_MS = 2_000, 1_800_000
_LARGEST_BODY = 65_536
_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")  # never through a proxy
_BAD_REQUEST = (httpx.codes.BAD_REQUEST, httpx.codes.UNPROCESSABLE_ENTITY)
_LOADING_SECONDS, _WARM_MS = 600, 60_000
_WARM_UP = Ask(0, "", "", "a traveller", "", "Are you awake?", (), (("yes", ""), ("no", "")), (), 0, 0)


@dataclass(eq=False)
class _Failure(Exception):
    outcome: str
    words: str
    retry_after_ms: int = 0


@dataclass
class _Tier:
    model: str
    url: str
    budget: Budget
    breaker: Breaker = field(default_factory=Breaker)
    turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_AT_ONCE))
    waiting: int = 0
    dialect: Dialect = field(default_factory=Dialect)
    warming: asyncio.Task[None] | None = None
    warm_until_ms: int = 0


def _better(dialect: Dialect, status: int, body: bytes) -> Dialect:
    """The same, if the response shows no better way."""
    complaint = responses.complaint_in(body) or ("" if status == httpx.codes.OK else body.decode("utf-8", "replace"))
    if status in _BAD_REQUEST:
        heeded = dialect.heeding(complaint)
        return dialect.looser() if heeded == dialect else heeded
    if is_about_the_format(complaint):
        return dialect.looser()
    return dialect.thinking() if responses.ran_out_thinking(body) else dialect


class LlmClient:
    """`speed` is game seconds to a real one, and `nodes` share the budgets."""

    def __init__(
        self,
        settings: Settings,
        now_ms: Callable[[], int],
        warn: Callable[[str], None],
        speed: float = 1,
        nodes: int = 1,
    ) -> None:
        self._now_ms = now_ms
        self._warn = warn
        self._speed = speed
        large_url = settings.large_model_url or settings.model_url
        named = {
            "small": (settings.small_model, settings.model_url, settings.small_calls_an_hour),
            "large": (settings.large_model, large_url, settings.large_calls_an_hour),
        }
        self._tiers = {
            tier: _Tier(model, url.rstrip("/") + "/chat/completions", Budget(calls // nodes))
            for tier, (model, url, calls) in named.items()
            if model
        }
        # The key is for the large model's server, which is the small one's too unless it has its own.
        self._keyed_url, self._key = large_url.rstrip("/") + "/chat/completions", settings.model_key
        direct = {f"all://{host}": None for host in _LOOPBACK}
        try:
            self._http = httpx.AsyncClient(timeout=None, mounts=direct)
        except (ImportError, OSError, ValueError):
            message = "Models cannot be reached with this machine's proxy or certificate settings. Unset ALL_PROXY."
            raise AnimaError(message) from None
        self._cache: dict[str, tuple[int, str]] = {}
        self._tasks: set[asyncio.Task[object]] = set()
        self.outcomes: Counter[tuple[str, str]] = Counter()  # by tier and outcome

    def submit(self, ask: Ask, deliver: Callable[[str], None]) -> None:
        task = asyncio.create_task(self.answer(ask))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda done: None if done.cancelled() else deliver(done.result()))

    def warm_up(self) -> None:
        """Has the servers load their models. It does not wait for them; `warmed_up` does."""
        for name in self._tiers:
            self._warm(name)

    async def warmed_up(self) -> None:
        self.warm_up()
        await asyncio.gather(*(tier.warming for tier in self._tiers.values() if tier.warming))

    def _warm(self, name: str) -> None:
        """Ollama stops loading a model when the request is cancelled, so one request must outlast any deadline."""
        tier, now_ms = self._tiers[name], self._now_ms()
        if tier.warming is None and now_ms >= tier.warm_until_ms and tier.budget.spend(0, now_ms):
            tier.warming = asyncio.create_task(self._load(name, tier))
            self._tasks.add(tier.warming)
            tier.warming.add_done_callback(self._tasks.discard)

    async def _load(self, name: str, tier: _Tier) -> None:
        with suppress(TimeoutError, _Failure):  # questions will fail in the same way, and say so
            async with asyncio.timeout(_LOADING_SECONDS):
                await self._post(tier, _WARM_UP)
            self._answered(name, tier)
        tier.warming, tier.warm_until_ms = None, self._now_ms() + _WARM_MS

    def _answered(self, name: str, tier: _Tier) -> None:
        if tier.breaker.is_open:
            self._warn(f"The {name} model answers again.")
        tier.breaker.succeeded()
        tier.warm_until_ms = self._now_ms() + _WARM_MS

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._http.aclose()

    async def answer(self, ask: Ask) -> str:
        outcome, text = await self._answer(ask)
        self.outcomes[ask.tier, outcome] += 1
        return text

    async def _answer(self, ask: Ask) -> tuple[str, str]:
        tier, now_ms = self._tiers.get(ask.tier), self._now_ms()
        if tier is None:
            return "off", ""
        key = json.dumps([ask.tier, ask.voice, ask.question, ask.facts, ask.answers]) if ask.answers else ""
        if key in self._cache and now_ms < self._cache[key][0]:
            return "cached", self._cache[key][1]
        if tier.breaker.holds(now_ms):
            return "paused", ""
        if tier.waiting >= (_MOST_WAITING // 2 if ask.player else _MOST_WAITING):
            return "queue_full", ""
        if not tier.budget.spend(ask.player, now_ms):
            return "over_budget", ""
        tier.breaker.trying(now_ms)
        outcome, text = await self._in_turn(tier, ask)
        if key and text:
            keep_latest(self._cache, key, (now_ms + _CACHED_MS, text), _CACHED)
        return outcome, text

    async def _in_turn(self, tier: _Tier, ask: Ask) -> tuple[str, str]:
        is_sent, setbacks = False, tier.breaker.setbacks
        tier.waiting += 1
        try:
            async with asyncio.timeout(ask.within_ms / 1000 / self._speed), tier.turns:
                if tier.breaker.setbacks != setbacks and tier.breaker.holds(self._now_ms()):
                    return "paused", ""
                is_sent, was_open = True, tier.breaker.is_open
                text = await self._post(tier, ask)
        except TimeoutError:
            failure = _Failure("late", "it does not answer in time")
            self._warm(ask.tier)  # a server unloads a model that has been idle
        except _Failure as error:
            failure = error
        else:
            self._answered(ask.tier, tier)
            return "answered", text
        finally:
            tier.waiting -= 1
        if is_sent and was_open == tier.breaker.is_open:  # else another call has just opened it
            tier.breaker.failed(self._now_ms(), failure.retry_after_ms)
            if tier.breaker.is_open and not was_open:
                self._warn(
                    f"The {ask.tier} model will not be asked for a while: {failure.words}. Until then, each "
                    "question gets its `default` answer."
                )
        return failure.outcome, ""

    async def _post(self, tier: _Tier, ask: Ask) -> str:
        """Asks again for as long as each response shows a better way to ask. Many servers refuse a format without
        saying so, which makes a looser one worth trying, but only an answer makes it worth keeping."""
        dialect = tier.dialect
        while True:
            response, body = await self._send(tier, prompts.request(ask, tier.model, dialect))
            if response.status_code == httpx.codes.OK and (text := responses.answer_in(body, ask)):
                tier.dialect = replace(tier.dialect, formats=min(tier.dialect.formats, dialect.formats, key=len))
                return text
            if (better := _better(dialect, response.status_code, body)) == dialect:
                raise self._failure(response, body)
            dialect, tier.dialect = better, replace(better, formats=tier.dialect.formats)

    async def _send(self, tier: _Tier, request: Json) -> tuple[httpx.Response, bytes]:
        headers = {"Authorization": f"Bearer {self._key}"} if self._key and tier.url == self._keyed_url else {}
        headers["Content-Type"], body = "application/json", b""
        try:
            async with self._http.stream("POST", tier.url, content=json.dumps(request), headers=headers) as response:
                async for chunk in response.aiter_bytes():
                    if len(body := body + chunk) > _LARGEST_BODY:
                        break
        except (httpx.HTTPError, httpx.InvalidURL, OSError):
            raise _Failure("down", "its server cannot be reached; check model_url") from None
        return response, body

    def _failure(self, response: httpx.Response, body: bytes) -> _Failure:
        if responses.ran_out_thinking(body):
            return _Failure("invalid", "it thinks for too long to reach an answer")
        if response.status_code == httpx.codes.OK:
            return _Failure("invalid", "its answers are not of the kind asked for")
        complaint = responses.complaint_in(body).replace(self._key or "\0", "...")[:200]
        words = f"its server says {response.status_code} {complaint}".strip()
        wait = response.headers.get("Retry-After", "")
        return _Failure("refused", words, 1000 * int(wait[:6]) if wait.isascii() and wait.isdecimal() else 0)
