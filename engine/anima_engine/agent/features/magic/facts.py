"""Spells."""

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import fact, function
from anima_engine.agent.features.magic.state import Magic
from anima_engine.base.geometry import distance_to
from anima_engine.conditions.vocabulary import FLAG, NUMBER, list_of
from anima_engine.game import combat_math


@fact("spells.attacks", list_of("spell"))
def attacks(context: Context) -> list[str]:
    """The spells that do damage, strongest first."""
    strengths = {spell.id: combat_math.middle(spell.harms) for spell in context.game.spells.values() if spell.harms}
    return sorted(strengths, key=lambda id: -strengths[id])


@fact("spells.heals", list_of("spell"))
def heals(context: Context) -> list[str]:
    """The spells that heal, starting with the one that costs the most mana."""
    spells = context.game.spells
    return sorted((spell.id for spell in spells.values() if spell.heals), key=lambda id: -spells[id].mana)


@fact("spells.buffs", list_of("spell"))
def buffs(context: Context) -> list[str]:
    """Spells that raise a stat for a while."""
    return [spell.id for spell in context.game.spells.values() if spell.raises]


@function("spell", gives=NUMBER)
def cast_chance(context: Context, spell: str) -> float:
    """The chance that a spell works and does not fizzle, from 0% to 100%."""
    magic = context.game.magic
    skill = context.skill_in_checks(magic.skill) if magic else 0
    return min(max(combat_math.chance_between(skill, context.game.spells[spell].check), 0.0), 1.0)


@function("spell", gives=FLAG)
def equipped_for(context: Context, spell: str) -> bool:
    """Whether the character has the skill, the book and the reagents for a spell. Mana is not checked."""
    magic, pack = context.game.magic, context.pack
    if (
        not magic
        or spell in context[Magic].spells_lacked
        or not (pack[magic.book] or context.worn[magic.book])
        or not cast_chance(context, spell)
    ):
        return False
    return all(pack[reagent] >= needed for reagent, needed in context.game.spells[spell].reagents.items())


@function("spell", gives=FLAG)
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
    return (
        spell.scroll if context.skill_in_checks(magic.skill) + (magic.scrolls_easier_by or 0) > spell.check[0] else ""
    )


@function("place", gives=FLAG)
def marked(context: Context, place: str) -> bool:
    """Whether the character carries a rune that it knows leads to a place, or to within 20 tiles of it."""
    found = context.places.all.get(place)
    return bool(found) and any(
        found and distance_to(found.extent, *each.leads_to[:2]) <= 20 for each in context[Magic].runes_carried
    )


@function("spell", gives=FLAG)
def buffed(context: Context, spell: str) -> bool:
    """Whether a spell that raises a stat is active on the character."""
    return context.game.spells[spell].icon in context.beliefs.buffs
