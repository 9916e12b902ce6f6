"""A decision's reasons for somebody who does not read conditions. The studio and the report share them."""

import re
from functools import lru_cache

from anima_engine.base.json_type import Json
from anima_engine.journal import wording
from anima_engine.journal.records import Decision, Standing

_QUOTED = re.compile(r"""("[^"]*"|'[^']*')""")
_PHRASES = {
    r"\bpack\.(\w+) == 0\b(?!\.)": r"it has no \1",
    r"\bpack\.(\w+) > 0\b(?!\.)": r"it has some \1",
    r"\b(pack|bank)\.(\w+)": r"the \2 in its \1",
    r"!me\.holds_(\w+)": r"it does not hold \1",
    r"\bme\.holds_(\w+)": r"it holds \1",
    r"\bnearby\.(\w+)\.exists\((\w+), ": r"there are \1 near (each a “\2”, for which ",
    r"\bsize\(nearby\.(\w+)\)": r"the number of \1 near",
    r"\bknown\(upgrade\(([^()]+)\)\)": r"it has something better than \1",
    r"\bme\.played\b": "its time in the world",
    r"!me\.(\w+)": r"it is not \1",
    r"(^|&& |\|\| )me\.(\w+)(?=$| &&| \|\|)": r"\1it is \2",
    r"\bme\.(\w+)": r"its \1",
    r"\bparams\.(\w+)": r"the setting “\1”",
    r"\bsince\((\w+)\)": r"the time since “\1”",
    r"\bweight_of\((\w+)\)": r"the weight of its \1",
    r"\bowned\((\w+)\)": r"the number of \1 that it owns",
    r"!(knows_a|known)\(([^()]+)\)": r"it does not know where to find \2",
    r"\b(knows_a|known)\(([^()]+)\)": r"it knows where to find \2",
    r" && ": ", and ",
    r" \|\| ": ", or ",
    r" == ": " is ",
    r" != ": " is not ",
    r" >= ": " is at least ",
    r" <= ": " is at most ",
    r" > ": " is more than ",
    r" < ": " is less than ",
    r" \* (\d+%)": r" times \1",
    r" \* ": " times ",
    r"!(?=[\w(])": "not ",
    r"_": " ",
}


@lru_cache(4_000)
def in_words(condition: str) -> str:
    """What has no phrase is left as it was written."""
    parts = _QUOTED.split(" ".join(condition.split()))
    for pattern, words in _PHRASES.items():
        parts[::2] = [re.sub(pattern, words, each) for each in parts[::2]]
    return "".join(parts)


def _shown(name: str, value: object, clause: str) -> str:
    """What the condition compares with a percentage is given as one."""
    if isinstance(value, float) and re.search(rf"(^|[(|&] ?){re.escape(name)} [<>=!]+ [\d.]+%", clause):
        return f"{value:.0%}"
    return wording.values_in({name: value}).partition(" = ")[2]


def _row(entry: Standing, words: str) -> Json:
    facts = ((name, _shown(name, value, entry.clause or "")) for name, value in (entry.values or {}).items())
    return {
        "rule": entry.rule,
        "priority": entry.priority,
        "words": words,
        "condition": entry.clause or "",
        "facts": "; ".join(f"{in_words(name).replace('it is ', 'its ')}: {value}" for name, value in facts),
        "file": entry.file,
        "line": entry.line,
    }


def explained(decision: Decision) -> Json:
    rows = []
    if won := decision.won:
        clause = in_words(won.clause or "")
        because = {
            "when": f"Chosen, because {clause}.",
            "until": f"It goes on until {clause}.",
            "suggestion": "Chosen, because it follows on from what came before.",
        }
        liked = "".join(f" It prefers {each.choice}: {each.because}" for each in decision.preferred or ())
        words = because.get(won.reason, "Chosen, since nothing more urgent was ready.") + liked
        rows.append({**_row(won, words), "won": True})
    for entry in decision.held_back or ():
        if entry.reason in ("when", "needs") and entry.clause:
            rows.append(_row(entry, f"Waits until {in_words(entry.clause)}."))
        else:
            rows.append(_row(entry, wording.held_back(entry, decision).replace("_", " ").capitalize() + "."))
    activity = f", as part of {decision.activity}" if decision.activity else ""
    headline = f"it chose “{decision.rule}”{activity}" if decision.rule else "no rule was ready"
    return {"at_s": decision.t_ms / 1000, "headline": headline.replace("_", " "), "rows": rows}
