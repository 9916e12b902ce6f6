"""Spells, and the skills that are used by themselves."""

from anima_engine import odds
from anima_engine.agent.facts.table import fact, function
from anima_engine.agent.situation import Situation
from anima_engine.agent.things import Thing
from anima_engine.conditions.vocabulary import FLAG, NUMBER, THING, list_of


@fact("spells.attacks", list_of("spell"))
def attacks(situation: Situation) -> list[str]:
    """Spells that harm, strongest first."""
    strengths = {spell.id: odds.middle(spell.harms) for spell in situation.game.spells.values() if spell.harms}
    return sorted(strengths, key=lambda id: -strengths[id])


@fact("spells.heals", list_of("spell"))
def heals(situation: Situation) -> list[str]:
    """Spells that heal, dearest first."""
    spells = situation.game.spells
    return sorted((spell.id for spell in spells.values() if spell.heals), key=lambda id: -spells[id].mana)


@fact("spells.buffs", list_of("spell"))
def buffs(situation: Situation) -> list[str]:
    """Spells that raise a stat for a while."""
    return [spell.id for spell in situation.game.spells.values() if spell.raises]


@function("spell", gives=NUMBER)
def cast_chance(situation: Situation, spell: str) -> float:
    """The chance that it does not fizzle, as a share."""
    magic = situation.game.magic
    skill = situation.skill_in_checks(magic.skill) if magic else 0
    return min(max(odds.chance_between(skill, situation.game.spells[spell].check), 0.0), 1.0)


@function("spell", gives=FLAG)
def equipped_for(situation: Situation, spell: str) -> bool:
    """Whether the skill, the book and the reagents for a spell are there, whatever the mana."""
    magic, pack = situation.game.magic, situation.pack
    if not magic or not (pack[magic.book] or situation.worn[magic.book]) or not cast_chance(situation, spell):
        return False
    return all(pack[reagent] >= needed for reagent, needed in situation.game.spells[spell].reagents.items())


@function("spell", gives=FLAG)
def can_cast(situation: Situation, spell: str) -> bool:
    """Whether the skill, the book, the reagents and the mana are there."""
    me = situation.me
    return not me.dead and me.mana >= situation.game.spells[spell].mana and equipped_for(situation, spell)


@function("spell", gives=FLAG)
def buffed(situation: Situation, spell: str) -> bool:
    """Whether a buff is on the character."""
    return situation.game.spells[spell].icon in situation.beliefs.buffs


@function("skill", THING, gives=NUMBER)
def skill_chance(situation: Situation, skill: str, target: Thing) -> float:
    """The chance that a bard's skill works on a creature, playing included. 0 without an instrument."""
    talent, creature = situation.game.talents.get(skill), situation.game.creatures.get(target.kind)
    if not talent or not creature or (talent.instrument and not situation.pack[talent.instrument]):
        return 0.0
    chance = odds.chance_between(situation.skill_in_checks(skill), odds.tune_bounds(talent, creature.difficulty or 0))
    return min(max(chance, 0.0), 1.0) * (min(situation.skill_in_checks(talent.plays) / 100, 1) if talent.plays else 1)
