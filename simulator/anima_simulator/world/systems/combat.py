"""Blows, and the law about them."""

from typing import TYPE_CHECKING

from anima_engine.game import combat_math
from anima_engine.game.model import FightingRules, Weapon
from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import HITS, STAMINA, STRENGTH, Mobile, Player
from anima_simulator.world.systems.creatures import Beast

if TYPE_CHECKING:
    from anima_simulator.world.world import World

_POLL_MS = 250
_LAPSES_MS = 60_000
_WEAKENED = 0.85
_WAKES_PER_HIT_MISSING = 0.001


class Fighting:
    def __init__(self, world: "World") -> None:
        self._world, self._rules, self._rng = world, world.game.fighting, world.rng("fighting")
        self._quarrel_ends_ms: dict[int, int] = {}  # for innocents who have attacked

    def weapon_of(self, player: Player) -> Weapon | None:
        game = self._world.game
        return next(
            (game.weapons[each.kind.id] for each in player.worn.values() if each.kind.id in game.weapons),
            game.bare_hands,
        )

    def attack(self, player: Player, command: commands.Attack) -> None:
        if isinstance(foe := player.in_view.get(command.serial), Beast) and not player.dead:
            player.send(events.WarMode(True))
            self.offend(player, foe)

    def stop(self, player: Player, command: commands.StopFighting) -> None:
        player.send(events.WarMode(False))
        self.face(player, None)

    def offend(self, player: Player, foe: Beast) -> None:
        player.crimes += foe.notoriety == events.INNOCENT
        self.face(player, foe)

    def face(self, player: Player, foe: Mobile | None) -> None:
        player.fought_ms = self._world.clock.now_ms
        if foe is not player.opponent:
            player.opponent = foe
            player.send(events.Fighting(foe.serial if foe else 0))
        if foe and self._rules and not player.swinging:
            player.swinging = True
            self._world.clock.after(1, self._swing, player, self._rules)

    def _swing(self, player: Player, rules: FightingRules) -> None:
        world, foe, weapon = self._world, player.opponent, self.weapon_of(player)
        now_ms = world.clock.now_ms
        if (
            not isinstance(foe, Beast)
            or not weapon
            or foe.serial not in world.creatures.alive
            or now_ms - player.fought_ms > _LAPSES_MS
        ):
            player.swinging = False
            self.face(player, None)
            return
        if now_ms >= player.next_swing_ms and player.distance(foe.x, foe.y) <= 1 and not player.casting:
            player.next_swing_ms, player.fought_ms = (
                now_ms + combat_math.swing_ms(rules, weapon, player.pools[STAMINA]),
                now_ms,
            )
            player.send(events.Swing(player.serial, foe.serial))
            self._blow(player, foe, weapon, rules)
        world.clock.after(max(player.next_swing_ms - now_ms, _POLL_MS), self._swing, player, rules)

    def _blow(self, player: Player, foe: Beast, weapon: Weapon, rules: FightingRules) -> None:
        skills = self._world.skills
        self._prolong_quarrel(foe)
        chance = combat_math.hit_chance(
            skills.value(player, weapon.skill), foe.wrestling * (_WEAKENED if foe.weakened else 1)
        )
        damage = 0.0
        if skills.attempt(player, weapon.skill, chance):
            for skill in rules.per_skill:
                skills.check(player, skill, (0, self._world.game.character.skill_cap))
            might = combat_math.might(rules, player.stats[STRENGTH], lambda name: skills.value(player, name))
            damage = max(player.rng.between(*weapon.damage) * might * (1 - (foe.kind.resists or 0)), 1)
        self.wound(foe, int(damage), player)

    def wound(self, beast: Beast, damage: int, by: Mobile) -> None:
        world = self._world
        if damage and beast.kind.hits:
            if self._rng.chance(_WAKES_PER_HIT_MISSING * (beast.most_hits - beast.hits)):
                beast.calm_until_ms = 0
            beast.hits -= damage
            beast.hurt_by.add(by.serial)
            if isinstance(by, Player):
                by.send(events.Damaged(beast.serial, damage))
        if beast.hits <= 0:
            world.dying.slay(beast)
        elif beast.kind.damage[1] and world.clock.now_ms >= beast.calm_until_ms:
            world.creatures.provoke(beast, by)

    def strike(self, beast: Beast, foe: Mobile) -> None:
        """As on ServUO, the one struck is not told of the swing, and fights back unasked."""
        world, rng = self._world, self._rng
        damage = rng.between(*beast.kind.damage) * beast.might * (_WEAKENED if beast.weakened else 1)
        if isinstance(foe, Beast):
            hit = rng.chance(combat_math.hit_chance(beast.wrestling, foe.wrestling))
            self.wound(foe, int(damage * (1 - (foe.kind.resists or 0))) * hit, beast)
        elif isinstance(foe, Player):
            self._prolong_quarrel(beast, begins=beast.notoriety == events.INNOCENT)
            if foe.opponent in (None, beast):
                self.face(foe, beast)
            weapon = self.weapon_of(foe)
            defence = world.skills.value(foe, weapon.skill) if weapon else world.game.character.skill_floor
            if rng.chance(combat_math.hit_chance(beast.wrestling, defence)):
                armour = (world.game.armour.get(each.kind.id, 0) for each in foe.worn.values())
                hits = max(int(damage * combat_math.let_through(armour)), 1)
                foe.send(events.Damaged(foe.serial, hits))
                world.casting.disturb(foe)
                world.vitals.change(foe, HITS, -hits)

    def _prolong_quarrel(self, person: Beast, begins: bool = False) -> None:
        """An innocent who attacks may be struck back, until some time after the last blow by either."""
        if self._rules and (begins or person.serial in self._quarrel_ends_ms):
            self._quarrel_ends_ms[person.serial] = self._world.clock.now_ms + self._rules.self_defence_ms
            self._world.clock.after(self._rules.self_defence_ms, self._end_quarrel, person)
            if begins:
                self._show_as(person, events.ATTACKABLE)

    def _end_quarrel(self, person: Beast) -> None:
        if self._quarrel_ends_ms.get(person.serial) == self._world.clock.now_ms:
            del self._quarrel_ends_ms[person.serial]
            self._show_as(person, events.INNOCENT)

    def _show_as(self, person: Beast, notoriety: int) -> None:
        person.notoriety = notoriety
        if person.serial in self._world.creatures.alive:
            self._world.sight.add(person)
