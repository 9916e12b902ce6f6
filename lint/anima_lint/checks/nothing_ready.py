"""A profession that can be left with no rule to follow."""

from collections.abc import Iterator, Mapping

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.planner.rule_state import RuleState
from anima_engine.base.diagnostics import Diagnostic
from anima_engine.compiler.characters import profession_ids
from anima_engine.conditions.tree import COMPARISONS, FactRef, Operation, bare, operation, subtrees
from anima_engine.plan.behaviour import Procedure, Rule
from anima_lint.analysis.reachability import Reachability
from anima_lint.analysis.trees import when_and_needs
from anima_lint.project import Project, finding, is_own

_MOST_TRIED = 200


def _penniless(reach: Reachability) -> Context:
    context, rules = reach.new_context(), reach.game.character
    me, home = context.me, context.places.home
    me.strength, me.dexterity, me.intelligence = reach.persona.stats
    me.hits = me.max_hits = rules.max_hits(me.strength)
    me.stamina = me.max_stamina = me.dexterity
    me.mana = me.max_mana = me.intelligence
    me.weight, me.max_weight = rules.body_weight, rules.max_weight(me.strength)
    me.x, me.y = (home.x, home.y) if home else (0, 0)
    context.beliefs.skill.update(reach.persona.skills)
    context.now_ms = 3_600_000
    return context


def _packs(reach: Reachability, procedures: Mapping[str, Procedure]) -> Iterator[tuple[str, int]]:
    """An empty pack, and then one holding about each amount that a condition mentions."""
    yield reach.game.trade.currency, 0
    for rule in reach.profession.rules:
        for tree in subtrees(operation("&&", *when_and_needs(rule, procedures))):
            if not isinstance(tree, Operation) or tree.operator not in COMPARISONS:
                continue
            if isinstance(left := bare(tree.operands[0]), FactRef):
                fact, limit = left.name, reach.value(tree.operands[1], {})
                name = reach.game.trade.currency if fact == "me.gold" else fact.removeprefix("pack.")
                if name in reach.game.members and isinstance(limit, int | float) and 0 <= limit < 1e6:
                    yield from ((reach.game.members[name][0], int(limit) + more) for more in (0, 1))


def _is_always_ready(rule: Rule, procedures: Mapping[str, Procedure]) -> bool:
    strings_attached = rule.when or rule.arguments or rule.choose or rule.cooldown_ms or rule.on
    return bool(rule.do) and not strings_attached and not procedures[rule.do].needs


def check(project: Project) -> Iterator[Diagnostic]:
    for id, profession in project.plan.professions.items():
        document, procedures = project.document("profession", id), project.plan.procedures
        if not is_own(document.span) or any(_is_always_ready(each, procedures) for each in profession.rules):
            continue
        if not (personas := [persona for persona, its in profession_ids(project.work).items() if its == id]):
            continue
        reach, rule_states = project.reachability(personas[0]), [*map(RuleState, project.program.rules(id))]
        # A rule that cools down, answers a happening or only draws cannot fill the time.
        steady = [each for each in rule_states if each.rule.procedure and not (each.rule.cooldown_ms or each.rule.on)]
        context = _penniless(reach)
        for item, amount in list(dict.fromkeys(_packs(reach, procedures)))[:_MOST_TRIED]:
            context.pack.update(dict.fromkeys(context.pack, 0), **dict.fromkeys(reach.game.names_of[item], amount))
            if all(each.blocked_by(context) for each in steady):
                holding = f"only {amount} {item} in the pack" if amount else "an empty pack and no gold"
                advice = "End with a rule that is always ready, such as: idle: {priority: 9, do: rest}"
                message = f"With {holding}, {reach.persona.name} may have no rule that can run."
                yield finding((document.key("rules") if "rules" in document else document).span, message, advice)
                break
