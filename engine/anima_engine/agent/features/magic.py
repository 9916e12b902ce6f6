"""Spells, and where runes lead. A server does not say, so a character knows only those it has marked or used."""

from typing import NamedTuple

from anima_engine.agent.core.facts import Context, Thing, fact, function
from anima_engine.agent.core.state import Shape, State, for_good, for_the_run
from anima_engine.agent.core.verbs import Coroutine, Failed, Run, Traits, verb
from anima_engine.agent.features.fighting import pick_a_fight
from anima_engine.agent.features.items import piles_of
from anima_engine.base.geometry import distance_to
from anima_engine.conditions.vocabulary import FLAG, NUMBER, list_of
from anima_engine.game import combat_math
from anima_engine.game.model import Spell
from anima_engine.navigation.links import Position
from anima_engine.protocol import commands

LOOSE = -1
_SPARE_MS, _LANDING_MS = 100, 500
_FAIR = 0.5  # with a worse chance from the book, a scroll is spent


class Rune(NamedTuple):
    thing: Thing  # the rune, or the book that it is in
    entry: int
    leads_to: Position


_RUNES = Shape(
    list[tuple[int, int, int, int, int]],
    lambda runes: [(*key, *to) for key, to in runes.items()],
    lambda saved: {each[:2]: each[2:] for each in saved},
)


class Magic(State):
    runes: dict[tuple[int, int], Position] = for_good({}, "runes", _RUNES)  # by serial and entry
    spells_lacked: set[str] = for_the_run(set())  # as the server has said
    next_spell_ms: int = for_the_run(0)

    @property
    def runes_carried(self) -> list[Rune]:
        items, carries = self.context.beliefs.inventory.items, self.context.beliefs.carries
        known = ((items.get(serial), entry, to) for (serial, entry), to in self.runes.items())
        return [Rune(thing, entry, to) for thing, entry, to in known if thing and carries(thing)]


@fact("spells.attacks", list_of("spell"), says="attack [spell|spells]")
def attacks(context: Context) -> list[str]:
    """The spells that do damage, strongest first."""
    strengths = {spell.id: combat_math.middle(spell.harms) for spell in context.game.spells.values() if spell.harms}
    return sorted(strengths, key=lambda id: -strengths[id])


@fact("spells.heals", list_of("spell"), says="healing [spell|spells]")
def heals(context: Context) -> list[str]:
    """The spells that heal, starting with the one that costs the most mana."""
    spells = context.game.spells
    return sorted((spell.id for spell in spells.values() if spell.heals), key=lambda id: -spells[id].mana)


@fact("spells.buffs", list_of("spell"), says="strengthening [spell|spells]")
def buffs(context: Context) -> list[str]:
    """Spells that raise a stat for a while."""
    return [spell.id for spell in context.game.spells.values() if spell.raises]


@function("spell", gives=NUMBER, says="its chance of casting {0}", unit="share")
def cast_chance(context: Context, spell: str) -> float:
    """The chance that a spell works and does not fizzle, from 0% to 100%."""
    magic = context.game.magic
    skill = context.beliefs.skill_in_checks(magic.skill) if magic else 0
    return min(max(combat_math.chance_between(skill, context.game.spells[spell].check), 0.0), 1.0)


@function("spell", gives=FLAG, says="it [has|lacks] what it takes to cast {0}")
def equipped_for(context: Context, spell: str) -> bool:
    """Whether the character has the skill, the book and the reagents for a spell. Mana is not checked."""
    magic, pack = context.game.magic, context.pack
    has_the_book = magic and (pack[magic.book] or context.inventory.worn[magic.book])
    if not has_the_book or spell in context[Magic].spells_lacked or not cast_chance(context, spell):
        return False
    return all(pack[reagent] >= needed for reagent, needed in context.game.spells[spell].reagents.items())


@function("spell", gives=FLAG, says="it [can|cannot] cast {0}")
def can_cast(context: Context, spell: str) -> bool:
    """Whether the character can cast a spell. It needs the skill and the mana, and either a scroll or the book and the
    reagents.
    """
    me, has_means = context.me, equipped_for(context, spell) or bool(scroll_for(context, spell))
    return not me.dead and me.mana >= context.game.spells[spell].mana and has_means


def scroll_for(context: Context, id: str) -> str:
    """The scroll, if the character has one and the skill to read it."""
    magic, spell = context.game.magic, context.game.spells[id]
    if not magic or not spell.scroll or not context.pack[spell.scroll]:
        return ""
    skill = context.beliefs.skill_in_checks(magic.skill) + (magic.scrolls_easier_by or 0)
    return spell.scroll if skill > spell.check[0] else ""


@function("place", gives=FLAG, says="it has [a|no] rune to {0}")
def marked(context: Context, place: str) -> bool:
    """Whether the character carries a rune that it knows leads to a place, or to within 20 tiles of it."""
    found, runes = context.places.all.get(place), context[Magic].runes_carried
    return found is not None and any(distance_to(found.extent, *each.leads_to[:2]) <= 20 for each in runes)


@function("spell", gives=FLAG, says="it [is|is not] under {0}")
def buffed(context: Context, spell: str) -> bool:
    """Whether a spell that raises a stat is active on the character."""
    return context.game.spells[spell].icon in context.beliefs.buffs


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
    mishaps = set(magic.messages.values())
    patience_ms = spell.takes_ms + run.game.pacing.answer_timeout_ms
    yield from client.watch_for(lambda: run.beliefs.cursor is not None or client.heard & mishaps, patience_ms)
    if run.beliefs.cursor is None and not client.heard & mishaps:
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
    mana, was_at = me.mana, (me.x, me.y)
    yield from client.aim(target)
    yield from client.watch_for(lambda: me.mana < mana or client.heard)
    yield from client.settle()
    if me.mana < mana and spell.effect == "recall":
        yield from client.watch_for(lambda: (me.x, me.y) != was_at, _LANDING_MS)
    is_rune = run.game.runes and target.kind in (run.game.runes.blank, run.game.runes.marked)
    if is_rune and ((me.x, me.y) != was_at if spell.effect == "recall" else spell.effect == "mark" and me.mana < mana):
        run.context[Magic].runes[target.serial, LOOSE] = me.x, me.y, me.z
