"""Turns a checked tree into a Python function, from `ast` nodes and never from an author's text.

Nothing that an author wrote becomes a Python name or attribute: those all come from the vocabulary.
"""

import ast
from collections.abc import Callable, Mapping
from functools import cache
from operator import call
from typing import Any

from anima_engine.conditions import operations, patterns
from anima_engine.conditions.tree import Call, Constant, FactRef, Id, Macro, Operation, Tree, Variable, children
from anima_engine.conditions.vocabulary import FAULTS, Vocabulary

# Called with the context and the procedure's variables.
Lowered = Callable[[Any, Mapping[str, Any]], Any]

_ARITHMETIC = {"+": ast.Add, "-": ast.Sub, "*": ast.Mult, "/": ast.Div}
_COMPARISONS = {"<": ast.Lt, "<=": ast.LtE, ">": ast.Gt, ">=": ast.GtE, "==": ast.Eq, "!=": ast.NotEq, "in": ast.In}
# By operator and number of operands.
_SURE: dict[tuple[str, int], Callable[..., Any]] = {
    ("size", 1): len,
    ("contains", 2): str.__contains__,
    ("startsWith", 2): str.startswith,
    ("endsWith", 2): str.endswith,
    ("same", 2): operations.same,
    ("among", 2): operations.among,
}
_FALLIBLE: dict[tuple[str, int], Callable[..., Any]] = {
    ("%", 2): operations.remainder,
    ("index", 2): operations.element,
    ("at", 2): operations.value_at,
    ("key", 1): operations.as_key,
    ("int", 1): operations.whole,
    ("string", 1): operations.number_as_text,
    ("read_int", 1): operations.read_int,
    ("read_double", 1): operations.read_double,
    ("read_bool", 1): operations.read_bool,
    ("matches", 2): patterns.matches,
}
_HELPERS = _SURE | _FALLIBLE
_LIST_MACROS = {"filter": operations.kept, "map": operations.mapped, "exists_one": operations.exactly_one}
_GUARDED = """
def evaluate(context, variables):
    try:
        ...
    except FAULTS:
        return careful()(context, variables)
"""


def lower(tree: Tree, vocabulary: Vocabulary) -> Lowered:
    """Raises ValueError or KeyError for a tree that the checker would not have made."""
    lowering = _Lowering(vocabulary, careful=False)
    quick = lowering.expression(tree)
    if not lowering.took_short_cuts:
        return lowering.function(quick)

    @cache
    def careful() -> Lowered:
        lowering = _Lowering(vocabulary, careful=True)
        return lowering.function(lowering.expression(tree))

    # Python's `and` and `or` agree with CEL's unless an operand fails, which is rare.
    guarded: Any = ast.parse(_GUARDED)
    guarded.body[0].body[0].body = [ast.Return(quick)]
    lowering.globals.update(FAULTS=FAULTS, careful=careful)
    exec(compile(ast.fix_missing_locations(guarded), "<condition>", "exec"), lowering.globals)
    evaluate: Lowered = lowering.globals["evaluate"]
    return evaluate


def _function(parameters: list[str], body: ast.expr) -> ast.Lambda:
    arguments = [ast.arg(name) for name in parameters]
    return ast.Lambda(ast.arguments([], arguments, None, [], [], None, []), body)


