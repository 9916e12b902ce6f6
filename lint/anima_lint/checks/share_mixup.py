"""A share compared with a whole number, or a count with a share."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.conditions.tree import COMPARISONS, Call, FactRef, Operation, Tree, bare, subtrees
from anima_lint.analysis.trees import number_in
from anima_lint.project import Project, finding

_POOLS = ("me.hits", "me.stamina", "me.mana", "me.weight")
# A character can carry somewhat more than its limit, so a small multiple may be meant.
_SURELY_PERCENT = 5


def _is_share(tree: Tree) -> bool:
    match tree:
        case Operation("/", [part, whole]) if isinstance(pool := bare(part), FactRef):
            return pool.name in _POOLS and bare(whole) == FactRef(pool.name.replace(".", ".max_"))
        case FactRef("me.load") | Call("craft_chance", _):
            return True
    return False


def check(project: Project) -> Iterator[Diagnostic]:
    for condition in project.conditions:
        for tree in subtrees(condition.tree):
            if not isinstance(tree, Operation) or tree.operator not in (*COMPARISONS, "*"):
                continue
            for side, other in (map(bare, tree.operands), map(bare, reversed(tree.operands))):
                number = number_in(other) or 0
                fact = side.name if isinstance(side, FactRef) else ""
                is_limit = fact.startswith("me.max_")
                if _SURELY_PERCENT <= number <= 100 and (is_limit if tree.operator == "*" else _is_share(side)):
                    meaning = f"Without a % sign, {number:g} means {number:g} times the whole."
                    yield finding(condition, f"A percentage is expected here. {meaning}", f"Write {number:g}%.")
                elif 0 < number < 1 and tree.operator != "*" and fact in _POOLS:
                    message = (
                        f"`{fact}` is counted in points, not in percent, and {number:.0%} means less than one point."
                    )
                    cure = f"{fact.replace('.', '.max_')} * {number:.0%}"
                    yield finding(
                        condition, message, f"To compare it with a percentage of its maximum, write `{cure}`."
                    )
