"""Folds rule files into professions, and professions into personas."""

from dataclasses import dataclass, field, replace

from anima_engine.base.diagnostics import Mistake, Report, Span, did_you_mean
from anima_engine.base.json_type import Json
from anima_engine.compiler.kinds.rules import compile_rule
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.params_and_memory import FAMILIES, declare, typed_value
from anima_engine.compiler.source.nodes import Map, Text, section
from anima_engine.compiler.steps.slots import Reach, Signatures
from anima_engine.conditions.checker import Scope
from anima_engine.conditions.vocabulary import BROKEN, describe


@dataclass
class RuleSet:
    """A rule file or a profession, with all that it inherits."""

    documents: list[Map]
    inherits: list["RuleSet"] = field(default_factory=list)
    declared: dict[str, Json] = field(default_factory=lambda: {family: {} for family in FAMILIES})
    rules: dict[str, tuple[Json, Reach]] = field(default_factory=dict)

    def types(self) -> dict[str, dict[str, str]]:
        return {family: {name: each["type"] for name, each in self.declared[family].items()} for family in FAMILIES}

    def gather_declarations(self, catalogue: Catalogue, report: Report) -> None:
        for family, declared in self.declared.items():
            for parent in self.inherits:
                for name, entry in parent.declared[family].items():
                    if declared.setdefault(name, entry) is not entry:
                        _clash(name, declared[name], entry, report)
            for document in self.documents:
                declared.update(declare(document, family, declared, catalogue, report))

    def gather_rules(self, everywhere: Scope, signatures: Signatures, report: Report) -> None:
        own = self.types()
        scope = replace(everywhere, declared={family: {**everywhere.declared[family], **own[family]} for family in own})
        for parent in self.inherits:
            for name, entry in parent.rules.items():
                if self.rules.setdefault(name, entry) is not entry:
                    _clash(name, self.rules[name][0], entry[0], report)
        for document in self.documents:
            inherited = set(self.rules)
            for name, rule in section(document, "rules").items():
                with report.catching():
                    self._check_override(name, rule, inherited, "rule" in scope.uncertain)
                if isinstance(rule, Map):
                    self.rules[name] = compile_rule(name, rule, scope, signatures, report)
                else:
                    self.rules.pop(name, None)

    def _check_override(self, name: Text, rule: Map | str, inherited: set[str], uncertain: bool) -> None:
        overrides = not isinstance(rule, Map) or rule.get("replaces", False)
        if overrides and name not in inherited and not uncertain:
            advice = did_you_mean(name, inherited, "Check `uses:`, or remove this.")
            raise Mistake(
                name.span,
                "unknown-name",
                f"None of the rule files that are used here has a rule called `{name}`.",
                advice,
            )
        if not overrides and name in inherited and isinstance(rule, Map) and "replaces" not in rule.faulty:
            message = f"There is already a rule `{name}`, in {self.rules[name][0]['$source']['file']}."
            raise Mistake(name.span, "repeated-name", message, "Add `replaces: true` to take its place, or rename it.")


def _span(entry: Json) -> Span:
    return Span(*(entry["$source"][key] for key in Span._fields))


def _clash(name: str, first: Json, second: Json, report: Report) -> None:
    message = f"`{name}` is also defined in {first['$source']['file']}, and one profession uses both."
    report.add(_span(second), "repeated-name", message, "Rename one of the two.")


def check_profession(id: str, profession: RuleSet, procedures: dict[str, Reach], report: Report) -> None:
    """Shared rules and procedures may read only what each profession that uses them declares."""
    types = profession.types()
    for rule, reach in profession.rules.values():
        for mention in (mention for each in _reachable(reach, procedures, True) for mention in each.mentions):
            type = types[mention.family].get(mention.name)
            name = f"{mention.family}.{mention.name}"
            if type is None:
                advice = f"Add it under `{mention.family}:` there, or add the rule file that has it to `uses:`."
                report.add(mention.span, "undeclared", f"The profession `{id}` does not have `{name}`.", advice)
            elif type not in (mention.type, BROKEN):
                message = f"`{name}` is {describe(type)} in `{id}`, and {describe(mention.type)} elsewhere."
                report.add(mention.span, "wrong-type", message, "Give the two different names.")
        if rule["meanwhile"] and any(each.moves for each in _reachable(reach, procedures, False)):
            culprit = f"`{rule['do']}`" if rule["do"] else "one of its answers"
            message = f"`{rule['name']}` has `meanwhile: true`, so it must not move, but {culprit} walks away."
            report.add(_span(rule), "moves-meanwhile", message, "Use `interrupt: true`, or take out the walking.")


def _reachable(start: Reach, procedures: dict[str, Reach], with_suggestions: bool) -> list[Reach]:
    found, seen = [start], set()
    for reach in found:  # grows as it goes
        for id in (*reach.calls, *(sorted(reach.suggests) if with_suggestions else ())):
            if id not in seen:
                seen.add(id)
                found.append(procedures[id])
    return found


def compile_persona(
    document: Map, professions: dict[str, RuleSet], traits: Json, catalogue: Catalogue, report: Report
) -> Json:
    persona: Json = catalogue.resolved("persona", document)
    if "radius" in document and "home" not in {*document, *document.faulty}:
        advice = "Add `home:` and the name of a location."
        report.add(
            document.key("radius").span,
            "missing-key",
            "`radius` is measured from home, and this persona has no home.",
            advice,
        )
    profession = professions.get(document.get("profession", ""))
    if profession is None:
        return persona
    declared, written = profession.declared["params"], section(document, "params")
    persona["params"] = {name: entry.get("value") for name, entry in declared.items()}
    for trait in persona.get("traits", ()):
        persona["params"] |= {name: value for name, value in traits.get(trait, {}).items() if name in declared}
    for name, value in written.items():
        with report.catching():
            if name in declared:
                persona["params"][name] = typed_value(value, written.spans[name], declared[name]["type"], catalogue)
            elif "params" not in catalogue.uncertain:
                message = f"The profession `{document['profession']}` has no param called `{name}`."
                report.add(name.span, "unknown-name", message, did_you_mean(name, declared))
    if "skills" not in persona:
        persona["skills"] = catalogue.resolved("profession", profession.documents[0]).get("skills", {})
    return persona
