"""Checks lists and maps: writing them out, looking into them and comparing them."""

from anima_engine.conditions.checked import Checked, Checking, from_outside, result, wrong_type
from anima_engine.conditions.shapes import ANYWHERE, UNKNOWN, Shape, comparable, either, list_shape, shape_of
from anima_engine.conditions.standard_cel import WHOLE_LIMIT
from anima_engine.conditions.syntax import Flaw, Node
from anima_engine.conditions.tree import Constant, Id, Macro, Tree, Variable, operation
from anima_engine.conditions.vocabulary import FLAG, ID_TYPES, LIST, MAP, NOTHING, NUMBER, TEXT, describe


def written_list(checker: Checking, node: Node, like: Shape) -> Checked:
    entries = []
    like = checker.kind_of_names(node.children) if like.kind == NOTHING else like
    for child in node.children:
        entries.append(checker.check(child, like))
        like = entries[0].shape if like.kind == NOTHING else like
    parts = {repr(position): entry.shape for position, entry in enumerate(entries)}
    shape = Shape(LIST, len(entries), parts or {ANYWHERE: like})
    return Checked(operation("list", *(entry.tree for entry in entries)), shape)


def written_map(checker: Checking, node: Node, keys_like: Shape, values_like: Shape) -> Checked:
    trees: list[Tree] = []
    parts: dict[str, Shape] = {}
    keys: list[Shape] = []
    for written, value_node in zip(node.children[::2], node.children[1::2], strict=True):
        key, value = checker.check(written, keys_like), checker.check(value_node, values_like)
        if key.type not in (NUMBER, FLAG, TEXT, *ID_TYPES):
            raise wrong_type(written, key.type, f"{TEXT}|{NUMBER}|{FLAG}")
        keys.append(key.shape)
        place = _place(key.tree)
        if place != ANYWHERE and place in parts:
            raise Flaw(written.start, "bad-condition", "The map has this key twice.", "Remove one.", written.end)
        parts[place] = either((parts.get(place, UNKNOWN), value.shape))
        trees += _as_key(written, key), value.tree
    if {NUMBER, FLAG} <= {key.kind for key in keys}:  # to Python, 1 and true are one key
        message = "The keys of one map cannot be both numbers and true or false."
        raise Flaw(node.start, "wrong-type", message, "Use keys of one type.", node.end)
    return Checked(operation("map_of", *trees), Shape(MAP, len(keys), parts, either(keys)))


def _place(key: Tree) -> str:
    if isinstance(key, Constant) and key.type == NUMBER:
        return repr(int(key.value))
    return repr(key.value) if isinstance(key, Constant | Id) else ANYWHERE


def _as_key(node: Node, key: Checked) -> Tree:
    if node.kind == "number" and not (node.value.is_integer() and abs(node.value) < WHOLE_LIMIT):
        advice = "Write a whole number of up to 18 digits, or text in quotes."
        raise Flaw(node.start, "wrong-type", "This number cannot be a key.", advice, node.end)
    return operation("key", key.tree) if key.type == NUMBER else key.tree


def a_list_or_map(node: Node, checked: Checked) -> Checked:
    if checked.shape.kind not in (LIST, MAP):
        advice = "Write a list, as in [1, 2] or nearby.hostiles."
        raise Flaw(node.start, "wrong-type", f"This is {describe(checked.type)}, not a list or a map.", advice)
    return checked


def members(within: Checked) -> Checked:
    """The list that `in` and the list tests go through. Of a map, that is its keys."""
    if within.shape.kind == LIST:
        return within
    key = from_outside(Variable("k"), within.shape.key)
    return Checked(Macro("map", within.tree, "k", key.tree), list_shape(key.shape, within.shape.length))


def usable(entry: Shape) -> Shape:
    """An empty list has no entries, so it does no harm to take them for numbers."""
    return shape_of(NUMBER) if entry.kind == NOTHING else entry


def index(checker: Checking, node: Node, like: Shape) -> Checked:
    owner, written = node.children
    key = None
    if owner.kind == "map":
        key = None if checker.is_vague(written) else checker.check(written)
        within = checker.check(owner, Shape(MAP, parts={ANYWHERE: like}, keys=key.shape if key else None))
    else:
        within = checker.check(owner, list_shape(like, 0))
        if owner.kind == "field" and owner.children[0].value == "memory":
            advice = "To keep it for each person, add `per: person` where it is declared."
            raise Flaw(node.start, "wrong-type", f"`memory.{owner.value}` holds only one value.", advice, node.end)
        a_list_or_map(owner, within)
    if within.shape.kind == MAP:
        return value_at(checker, within, written, key or checker.check(written, within.shape.key))
    position = checker.expect(written, NUMBER).tree
    return Checked(operation("index", within.tree, position), usable(within.shape.at(_place(position))))


def value_at(checker: Checking, within: Checked, node: Node, key: Checked) -> Checked:
    require_comparable(node, key.shape, within.shape.key)
    checker.charge(node, within.shape.length)
    return Checked(operation("at", within.tree, _as_key(node, key)), usable(within.shape.at(_place(key.tree))))


def membership(checker: Checking, node: Node) -> Checked:
    member, written = node.children
    if written.kind in ("list", "map"):
        value = checker.check(member)
        like = list_shape(value.shape, 0) if written.kind == "list" else Shape(MAP, keys=value.shape)
        items = members(checker.check(written, like))
        require_comparable(written.children[0] if written.children else written, items.shape.element, value.shape)
    else:
        items = members(a_list_or_map(written, checker.check(written)))
        value = checker.check(member, items.shape.element)
        require_comparable(member, value.shape, items.shape.element)
    return among(checker, node, value, items)


def among(checker: Checking, node: Node, value: Checked, items: Checked) -> Checked:
    checker.charge(node, items.shape.length * (value.shape.weight if value.shape.kind != TEXT else 1))
    return result(FLAG, "among" if value.shape.is_mixed or items.shape.is_mixed else "in", value.tree, items.tree)


def equality(checker: Checking, node: Node, left: Checked, right: Checked) -> Checked:
    if left.shape.is_mixed or right.shape.is_mixed:
        checker.charge(node, left.shape.weight)
        same = result(FLAG, "same", left.tree, right.tree)
        return same if node.kind == "==" else result(FLAG, "!", same.tree)
    checker.charge(node, left.shape.length if left.shape.depth else 0)
    return result(FLAG, node.kind, left.tree, right.tree)


def require_comparable(node: Node, found: Shape, wanted: Shape) -> None:
    if comparable(found, wanted):
        return
    if found.type == wanted.type:
        message = "These maps hold different types of key or value."
        raise Flaw(node.start, "wrong-type", message, "Use the same types in both.", node.end)
    raise wrong_type(node, found.type, wanted.type)
