"""Gathers the params, memories and rules of a rule file, and those of a profession with all the files that it uses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from anima_engine.base.diagnostics import AlreadyReported, Mistake, Report, Span, did_you_mean
from anima_engine.compiler.kinds.giving import may_give
from anima_engine.compiler.kinds.procedures import signature
from anima_engine.compiler.kinds.templates import Filler, checked_values
from anima_engine.compiler.name_table import Catalogue, uncertain_kinds
from anima_engine.compiler.params_and_memory import FAMILIES, Declared, declare
from anima_engine.compiler.source.nodes import Map, Text, section
from anima_engine.compiler.source.overlay import Content
from anima_engine.compiler.source.workspace import Workspace, query, summary


@dataclass(frozen=True, eq=False)
class WrittenRule:
    name: Text
    body: Map
    declared: Declared  # by the file that it is in
    is_filled: bool = False  # it comes from a file that takes values
    shared_from: str = ""  # the rule file, if it is the same for every profession that uses that


@dataclass(frozen=True)
class RuleSet:
    documents: list[Map]  # the last is its own
    declared: Declared
    rules: dict[str, WrittenRule]
    may_lack_rules: bool = False  # because of a mistake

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


@query
def rule_file(work: Workspace, id: str) -> RuleSet:
    file = rule_set(Content(work).rule_files[id], (), Catalogue(work), work.report)
    return replace(file, rules={name: replace(rule, shared_from=id) for name, rule in file.rules.items()})


@summary
def _comes_with(work: Workspace) -> dict[str, list[str]]:
    """The keys that bring each rule file."""
    return {id: rule_file(work, id).listed("comes_with") for id in sorted(Content(work).rule_files)}


def _brought_by(work: Workspace, keys: Iterable[Text]) -> Iterator[Text]:
    """The name of each file, as if it were typed in place of the key that brings it."""
    present = {str(key): key for key in keys}
    for id, bringers in _comes_with(work).items():
        if key := next((present[each] for each in bringers if each in present), None):
            yield Text.at(id, key.span, "")


@summary
def _brought_by_characters(work: Workspace) -> dict[str, list[tuple[str, Span]]]:
    """By profession: for its personas, and for the populations and lines in them that have any."""
    documents, keys = Content(work).documents, defaultdict[str, list[Text]](list)
    trades = {id: str(each.get("profession")) for id, each in documents["persona"].items()}
    for id, profession in trades.items():
        keys[profession] += documents["persona"][id]
    for crowd in documents["population"].values():
        for group in (each for each in crowd.get("members", ()) if each.get("persona") in trades):
            keys[trades[group["persona"]]] += (*group, *crowd)
    return {id: [(str(name), name.span) for name in _brought_by(work, its)] for id, its in keys.items()}


def profession_rules(work: Workspace, id: str, trade: Map | None) -> RuleSet:
    """First come the files that its characters bring, then those under `uses`, then those that it brings itself.

    `trade` holds the values for a file that comes with that key. It is None if the game facts have mistakes.
    """
    content, uncertain = Content(work), set(uncertain_kinds(work))
    document, catalogue = content.documents["profession"][id], Catalogue(work, uncertain=uncertain)

    def filled(name: Text, given: Map) -> RuleSet:
        file = rule_file(work, name)
        takes = file.takes()
        if takes == {} and not given:
            return file
        with work.report.catching():
            if takes is None:
                raise AlreadyReported
            filler = Filler(name.span, checked_values(name, takes, given, catalogue))
            rules = (each for rule in file.rules.values() for each in filler.rules(rule.name, rule.body))
            return replace(file, rules={name: WrittenRule(name, body, file.declared, True) for name, body in rules})
        uncertain.add("rule")
        return replace(file, rules={})

    asked = files_under_uses(document)
    named, nothing = {name for name, _ in asked}, Map(document.span)
    brought = (Text.at(name, span, "") for name, span in _brought_by_characters.entries(work).get(id, ()))
    uses = [*((name, nothing) for name in brought if name not in named), *asked]
    used = [filled(name, values) for name, values in uses if name in content.rule_files]
    documents = [*(layer for each in used for layer in each.documents), document]
    for key in (each.key(name) for name in ("ambitions", "trade") for each in documents if each.get(name)):
        files, values = list(_brought_by(work, [key])), trade if key == "trade" else nothing
        if values is None:
            uncertain.add("rule")
            continue
        if not files and "rule" not in uncertain:
            advice = f"Copy the bundled one that says `comes_with: [{key}]` into rules/."
            work.report.add(key.span, "missing-key", f"No rule file comes with `{key}`.", advice)
        for name in files:
            unwanted = values.keys() - (rule_file(work, name).takes() or ())
            used.append(filled(name, values.changed({}, without=unwanted)))
    bodies = [*section(document, "rules").values(), *(rule.body for each in used for rule in each.rules.values())]
    if may_give(work, id, [*bodies, *(section(each, "ambitions") for each in documents)]):
        files = [name for name in _brought_by(work, [Text.at("give", document.span, "")]) if name not in dict(uses)]
        used[:0] = [filled(name, nothing) for name in files]
    whole = _with_ambitions(rule_set([document], used, catalogue, work.report))
    return replace(whole, may_lack_rules="rule" in uncertain)


def _with_ambitions(profession: RuleSet) -> RuleSet:
    """As more answers to each question that offers them. A later one takes the place of an earlier one of its name."""
    rules = dict(profession.rules)
    for name, rule in profession.rules.items():
        if (ask := section(rule.body, "ask")).get("offers_ambitions"):
            answers = section(ask, "answers")
            for ambitions in (section(each, "ambitions") for each in reversed(profession.documents)):
                answers = answers.changed({key: each for key, each in ambitions.items() if key not in answers})
            body = rule.body.changed({"ask": ask.changed({"answers": answers})})
            rules[name] = replace(rule, body=body, shared_from="")
    return replace(profession, rules=rules)
