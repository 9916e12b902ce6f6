"""Makes a character that does nothing but try one step, and drafts an interaction from what it saw."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import median

import yaml

from anima import inputs
from anima.authoring.edit import Draft
from anima.authoring.stand_in import plan_with
from anima_engine.base.json_type import Json
from anima_engine.journal.records import Performed
from anima_engine.plan.model import Plan

ID = "probed"
_STEP = re.compile(r"\s*use\s+(?:skill\s+)?(\w+)(?:\s+on\s+(?:(?:an?|the)\s+)?(\w+))?\s*", re.IGNORECASE)
_AT_ONCE_MS = 300


def understood(step: str) -> Json:
    if not (found := _STEP.fullmatch(step)):
        inputs.wrong_usage('Write the step in quotes, as in "use TOOL on TARGET" or "use THING".')
    return {"use": found[1].lower(), **({"on": found[2].lower()} if found[2] else {})}


def plan_for(draft: Draft, persona: str, tried: Json, wait_s: float) -> Plan:
    facts = {"interactions": {ID: {**tried, "takes": f"{round(wait_s * 1000)}ms"}}}
    rule = {"priority": 5, "do": "work_at", "with": {"job": ID}}
    return plan_with(draft, persona, {"probe": rule}, {f"game/{ID}.yaml": facts})


def drafted(tried: Json, tries: Sequence[Performed], unknown_graphics: Iterable[int]) -> list[str]:
    """YAML, with what was seen as comments."""
    good = [each for each in tries if any(change > 0 for change in each.goods.values())]
    facts = dict(tried)
    if good:
        goods = dict(Counter(tuple(sorted(each.goods.items())) for each in good).most_common(1)[0][0])
        if (took_ms := median(each.took_ms for each in good)) > _AT_ONCE_MS:
            facts["takes"] = f"{round(took_ms / 1000, 1):g}s"
        facts["consumes"] = {item: -change for item, change in goods.items() if change < 0}
        facts["gives"] = {item: change for item, change in goods.items() if change > 0}
    roles = ("done" if each in good else "missed" if each.goods else "empty" for each in tries)
    heard = Counter((role, each.heard[-1]) for role, each in zip(roles, tries, strict=True) if each.heard)
    facts["messages"] = {role: said for (role, said), _ in reversed(heard.most_common()) if isinstance(said, int)}
    name = "_".join(tried.values())
    written = {"interactions": {name: {key: value for key, value in facts.items() if value}}}
    return [
        *(f"# Try {number}: {_in_words(each)}" for number, each in enumerate(tries, 1)),
        *(f"# An unknown item came. Add it under `items`, with `graphics: [0x{each:X}]`." for each in unknown_graphics),
        *(["# `empty` is a guess. If that was bad luck, call it `missed`."] if "empty" in facts["messages"] else []),
        *yaml.safe_dump(written, sort_keys=False, default_flow_style=None).replace("'on':", "on:").splitlines(),
    ]


def _in_words(each: Performed) -> str:
    goods = ", ".join(f"{change:+} {item}" for item, change in each.goods.items()) or "no change in the backpack"
    heard = ", ".join(ascii(said) for said in each.heard) or "nothing"
    return f"{goods} after {each.took_ms / 1000:.1f}s; heard {heard}" if each.goods else f"{goods}; heard {heard}"
