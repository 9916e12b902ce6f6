"""Casting spells."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import Traits, verb
from anima_engine.agent.core.outcomes import Coroutine, Failed
from anima_engine.agent.features.fighting.verbs import pick_a_fight
from anima_engine.agent.features.items.verbs import piles_of
from anima_engine.agent.features.magic.facts import can_cast, cast_chance, equipped_for, scroll_for
from anima_engine.agent.features.magic.state import LOOSE, Magic
from anima_engine.game.model import Spell
from anima_engine.protocol import commands

_SPARE_MS, _LANDING_MS = 100, 500
_FAIR = 0.5  # with a worse chance from the book, a scroll is spent


def get_within(run: Run, target: Thing, reach: int) -> Coroutine:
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
    context, client = run.context, run.client
    me, magic = run.me, run.game.magic
    spell, target = run.game.spells[id], target or me
    if magic is None or not can_cast(context, id):
        raise Failed("cannot_cast")
    yield from client.sleep_until(run.context[Magic].next_spell_ms)
    yield from get_within(run, target, magic.reach - 1)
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
        run.context[Magic].next_spell_ms = context.now_ms + magic.recovery_ms + _SPARE_MS
    if run.beliefs.cursor is not None:
        yield from _release(run, spell, target)
    if magic.messages["no_book"] in client.heard:
        context[Magic].spells_lacked.add(id)
    for role, reason in (("no_book", "cannot_cast"), ("no_mana", "cannot_cast"), ("no_reagents", "missing_resource")):
        if magic.messages[role] in client.heard:
            raise Failed(reason)


def _release(run: Run, spell: Spell, target: Thing) -> Coroutine:
    client, me = run.client, run.me
    if not run.beliefs.knows(target):
        raise Failed("gone")
    if spell.harms:
        pick_a_fight(run, target)
    mana, x = me.mana, me.x
    y = me.y
    yield from client.aim(target)
    yield from client.watch_for(lambda: me.mana < mana or client.heard)
    yield from client.settle()
    if me.mana < mana and spell.effect == "recall":
        yield from client.watch_for(lambda: (me.x, me.y) != (x, y), _LANDING_MS)
    is_rune = run.game.runes and target.kind in (run.game.runes.blank, run.game.runes.marked)
    if is_rune and ((me.x, me.y) != (x, y) if spell.effect == "recall" else spell.effect == "mark" and me.mana < mana):
        run.context[Magic].runes[target.serial, LOOSE] = me.x, me.y, me.z
