"""A profession that can be left with no rule to follow."""

from collections.abc import Iterator

from anima_engine.agent.readiness import Standing
from anima_engine.agent.situation import Situation
from anima_engine.diagnostics import Diagnostic
from anima_engine.game import Json
from anima_lint.project import Project, finding, is_own
from anima_lint.reasoning.day import Day
from anima_lint.reasoning.trees import bare, subtrees, when_and_needs

_MOST_TRIED = 200


def _penniless(day: Day) -> Situation:
    situation, rules = day.new_situation(), day.game.character
    me, home = situation.me, situation.places.home
    me.strength, me.dexterity, me.intelligence = day.persona.stats
    me.hits = me.max_hits = rules.max_hits(me.strength)
    me.stamina, me.max_stamina, me.mana, me.max_mana = me.dexterity, me.dexterity, me.intelligence, me.intelligence
    me.weight, me.max_weight = rules.body_weight, rules.max_weight(me.strength)
    me.x, me.y = (home.x, home.y) if home else (0, 0)
    situation.skill.update(day.persona.skills)
    situation.now_ms = 3_600_000
    return situation


def _packs(day: Day, procedures: Json) -> Iterator[tuple[str, int]]:
    """An empty pack, and then one holding about each amount that a condition mentions."""
    yield day.game.trade.currency, 0
    for rule in day.profession["rules"]:
        for tree in subtrees(["&&", *when_and_needs(rule, procedures)]):
            if tree[0] in ("<", "<=", ">", ">=", "==", "!=") and bare(tree[1])[0] == "fact":
                fact, limit = bare(tree[1])[1], day.value(tree[2], {})
                name = day.game.trade.currency if fact == "me.gold" else fact.removeprefix("pack.")
                if name in day.game.members and isinstance(limit, int | float) and 0 <= limit < 1e6:
                    yield from ((day.game.members[name][0], int(limit) + more) for more in (0, 1))


def _is_always_ready(rule: Json, procedures: Json) -> bool:
    strings_attached = any(rule[key] for key in ("when", "with", "choose", "cooldown_ms", "on"))
    return bool(rule["do"]) and not strings_attached and not procedures[rule["do"]]["needs"]


def check(project: Project) -> Iterator[Diagnostic]:
    for day in {day.persona.profession: day for day in reversed(project.days)}.values():
        document = project.document("profession", day.persona.profession)
        procedures = project.plan["procedures"]
        if not is_own(document.span) or any(_is_always_ready(each, procedures) for each in day.profession["rules"]):
            continue
        standings = [Standing(rule) for rule in project.program.rules(day.persona.profession)]
        # A rule that cools down, answers a happening or only draws cannot fill the time.
        steady = [each for each in standings if each.rule.procedure and not (each.rule.cooldown_ms or each.rule.on)]
        situation = _penniless(day)
        for item, amount in list(dict.fromkeys(_packs(day, procedures)))[:_MOST_TRIED]:
            situation.pack.update(dict.fromkeys(situation.pack, 0), **dict.fromkeys(day.game.names_of[item], amount))
            if all(each.hindrance(situation) for each in steady):
                holding = f"only {amount} {item} in the pack" if amount else "an empty pack and no gold"
                advice = "End with a rule that is always ready, such as: idle: {priority: 9, do: rest}"
                yield finding(
                    document.key("rules").span,
                    f"With {holding}, {day.persona.name} can be left with nothing ready.",
                    advice,
                )
                break
