"""Casting spells, and using skills."""

from anima_engine.agent.actions.outcomes import Coroutine, Failed
from anima_engine.agent.facts.magic import can_cast, cast_chance, equipped_for, scroll_for
from anima_engine.agent.procedures.interpreter import Run
from anima_engine.agent.procedures.verb_spec import Traits, verb
from anima_engine.agent.procedures.verbs.fighting import pick_a_fight
from anima_engine.agent.procedures.verbs.items import piles_of
from anima_engine.agent.procedures.verbs.riding import dismount_to_use
from anima_engine.agent.state.entities import Thing
from anima_engine.agent.state.runes import LOOSE
from anima_engine.game.model import Spell
from anima_engine.protocol import commands

_SPARE_MS, _LANDING_MS = 100, 500
_FAIR = 0.5  # with a worse chance from the book, a scroll is spent


def _get_within(run: Run, target: Thing, reach: int) -> Coroutine:
    for _ in range(50):
        if not run.beliefs.knows(target):
            raise Failed("gone")
        if run.beliefs.carries(target) or run.walker.is_at(run.goal_near(target, reach)):
            return
        yield from run.chase(target, reach, lambda: not run.beliefs.knows(target))
    raise Failed("out_of_reach")


@verb("cast {spell:spell} [on {target:thing}]", Traits(exerts=True, invokes="spell"))
def cast(run: Run, id: str, target: Thing | None) -> Coroutine:
    """Casts a spell from the character's book, or else from a scroll. With no target, it casts it on itself. It first
    gets close enough and waits until it can cast again. A spell that fizzles or is interrupted does not count as a
    failure. The step fails with `unlawful` if the spell would be a crime.
    """
    context, client, me, magic = run.context, run.client, run.me, run.game.magic
    spell, target = run.game.spells[id], target or me
    if magic is None or not can_cast(context, id):
        raise Failed("cannot_cast")
    yield from client.sleep_until(client.next_spell_ms)
    yield from _get_within(run, target, magic.reach - 1)
    if spell.harms:
        pick_a_fight(run, target)
    client.tidy()
    if (scroll := scroll_for(context, id)) and not (equipped_for(context, id) and cast_chance(context, id) >= _FAIR):
        yield from client.use(piles_of(run, scroll)[0], lambda: True)
    else:
        client.act(commands.Cast(spell.number))
    mishaps = magic.messages.values()
    patience_ms = spell.takes_ms + run.game.pacing.answer_timeout_ms
    if not (
        yield from client.watch_for(
            lambda: run.beliefs.cursor is not None or not client.heard.isdisjoint(mishaps), patience_ms
        )
    ):
        raise Failed("timeout", "the spell's cursor")
    if magic.messages["disturbed"] not in client.heard:
        client.next_spell_ms = context.now_ms + magic.recovery_ms + _SPARE_MS
    if run.beliefs.cursor is not None:
        yield from _release(run, spell, target)
    if magic.messages["no_book"] in client.heard:
        context.spells_lacked.add(id)
    for role, reason in (("no_book", "cannot_cast"), ("no_mana", "cannot_cast"), ("no_reagents", "missing_resource")):
        if magic.messages[role] in client.heard:
            raise Failed(reason)


def _release(run: Run, spell: Spell, target: Thing) -> Coroutine:
    client, me = run.client, run.me
    if not run.beliefs.knows(target):
        raise Failed("gone")
    if spell.harms:
        pick_a_fight(run, target)
    mana, x, y = me.mana, me.x, me.y
    yield from client.aim(target)
    yield from client.watch_for(lambda: me.mana < mana or client.heard)
    yield from client.settle()
    if me.mana < mana and spell.effect == "recall":
        yield from client.watch_for(lambda: (me.x, me.y) != (x, y), _LANDING_MS)
    is_rune = run.game.runes and target.kind in (run.game.runes.blank, run.game.runes.marked)
    if is_rune and ((me.x, me.y) != (x, y) if spell.effect == "recall" else spell.effect == "mark" and me.mana < mana):
        run.context.runes.lead_to[target.serial, LOOSE] = me.x, me.y, me.z


@verb("use skill {skill:skill} [on {target:thing}] [against {other:thing}]", Traits(exerts=True, invokes="skill"))
def use_skill(run: Run, skill: str, target: Thing | None, other: Thing | None) -> Coroutine:
    """Uses a skill, and clicks on the targets that you give. The character gets close enough first, and picks an
    instrument if the server asks for one. Put `wait ... for` after it to find out whether it worked.
    """
    client, talent = run.client, run.game.talents.get(skill)
    instruments = piles_of(run, talent.instrument) if talent and talent.instrument else []
    if talent and talent.instrument and not instruments:
        raise Failed("missing_resource")
    if target:
        yield from _get_within(run, target, max(((talent and talent.reach) or run.game.server.reach) - 1, 1))
    for foe in filter(None, (target, other) if talent and talent.effect in ("weaken", "provoke") else ()):
        if not run.context.aggression.lawful(foe):
            raise Failed("unlawful")

    def is_asked_or_refused() -> object:
        return run.beliefs.cursor is not None or client.heard

    yield from dismount_to_use(run, skill, target)
    client.tidy()
    yield from client.paced(commands.UseSkill(run.game.skills[skill].number), lambda: client.answers)
    if target:  # any packet counts as an answer, and on a slow connection the cursor can be far behind it
        yield from client.watch_for(is_asked_or_refused)
    yield from client.settle()
    asks_which = talent and talent.messages.get("which_instrument") in client.heard
    aims = filter(None, (instruments[0] if asks_which and instruments else None, target, other))
    for place, aimed_at in enumerate(aims):
        if place:  # each further cursor is a round trip away
            yield from client.watch_for(is_asked_or_refused)
        if not (yield from client.aim(aimed_at)):
            return
