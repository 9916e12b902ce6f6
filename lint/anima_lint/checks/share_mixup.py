"""A share compared with a whole number, or a count with a share."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.conditions.vocabulary import Tree
from anima_lint.analysis.trees import bare, subtrees
from anima_lint.project import Project, finding

_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_POOLS = ("me.hits", "me.stamina", "me.mana", "me.weight")
# A character can carry somewhat more than its limit, so a small multiple may be meant.
_SURELY_PERCENT = 5


def _is_share(tree: Tree) -> bool:
    if tree[0] == "/":
        part, whole = bare(tree[1]), bare(tree[2])
        return part[1:] != [] and part[1] in _POOLS and whole == ["fact", part[1].replace(".", ".max_")]
    return tree[:2] in (["fact", "me.load"], ["call", "craft_chance"])


def check(project: Project) -> Iterator[Diagnostic]:
    for condition in project.conditions:
        for tree in subtrees(condition["tree"]):
            if tree[0] not in (*_COMPARISONS, "*"):
                continue
            for side, other in (map(bare, tree[1:]), map(bare, reversed(tree[1:]))):
                number = other[1] if other[0] == "number" else 0
                is_limit = side[0] == "fact" and side[1].startswith("me.max_")
                if _SURELY_PERCENT <= number <= 100 and (is_limit if tree[0] == "*" else _is_share(side)):
                    message = f"{number:g} stands where a share is needed, and means {number:g} times the whole."
                    yield finding(condition, message, f"Write {number:g}%.")
                elif 0 < number < 1 and tree[0] != "*" and side[0] == "fact" and side[1] in _POOLS:
                    advice = f"Write `{side[1].replace('.', '.max_')} * {number:.0%}` for a share of the most."
                    yield finding(condition, f"`{side[1]}` is a count, and {number:.0%} is less than one.", advice)
