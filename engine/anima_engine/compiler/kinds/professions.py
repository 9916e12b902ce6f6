"""Compiles professions and personas."""

from collections.abc import Iterable, Mapping

from anima_engine.base.diagnostics import Report, did_you_mean
from anima_engine.base.json_type import Json
from anima_engine.base.structs import ParamValue, Scalar
from anima_engine.compiler.kinds.days import check_routine, check_time_zone
from anima_engine.compiler.kinds.rule_sets import RuleSet
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.params_and_memory import typed_value, types_in
from anima_engine.compiler.source.nodes import Map, section
from anima_engine.compiler.steps.slots import Reach
from anima_engine.conditions.vocabulary import BROKEN, describe
from anima_engine.plan.behaviour import Profession, Reward, Rule


def compile_profession(rule_set: RuleSet, rules: list[Rule], common_pastimes: Iterable[str]) -> Profession:
    document = rule_set.documents[-1]
    reward = section(document, "reward")
    return Profession(
        params=rule_set.declared["params"],
        memory=rule_set.declared["memory"],
        rules=rules,
        pastimes=sorted({*common_pastimes, *rule_set.listed("pastimes")}),
        retired=sorted({*rule_set.listed("retired")} - rule_set.rules.keys()),
        reward=Reward([*map(str, reward.get("chain", ()))], int(reward.get("death", 0))) if reward else None,
        earns=int(document.get("earns", 0)),
    )


def check_profession(
    id: str, rule_set: RuleSet, rules: list[tuple[Rule, Reach]], procedures: Mapping[str, Reach], report: Report
) -> None:
    """Shared rules and procedures may read only what each profession that uses them declares."""
    types = types_in(rule_set.declared)
    for rule, reach in rules:
        for mention in (mention for each in _reachable(reach, procedures, True) for mention in each.mentions):
            type = types[mention.family].get(mention.name)
            name = f"{mention.family}.{mention.name}"
            if type is None:
                advice = f"Add it under `{mention.family}:` there, or add the rule file that has it to `uses:`."
                report.add(mention.span, "undeclared", f"The profession `{id}` does not have `{name}`.", advice)
            elif type not in (mention.type, BROKEN):
                message = f"`{name}` is {describe(type)} in `{id}`, and {describe(mention.type)} elsewhere."
                report.add(mention.span, "wrong-type", message, "Give the two different names.")
        if rule.meanwhile and any(each.moves for each in _reachable(reach, procedures, False)):
            culprit = f"`{rule.do}`" if rule.do else "one of its answers"
            message = f"`{rule.name}` has `meanwhile: true`, so it must not move, but {culprit} walks away."
            report.add(rule.source.span, "moves-meanwhile", message, "Use `interrupt: true`, or take out the walking.")


def _reachable(start: Reach, procedures: Mapping[str, Reach], with_suggestions: bool) -> list[Reach]:
    found, seen = [start], set()
    for reach in found:  # grows as it goes
        for id in (*reach.calls, *(sorted(reach.suggests) if with_suggestions else ())):
            if id not in seen:
                seen.add(id)
                found.append(procedures[id])
    return found


def given_params(
    holder: Map, profession: Profession, owner: str, catalogue: Catalogue, report: Report
) -> dict[str, ParamValue]:
    """Those that a persona or a line of a population sets. `owner` is how a message calls the one that lacks any."""
    written, values = section(holder, "params"), {}
    for name, value in written.items():
        with report.catching():
            if name in profession.params:
                values[str(name)] = typed_value(value, written.spans[name], profession.params[name].type, catalogue)
            elif "params" not in catalogue.uncertain:
                advice = did_you_mean(name, profession.params)
                report.add(name.span, "unknown-name", f"{owner} has no param called `{name}`.", advice)
    return values


def compile_persona(
    document: Map,
    trade: tuple[Profession, Map] | None,
    traits: Mapping[str, Mapping[str, Scalar]],
    catalogue: Catalogue,
    report: Report,
) -> Json:
    """`trade` is its profession, compiled and as written. What comes back is a sheet if no file has a mistake."""
    written = catalogue.resolved("persona", document)
    check_time_zone(document, report)
    if "radius" in document and "home" not in {*document, *document.faulty}:
        message = "`radius` is measured from home, and this persona has no home."
        report.add(document.key("radius").span, "missing-key", message, "Add `home:` and the name of a location.")
    if trade is None:
        return {}
    profession, its_document = trade
    if "rule" not in catalogue.uncertain:
        check_routine(document, profession.rules, report)
    params = {name: entry.value for name, entry in profession.params.items()}
    for trait in document.get("traits", ()):
        params |= {name: value for name, value in traits.get(trait, {}).items() if name in params}
    params |= given_params(document, profession, f"The profession `{document['profession']}`", catalogue, report)
    usual = {"skills": catalogue.resolved("profession", its_document).get("skills", {})}
    return {**usual, **written, "params": params}
