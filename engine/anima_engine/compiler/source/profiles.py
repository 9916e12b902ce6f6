"""Which server and era the content is for, and which profiles then hold."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from anima_engine.base.diagnostics import Mistake, Span, did_you_mean
from anima_engine.game.eras import ERAS

Document = Mapping[str, Any]


class Profile(NamedTuple):
    server: str
    era: str

    def __str__(self) -> str:
        return f"{self.server} {self.era}"

    def is_meant_by(self, document: Document) -> bool:
        first, end = ERAS.index(document.get("from", ERAS[0])), (*ERAS, "").index(document.get("before", ""))
        return self.server in document.get("servers", [self.server]) and first <= ERAS.index(self.era) < end

    def catalogues(self) -> list[str]:
        """Each holds what differs from the era after it, so they are read from the newest back."""
        return [f"{self.server}_{era}" for era in reversed(ERAS[ERAS.index(self.era) :])]


def servers_in(documents: Iterable[Document]) -> list[str]:
    return sorted({str(server) for each in documents for server in each.get("servers", ())})


def profile_named(written: str, span: Span, documents: Sequence[Document]) -> Profile:
    words, servers = re.findall(r"[^\s,/-]+", written.lower()), servers_in(documents)
    if not 1 <= len(words) <= 2:
        raise Mistake(span, "bad-value", "This is not a server and an era.", "Write, say, `modernuo uor`.")
    server, *era = reversed(words) if words[0] in ERAS else words
    if server not in servers:
        advice = did_you_mean(server, servers) + " For another server, write a file in profiles/ that names it."
        raise Mistake(span, "unknown-name", f"No profile describes a server called `{server}`.", advice)
    if era and era[0] not in ERAS:
        raise Mistake(span, "unknown-name", f"There is no era called `{era[0]}`.", f"Choose from: {', '.join(ERAS)}.")
    usual = [str(each["usual_era"]) for each in documents if "usual_era" in each and server in each.get("servers", ())]
    return Profile(server, [ERAS[-1], *usual, *era][-1])


def offering(cities: Sequence[tuple[int, int]], documents: Sequence[Document]) -> Iterator[str]:
    """The servers that, in some era, offer just these starting cities."""
    for each in documents:
        listed = each.get("game", {}).get("server", {}).get("start_cities")
        if listed and [tuple(city.get("at", ())[:2]) for city in listed] == list(cities):
            yield from map(str, each.get("servers", ()))
