"""Writes a checked tree as standard CEL, which any implementation evaluates to the same result."""

from anima_engine.conditions.vocabulary import Tree

# The largest number that int() is asked to truncate; CEL's integers end just above it.
WHOLE_LIMIT = 9e18
_ESCAPES = {"\\": "\\\\", "'": "\\'", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_COMPOUND = {
    "&&",
    "||",
    "?",
    "+",
    "-",
    "*",
    "/",
    "join",
    "<",
    "<=",
    ">",
    ">=",
    "==",
    "!=",
    "in",
    "!",
    "negate",
}


def to_cel(tree: Tree) -> str:
    match tree:
        case ["number", value]:
            return repr(float(value))
        case ["flag", value]:
            return "true" if value else "false"
        case ["text", value] | ["id", _, value]:
            return "'" + "".join(_ESCAPES.get(character, character) for character in value) + "'"
        case ["fact" | "variable", name]:
            return str(name)
        case ["double" | "size" as name, *arguments] | ["call", name, *arguments]:
            return f"{name}({', '.join(map(to_cel, arguments))})"
        case ["list", *elements]:
            return f"[{', '.join(map(to_cel, elements))}]"
        case ["!" | "negate" as operator, operand]:
            return ("!" if operator == "!" else "-") + _operand(operand)
        case ["?", test, yes, no]:
            return f"{_operand(test)} ? {_operand(yes)} : {_operand(no)}"
        case ["contains" | "startsWith" | "endsWith" as name, text, part]:
            return f"{_operand(text)}.{name}({to_cel(part)})"
        case ["exists" | "all" | "exists_one" | "filter" | "map" as name, items, variable, body]:
            return f"{_operand(items)}.{name}({variable}, {to_cel(body)})"
    return _arithmetic(tree)


def _arithmetic(tree: Tree) -> str:
    # CEL divides doubles by zero to infinity. Taking the first of an emptied list is an error everywhere.
    match tree:
        case ["/", left, right] if right[0] != "number":
            return f"{_operand(left)} / [{to_cel(right)}].filter(d, d != 0.0)[0]"
        case ["%", left, right]:
            fits = f"p[0] / p[1] < {WHOLE_LIMIT!r} && p[0] / p[1] > -{WHOLE_LIMIT!r}"
            pair = f"[{to_cel(left)}, {to_cel(right)}]"
            return f"[{pair}].filter(p, {fits}).map(p, p[0] - p[1] * double(int(p[0] / p[1])))[0]"
        case ["index", items, position]:
            return f"{_operand(items)}[int([{to_cel(position)}].filter(i, i >= 0.0 && i < {WHOLE_LIMIT!r})[0])]"
        case ["int", number]:
            return f"int([{to_cel(number)}].filter(n, n > -{WHOLE_LIMIT!r} && n < {WHOLE_LIMIT!r})[0])"
    operator = "+" if tree[0] == "join" else tree[0]
    return f" {operator} ".join(map(_operand, tree[1:]))


def _operand(tree: Tree) -> str:
    text = to_cel(tree)
    return f"({text})" if tree[0] in _COMPOUND or text.startswith("-") else text
