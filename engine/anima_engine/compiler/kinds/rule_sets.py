"""Gathers the params, memories and rules of a rule file, and those of a profession with all the files that it uses."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from anima_engine.base.diagnostics import AlreadyReported, Mistake, Report, Span, did_you_mean
from anima_engine.compiler.kinds.procedures import signature
from anima_engine.compiler.kinds.templates import Filler, checked_values
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.params_and_memory import FAMILIES, Declared, declare
from anima_engine.compiler.source.nodes import Map, Text, section
from anima_engine.compiler.source.overlay import Content


@dataclass(frozen=True, eq=False)
class WrittenRule:
    name: Text
    body: Map
    declared: Declared  # by the file that it is in
    is_filled: bool = False  # it comes from a file that takes values


@dataclass(frozen=True)
class RuleSet:
    documents: list[Map]  # the last is its own
    declared: Declared
    rules: dict[str, WrittenRule]

    def takes(self) -> dict[str, str] | None:
        """None where a mistake hides them."""
        if any(signature(each) is None for each in self.documents):
            return None
        return {name: type for each in self.documents for name, type in section(each, "takes").items()}

    def listed(self, key: str) -> list[str]:
        return [str(name) for each in self.documents for name in each.get(key, ())]


def rule_set(documents: list[Map], used: Sequence[RuleSet], catalogue: Catalogue, report: Report) -> RuleSet:
    """Each document lies over those before it, and over all that is `used`."""
    declared: Declared = {family: {} for family in FAMILIES}
    for family, entries in declared.items():
        for name, entry in (each for parent in used for each in parent.declared[family].items()):
            if entries.setdefault(name, entry) is not entry:
                _clash(name, entries[name].source.span, entry.source.span, report)
        for document in documents:
            entries.update(declare(document, family, entries, catalogue, report))
    rules: dict[str, WrittenRule] = {}
    for name, rule in (each for parent in used for each in parent.rules.items()):
        first = rules.setdefault(name, rule)
        if first.body.span != rule.body.span:
            _clash(name, first.body.span, rule.name.span, report)
        elif first.body != rule.body:
            message = f"`{name}` is written here a second time, with other values."
            advice = f"Put a value in the name of the rule at {rule.body.span}, as in `sell_$goods`."
            report.add(rule.name.span, "repeated-name", message, advice, also=(first.name.span,))
    for document in documents:
        inherited = dict(rules)
        for name, body in section(document, "rules").items():
            with report.catching():
                _check_override(name, body, inherited, "rule" in catalogue.uncertain)
            if isinstance(body, Map):
                rules[name] = WrittenRule(name, body, declared)
            else:
                rules.pop(name, None)
    return RuleSet([*(each for parent in used for each in parent.documents), *documents], declared, rules)


def _clash(name: str, first: Span, second: Span, report: Report) -> None:
    message = f"`{name}` is also defined in {first.file}, and one profession uses both."
    report.add(second, "repeated-name", message, "Rename one of the two.")


def _check_override(name: Text, body: Map | str, inherited: Mapping[str, WrittenRule], uncertain: bool) -> None:
    overrides = not isinstance(body, Map) or body.get("replaces", False)
    if overrides and name not in inherited and not uncertain:
        message = f"None of the rule files that are used here has a rule called `{name}`."
        advice = did_you_mean(name, inherited, "Check `uses:`, or remove this.")
        raise Mistake(name.span, "unknown-name", message, advice)
    if not overrides and name in inherited and isinstance(body, Map) and "replaces" not in body.faulty:
        message = f"There is already a rule `{name}`, in {inherited[name].body.span.file}."
        raise Mistake(name.span, "repeated-name", message, "Add `replaces: true` to take its place, or rename it.")


def files_under_uses(profession: Map) -> list[tuple[Text, Map]]:
    """Each with the values that it is given."""
    entries = (each for each in profession.get("uses", ()) if isinstance(each, Text) or "file" in each)
    return [(each, Map(each.span)) if isinstance(each, Text) else (each["file"], _with(each)) for each in entries]


def _with(use: Map) -> Map:
    return use if use.faulty else section(use, "with")


class RuleFiles:
    def __init__(self, content: Content, catalogue: Catalogue, report: Report) -> None:
        self._content = content
        self._catalogue = catalogue
        self._report = report
        self.by_id = {id: rule_set(layers, (), catalogue, report) for id, layers in sorted(content.rule_files.items())}

    def profession(self, id: str, trade: Map | None) -> RuleSet:
        """First come the files that its characters bring, then those under `uses`, then those that it brings itself.

        `trade` holds the values for a file that comes with that key. It is None if the game facts have mistakes.
        """
        document = self._content.documents["profession"][id]
        asked = files_under_uses(document)
        named, nothing = {name for name, _ in asked}, Map(document.span)
        brought = (key for holder in self._holders(id) for key in holder)
        uses = [*((name, nothing) for name in self._brought_by(brought) if name not in named), *asked]
        used = [self._used(name, values) for name, values in uses if name in self.by_id]
        documents = [*(layer for each in used for layer in each.documents), document]
        for key in (each.key(name) for name in ("ambitions", "trade") for each in documents if each.get(name)):
            files, values = list(self._brought_by([key])), trade if key == "trade" else nothing
            if values is None:
                self._catalogue.uncertain.add("rule")
                continue
            if not files and "rule" not in self._catalogue.uncertain:
                advice = f"Copy the bundled one that says `comes_with: [{key}]` into rules/."
                self._report.add(key.span, "missing-key", f"No rule file comes with `{key}`.", advice)
            for name in files:
                unwanted = values.keys() - (self.by_id[name].takes() or ())
                used.append(self._used(name, values.changed({}, without=unwanted)))
        return _with_ambitions(rule_set([document], used, self._catalogue, self._report))

    def _holders(self, profession: str) -> Iterator[Map]:
        """The profession's personas, and the populations and lines in them that have any."""
        documents = self._content.documents
        personas = {id: each for id, each in documents["persona"].items() if each.get("profession") == profession}
        yield from personas.values()
        for crowd in documents["population"].values():
            for group in (each for each in crowd.get("members", ()) if each.get("persona") in personas):
                yield from (group, crowd)

    def _brought_by(self, keys: Iterable[Text]) -> Iterator[Text]:
        """The name of each file, as if it were typed in place of the key that brings it."""
        present = {str(key): key for key in keys}
        for id, file in self.by_id.items():
            if key := next((present[each] for each in file.listed("comes_with") if each in present), None):
                yield Text.at(id, key.span, "")

    def _used(self, name: Text, given: Map) -> RuleSet:
        file = self.by_id[name]
        takes = file.takes()
        if takes == {} and not given:
            return file
        with self._report.catching():
            if takes is None:
                raise AlreadyReported
            filler = Filler(name.span, checked_values(name, takes, given, self._catalogue))
            filled = (each for rule in file.rules.values() for each in filler.rules(rule.name, rule.body))
            return replace(file, rules={name: WrittenRule(name, body, file.declared, True) for name, body in filled})
        self._catalogue.uncertain.add("rule")
        return replace(file, rules={})


def _with_ambitions(profession: RuleSet) -> RuleSet:
    """As more answers to each question that offers them. A later one takes the place of an earlier one of its name."""
    rules = dict(profession.rules)
    for name, rule in profession.rules.items():
        if (ask := section(rule.body, "ask")).get("offers_ambitions"):
            answers = section(ask, "answers")
            for ambitions in (section(each, "ambitions") for each in reversed(profession.documents)):
                answers = answers.changed({key: each for key, each in ambitions.items() if key not in answers})
            rules[name] = replace(rule, body=rule.body.changed({"ask": ask.changed({"answers": answers})}))
    return replace(profession, rules=rules)
