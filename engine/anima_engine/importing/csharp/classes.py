"""Every class and enum in a folder of C#. A file is parsed when something in it is first asked for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import tree_sitter_c_sharp
from tree_sitter import Language, Node, Parser

# This only tells which file to parse. What it finds in a comment is not in the tree.
_DECLARED = re.compile(r"\b(?:class|enum)\s+(\w+)\s*(?::\s*(?:\w+\.)*(\w+))?")
_HOLDERS = (
    "compilation_unit",
    "namespace_declaration",
    "file_scoped_namespace_declaration",
    "declaration_list",
    "preproc_if",
    "preproc_else",
)


def text(node: Node | None) -> str:
    return (node.text or b"").decode() if node else ""


def last_word(node: Node | None) -> str:
    """Of a type's name, without its namespace or its type arguments."""
    return text(node).partition("<")[0].rpartition(".")[2].strip()


def parts(node: Node | None) -> list[Node]:
    children = node.children if node else ()
    return [each for each in children if (each.is_named or each.type in ("this", "base")) and not each.is_extra]


def part(node: Node, kind: str) -> Node | None:
    return next((each for each in node.named_children if each.type == kind), None)


def descendants(node: Node, kind: str) -> Iterator[Node]:
    pending = [node]
    while pending:
        if (node := pending.pop()).type == kind:
            yield node
        pending += reversed(node.named_children)


@dataclass(eq=False)
class Class:
    name: str
    base: str
    file: str
    node: Node
    outer: "Class | None"
    members: dict[str, list[Node]] = field(default_factory=dict)  # a constructor goes by the class's name
    inner: "dict[str, Class]" = field(default_factory=dict)

    def where(self, node: Node | None = None) -> str:
        return f"{self.file}:{(node or self.node).start_point.row + 1}"

    @property
    def is_abstract(self) -> bool:
        return any(text(each) == "abstract" for each in self.node.children if each.type == "modifier")


class Classes:
    def __init__(self, root: Path, scripts: Path) -> None:
        self._root, self._parser = root, Parser(Language(tree_sitter_c_sharp.language()))
        self._files: dict[str, list[Path]] = {}
        self._bases: dict[str, str] = {}
        self._classes_in = cache(self._parse)
        for path in sorted(scripts.rglob("*.[cC][sS]"), key=lambda each: each.parts):
            for name, base in _DECLARED.findall(read_text(path)) if path.is_file() else ():
                self._files.setdefault(name, []).append(path)
                self._bases[name] = self._bases.get(name) or base
        self._spellings = {name.lower(): name for name in self._files}

    def named(self, name: str, seen_from: Class | None = None) -> Class | None:
        while seen_from:
            if name in seen_from.inner:
                return seen_from.inner[name]
            seen_from = seen_from.outer
        found = [each for path in self._files.get(name, ())[:8] if (each := self._classes_in(path).get(name))]
        return max(found, key=lambda each: bool(each.base), default=None)

    def spelt_like(self, name: str) -> str:
        """Data files ignore the case of letters."""
        return self._spellings.get(name.lower(), "")

    def ancestry(self, name: str) -> list[str]:
        """Itself first."""
        line = [name]
        while (base := self._bases.get(line[-1])) and base not in line:
            line.append(base)
        return line

    def descended_from(self, ancestor: str) -> Iterator[Class]:
        names = (name for name in sorted(self._files) if ancestor in self.ancestry(name)[1:])
        return (each for name in names if (each := self.named(name)) and not each.is_abstract)

    def _parse(self, path: Path) -> dict[str, Class]:
        tree = self._parser.parse(read_text(path).encode())
        return {each.name: each for each in _declared(tree.root_node, path.relative_to(self._root).as_posix(), None)}


def _declared(node: Node, file: str, outer: Class | None) -> Iterator[Class]:
    for each in parts(node):
        if each.type in _HOLDERS:
            yield from _declared(each, file, outer)
        elif each.type in ("class_declaration", "enum_declaration"):
            name, bases = text(each.child_by_field_name("name")), parts(part(each, "base_list"))
            found = Class(name, last_word(bases[0]) if bases else "", file, each, outer)
            if body := each.child_by_field_name("body"):
                found.inner = {inner.name: inner for inner in _declared(body, file, found)}
            yield found
        elif outer:
            for member in descendants(each, "variable_declarator") if each.type == "field_declaration" else [each]:
                outer.members.setdefault(text(member.child_by_field_name("name")), []).append(member)


def read_text(path: Path) -> str:
    """Only plain letters matter in code, and those are the same in UTF-8, in UTF-16 and in any Windows code page."""
    return path.read_bytes().replace(b"\0", b"").decode("ascii", "ignore")
