"""What a clause can be about: each fact and function by its phrase, and the names that a file declares."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from anima_engine.agent.all_features import VOCABULARY
from anima_engine.base.json_type import Json
from anima_engine.compiler.kinds.rule_sets import RuleSet
from anima_engine.compiler.params_and_memory import FAMILIES, type_as_written
from anima_engine.conditions.phrases import Phrase, Unit, filled, head_of, unit_as_written
from anima_engine.conditions.sentences import ARITHMETIC, OF_A_CHOICE, STANDARD, Sentence, spaced
from anima_engine.conditions.syntax import Flaw
from anima_engine.conditions.vocabulary import (
    ENTRY,
    FLAG,
    LIST,
    NUMBER,
    TEXT,
    Vocabulary,
    memory_type_of,
    split_memory,
)
from anima_engine.monitoring import scenario_facts
from anima_engine.plan.model import Plan
from anima_studio.clauses import parse_with_blanks
from anima_studio.files import kind_of

_BLANKS = ("…",) * 3


class _Declared(NamedTuple):
    type: str
    unit: Unit
    about: str


class Names:
    """What the conditions of one file can read. `values` are the file's own, which may not be saved yet.

    A job is left out of the plan while a procedure of its is unfinished, so its names come from `jobs`.
    """

    def __init__(
        self, plan: Plan, file: str, values: Json, variables: Mapping[str, str], jobs: Iterable[RuleSet] = ()
    ) -> None:
        kind, id = kind_of(file), PurePosixPath(file).stem
        self._vocabulary: Vocabulary = scenario_facts.VOCABULARY if kind == "scenario" else VOCABULARY
        persona = plan.personas.get(str(values.get("persona", id)) if kind in ("scenario", "preferences") else "")
        own = plan.professions.get(id if kind == "profession" else persona.profession if persona else "")
        self._declared = {
            f"{family}.{name}": _Declared(each.whole_type, "", "")
            for job in (() if own else jobs)
            for family in FAMILIES
            for name, each in job.declared[family].items()
        }
        self._declared |= {
            f"{family}.{name}": _Declared(each.whole_type, each.unit, "")
            for profession in ([own] if own else plan.professions.values())
            for family, held in (("params", profession.params), ("memory", profession.memory))
            for name, each in held.items()
        }
        for family in FAMILIES:
            for name, entry in _table(values.get(family)).items():
                self._declare(f"{family}.{name}", entry if isinstance(entry, dict) else {"value": entry})
        takes = _table(values.get("takes")) if kind == "procedure" else {}
        self._variables = {**{str(name): str(type) for name, type in takes.items()}, **variables}

    def _declare(self, name: str, entry: Json) -> None:
        written, about = entry.get("value", entry.get("start", 0)), str(entry.get("about", ""))
        type, unit, _ = self._declared.get(name) or (str(entry.get("type") or type_as_written(written)), "", "")
        type = memory_type_of(split_memory(type)[0], str(entry.get("per") or ""))
        self._declared[name] = _Declared(type, unit or unit_as_written(written, about), about)

    def sentence(self, text: str) -> Sentence:
        units = {name: each.unit for name, each in self._declared.items() if each.unit}
        return Sentence(text, parse_with_blanks(text), self._vocabulary, units, self._variables)

    def words(self, text: str) -> str:
        try:
            return str(self.sentence(text))
        except Flaw:
            return "… (its condition has a mistake)"

    def choices(self) -> Iterator[Json]:
        vocabulary = self._vocabulary
        for name, type in self._variables.items():
            phrase = OF_A_CHOICE.get(name) or Phrase(f"the {spaced(name)}" + (" is [on|off]" if type == FLAG else ""))
            yield _choice("fact", name, phrase, type)
        for name, family in vocabulary.families.items():
            if family.names:
                yield _choice("family", name, family.phrase, family.type, (family.names,), family.about)
        for name, fact in vocabulary.facts.items():
            yield _choice("fact", name, fact.phrase, fact.type, (), fact.about)
        for name, (type, unit, about) in self._declared.items():
            root, _, word = name.partition(".")
            says = filled(vocabulary.families[root].phrase.says, [spaced(word)])
            if split_memory(type)[1]:
                yield from _under_a_key(name, f"{says} of {{0}}", *split_memory(type), unit, about)
            else:
                yield _choice("fact", name, _on_or_off(says, type, unit), type, (), about)
        yield _choice("call", "size", Phrase("the number of {0}", "count"), NUMBER, (LIST,))
        yield _choice("exists", "", Phrase("[one|none] of {0} passes a test"), FLAG, (LIST, "condition"))
        yield _choice("all", "", Phrase("[each|not each] of {0} passes a test"), FLAG, (LIST, "condition"))
        yield _choice("condition", "", Phrase("some clauses in brackets [hold|do not hold]"), FLAG)
        for name, function in vocabulary.functions.items():
            for count in range(len(function.takes) - function.optional, len(function.takes) + 1):
                takes = function.takes[:count]
                if ENTRY not in takes:
                    yield _choice("call", name, function.phrase, function.gives, takes, function.about)
        for name in ("contains", "startsWith", "endsWith", "matches"):
            yield _choice("call", name, STANDARD[name], FLAG, (TEXT, TEXT))
        for sign, words in ARITHMETIC.items():
            yield _choice("sum", sign, Phrase(f"{{0}} {words} {{1}}", "as given"), NUMBER, (NUMBER, NUMBER))


def _on_or_off(says: str, type: str, unit: Unit) -> Phrase:
    return Phrase(f"{says} is [on|off]" if type == FLAG else says, unit)


def _under_a_key(memory: str, says: str, type: str, key: str, unit: Unit, about: str) -> Iterator[Json]:
    """To the page, such a memory is a function of its key, and so is each function of it."""
    yield _choice("call", memory, _on_or_off(says, type, unit), type, (key,), about)
    for name, function in VOCABULARY.functions.items():
        if function.takes == (ENTRY,):
            phrase = function.phrase._replace(says=function.phrase.says.replace("{0}", says))
            yield _choice("call", f"{name} {memory}", phrase, function.gives, (key,), function.about)


def _table(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _choice(kind: str, name: str, phrase: Phrase, gives: str, takes: tuple[str, ...] = (), about: str = "") -> Json:
    is_list, blanks = gives.startswith(LIST), _BLANKS[: len(takes)]
    return {
        "kind": kind,
        "name": name,
        "words": f"the {filled(phrase.says, blanks, False)}" if is_list else filled(phrase.says, blanks),
        "entry": filled(head_of(phrase.says), ["place"]) if is_list else "",
        "gives": gives,
        "takes": takes,
        "unit": phrase.unit,
        "about": " ".join(about.split()),
    }