def _name(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def _is_number(tree: Tree) -> bool:
    return isinstance(tree, Constant) and tree.type == "number"


def _can_fail(tree: Tree) -> bool:
    match tree:
        case Call() | Operation("map_of", _):
            return True
        case Operation("/", [_, divisor]) if not _is_number(divisor):
            return True
        case Operation(operator, operands) if (operator, len(operands)) in _FALLIBLE:
            return True
    return any(map(_can_fail, children(tree)))


class _Lowering:
    def __init__(self, vocabulary: Vocabulary, careful: bool) -> None:
        self._vocabulary, self._careful = vocabulary, careful
        self.took_short_cuts = False
        self._bound: list[str] = []
        self.globals: dict[str, Any] = {"__builtins__": {}}

    def function(self, body: ast.expr) -> Lowered:
        function = ast.Expression(_function(["context", "variables"], body))
        lowered: Lowered = eval(compile(ast.fix_missing_locations(function), "<condition>", "eval"), self.globals)
        return lowered

    def expression(self, tree: Tree) -> ast.expr:
        lower = self.expression
        match tree:
            case Constant("number", number):
                return ast.Constant(float(number))
            case Constant("text", text) | Id(_, text):
                return ast.Constant(str(text))
            case Constant("flag", flag):
                return ast.Constant(flag)
            case FactRef(name):
                return self._fact(name)
            case Variable(name):
                return self._variable(name)
            case Operation("double", [operand]):
                return lower(operand)
            case Operation("list", [*elements]):
                return ast.List([lower(element) for element in elements], ast.Load())
            case Operation("!", [operand]):
                return ast.UnaryOp(ast.Not(), lower(operand))
            case Operation("negate", [operand]):
                return ast.UnaryOp(ast.USub(), lower(operand))
            case Operation("?", [test, yes, no]):
                return ast.IfExp(lower(test), lower(yes), lower(no))
            case Operation("&&" | "||" as operator, [*operands]):
                return self._logic(operator == "||", operands)
            case Operation("join", [left, right]):
                return ast.BinOp(lower(left), ast.Add(), lower(right))
            case Operation(operator, [left, right]) if operator in _ARITHMETIC:
                return ast.BinOp(self._as_float(left, right), _ARITHMETIC[operator](), lower(right))
            case Operation(operator, [left, right]) if operator in _COMPARISONS:
                return ast.Compare(lower(left), [_COMPARISONS[operator]()], [lower(right)])
            case Operation(operator, operands) if helper := _HELPERS.get((operator, len(operands))):
                return self._call(helper, *map(lower, operands))
            case Operation("map_of", operands) if len(operands) % 2 == 0:
                return self._call(operations.map_of, *map(lower, operands))
            case Operation("of", operands):
                return ast.Attribute(lower(Operation("entry", operands)), "value", ast.Load())
            case Operation("entry", [FactRef(name), person]):
                memory = ast.Constant(name.partition(".")[2])
                return self._call(self._vocabulary.read_entry, _name("context"), memory, lower(person))
            case Operation("has", [FactRef() as fact]):
                return self._call(operations.has_value, _function([], lower(fact)))
            case Call(name, arguments):
                function = self._vocabulary.functions[name]
                if not 0 <= len(function.takes) - len(arguments) <= function.optional:
                    raise ValueError(f"wrong arguments for {name}")
                return self._call(function.call, _name("context"), *map(lower, arguments))
            case Macro("exists" | "all" as name, items, variable, body):
                deciding = ast.Constant(name == "exists")
                return self._call(operations.settle, deciding, self._of_each(variable, body), lower(items))
            case Macro(name, items, variable, body):
                return self._call(_LIST_MACROS[name], self._of_each(variable, body), lower(items))
        raise ValueError("unknown operation")

    def _as_float(self, left: Tree, right: Tree) -> ast.expr:
        # Counts are Python ints, which would stay exact where CEL's doubles round.
        if _is_number(left) or _is_number(right) or (isinstance(left, Operation) and left.operator in _ARITHMETIC):
            return self.expression(left)
        return ast.BinOp(ast.Constant(1.0), ast.Mult(), self.expression(left))

    def _logic(self, is_or: bool, operands: list[Tree]) -> ast.expr:
        lowered = [self.expression(operand) for operand in operands]
        if not self._careful:
            self.took_short_cuts |= any(map(_can_fail, operands[:-1]))
            return ast.BoolOp(ast.Or() if is_or else ast.And(), lowered)
        deferred = ast.Tuple([_function([], operand) for operand in lowered], ast.Load())
        return self._call(operations.settle, ast.Constant(is_or), self._global(call), deferred)

    def _of_each(self, variable: str, body: Tree) -> ast.expr:
        self._bound.append(variable)
        function = _function([f"each_{len(self._bound)}"], self.expression(body))
        self._bound.pop()
        return function

    def _variable(self, name: str) -> ast.expr:
        if name in self._bound:
            return _name(f"each_{len(self._bound) - self._bound[::-1].index(name)}")
        return ast.Subscript(_name("variables"), ast.Constant(str(name)), ast.Load())

    def _fact(self, name: str) -> ast.expr:
        if fact := self._vocabulary.facts.get(name):
            return self._call(fact.read, _name("context")) if callable(fact.read) else _follow(fact.read)
        family, _, word = name.partition(".")
        read = self._vocabulary.families[family].read
        if callable(read):
            return self._call(read, _name("context"), ast.Constant(word))
        return ast.Subscript(_follow(read), ast.Constant(word), ast.Load())

    def _global(self, value: object) -> ast.expr:
        name = f"helper_{len(self.globals)}"
        self.globals[name] = value
        return _name(name)

    def _call(self, function: Callable[..., Any], *arguments: ast.expr) -> ast.expr:
        return ast.Call(self._global(function), list(arguments), [])


def _follow(path: tuple[str, ...]) -> ast.expr:
    node = _name("context")
    for attribute in path:
        node = ast.Attribute(node, attribute, ast.Load())
    return node
