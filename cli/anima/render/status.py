"""Who is running, for a terminal."""

import re
from collections.abc import Iterator

from anima.render.summary import wrapped
from anima_engine.base.json_type import Json
from anima_runtime.store.status_and_orders import NOBODY

_IN_FULL = 3


def _doing(each: Json) -> str:
    if not each["online"]:
        return "offline"
    is_held = each["paused"] and "paused" not in each["doing"]
    return str(each["doing"] or "nothing") + (" (paused)" if is_held else "")


def _row(each: Json) -> tuple[str, ...]:
    where = (each["place"] or "{},{}".format(*each["at"])) if each["online"] else ""
    health, gold = "{}/{}".format(*each["hits"]) if each["online"] else "", f"{each['gold_an_hour']:,}"
    return each["name"], each["persona"], where, _doing(each), health, gold, str(each["problems"] or "")


def status_lines(runs: list[Json]) -> Iterator[str]:
    if not runs:
        yield from wrapped(NOBODY, "", "")
    for run in runs:
        everyone = sorted(run["characters"], key=lambda each: (not each["problems"], not each["online"], each["name"]))
        online = sum(each["online"] for each in everyone)
        where = f"{run['server']} ({run['machine']}, node {run['node']})"
        yield f"{run['name']} on {where}: {online:,} online of the {len(everyone):,} listed"
        rows = [("Name", "Persona", "Where", "Doing", "Health", "Gold an hour", "Problems"), *map(_row, everyone)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield from ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        for each in everyone if len(everyone) <= _IN_FULL else ():
            step = re.sub(" for$", " for an answer", each["step"])  # the answers are listed under it
            details = {"Why": each["why"], "Step": step, "Order": each["order"], "Problem": each["problem"]}
            yield ""
            yield each["name"]
            for label, words in {**details, "Said": " / ".join(each["said"])}.items():
                yield from wrapped(words, f"  {label:9}", " " * 11) if words else ()
        yield ""
