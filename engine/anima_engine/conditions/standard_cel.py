"""Writes a checked tree as standard CEL, which any implementation evaluates to the same result."""

from anima_engine.conditions.tree import COMPARISONS, Call, Constant, FactRef, Id, Macro, Operation, Tree, Variable

# The largest number that int() is asked to truncate; CEL's integers end just above it.
WHOLE_LIMIT = 9e18
_ESCAPES = {"\\": "\\\\", "'": "\\'", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_FITS = f"n > -{WHOLE_LIMIT!r} && n < {WHOLE_LIMIT!r}"
_IS_WHOLE = "n == double(int(n))"
_SPELT = {"join": "+", "same": "==", "among": "in"}
_COMPOUND = {"&&", "||", "?", "+", "-", "*", "/", "in", "!", "negate", *_SPELT, *COMPARISONS}


def to_cel(tree: Tree) -> str:
    match tree:
        case Constant("number", value):
            return repr(float(value))
        case Constant("flag", value):
            return "true" if value else "false"
        case Constant("text", value) | Id(_, value):
            return "'" + "".join(_ESCAPES.get(character, character) for character in value) + "'"
        case FactRef(name) | Variable(name):
            return name
        case Operation("double" | "size" | "has" as name, arguments) | Call(name, arguments):
            return f"{name}({', '.join(map(to_cel, arguments))})"
        case Operation("list", [*elements]):
            return f"[{', '.join(map(to_cel, elements))}]"
        case Operation("map_of", parts):
            entries = zip(parts[::2], parts[1::2], strict=True)
            return "{" + ", ".join(f"{to_cel(key)}: {to_cel(value)}" for key, value in entries) + "}"
        case Operation("at" | "of" | "entry", [table, key]):
            return f"{_operand(table)}[{to_cel(key)}]"
        case Operation("!" | "negate" as operator, [operand]):
            return ("!" if operator == "!" else "-") + _operand(operand)
        case Operation("?", [test, yes, no]):
            return f"{_operand(test)} ? {_operand(yes)} : {_operand(no)}"
        case Operation("contains" | "startsWith" | "endsWith" | "matches" as name, [text, part]):
            return f"{_operand(text)}.{name}({to_cel(part)})"
        case Macro(name, items, variable, body):
            return f"{_operand(items)}.{name}({variable}, {to_cel(body)})"
        # CEL's keys are integers, and its implementations differ on whether a whole double is written with ".0".
        case Operation("key", [Constant("number", value)]) if float(value).is_integer():
            return str(int(value))
        case Operation("key", [number]):
            return f"int([{to_cel(number)}].filter(n, {_FITS}).filter(n, {_IS_WHOLE})[0])"
        case Operation("string", [number]):
            return f"[{to_cel(number)}].filter(n, {_FITS}).map(n, {_IS_WHOLE} ? string(int(n)) : string(n))[0]"
        case Operation("int", [number]):
            return f"int([{to_cel(number)}].filter(n, {_FITS})[0])"
        case Operation("read_int" | "read_bool" as name, [text]):
            return f"{name.removeprefix('read_')}({to_cel(text)})"
        case Operation("read_double", [text]):
            return f"[double({to_cel(text)})].filter(n, n - n == 0.0)[0]"
        # CEL divides doubles by zero to infinity. Taking the first of an emptied list is an error everywhere.
        case Operation("/", [left, right]) if not isinstance(right, Constant):
            return f"{_operand(left)} / [{to_cel(right)}].filter(d, d != 0.0)[0]"
        case Operation("%", [left, right]):
            fits = f"p[0] / p[1] < {WHOLE_LIMIT!r} && p[0] / p[1] > -{WHOLE_LIMIT!r}"
            pair = f"[{to_cel(left)}, {to_cel(right)}]"
            return f"[{pair}].filter(p, {fits}).map(p, p[0] - p[1] * double(int(p[0] / p[1])))[0]"
        case Operation("index", [items, position]):
            return f"{_operand(items)}[int([{to_cel(position)}].filter(i, i >= 0.0 && i < {WHOLE_LIMIT!r})[0])]"
        case Operation(operator, operands):
            return f" {_SPELT.get(operator, operator)} ".join(map(_operand, operands))
    raise ValueError("unknown operation")


def _operand(tree: Tree) -> str:
    text = to_cel(tree)
    is_compound = isinstance(tree, Operation) and tree.operator in _COMPOUND
    return f"({text})" if is_compound or text.startswith("-") else text
