"""Blows, and the law about them."""

from anima_engine.game import combat_math
from anima_engine.game.model import FightingRules, Weapon
from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import HITS, STAMINA, STRENGTH, CreatureMobile, ItemStack, Mobile, Player
from anima_simulator.world.core.signals import Signal
from anima_simulator.world.core.system import Core, System

_POLL_MS = 250
_LAPSES_MS = 60_000
_WEAKENED = 0.85
_WAKES_PER_HIT_MISSING = 0.001
_OUTLAWS = events.CRIMINAL, events.MURDERER
Fighter = CreatureMobile | Player


class Combat(System):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._rules, self._rng = core.game.fighting, core.rng("fighting")
        self._quarrel_ends_ms: dict[int, int] = {}  # for innocents who have attacked
        self._crime_ends_ms: dict[int, int] = {}  # for players who have attacked an innocent player
        self.player_hit: Signal[[Player]] = Signal()
        self.creature_provoked: Signal[[CreatureMobile, Mobile]] = Signal()  # and by whom
        self.player_poisoned: Signal[[Player]] = Signal()
        self.creature_killed: Signal[[CreatureMobile]] = Signal()

    def weapon_of(self, player: Player) -> Weapon | None:
        weapons, worn = self._game.weapons, (each.kind.id for each in player.worn.values())
        return next((weapons[id] for id in worn if id in weapons), self._game.bare_hands)

    def attack(self, player: Player, command: commands.Attack) -> None:
        if isinstance(foe := player.sees(command.serial), Fighter) and self._is_alive(foe) and not player.dead:
            player.send(events.WarMode(True))
            self.offend(player, foe)

    def stop(self, player: Player, command: commands.StopFighting) -> None:
        player.send(events.WarMode(False))
        self.set_opponent(player, None)

    def offend(self, player: Player, foe: Fighter) -> None:
        player.crimes += foe.notoriety == events.INNOCENT
        player.reveal()
        self.set_opponent(player, foe)
        if isinstance(foe, Player):
            self._assault(player, foe)

    def _is_alive(self, foe: Fighter) -> bool:
        return foe.online and not foe.dead if isinstance(foe, Player) else foe.serial in self._living

    def set_opponent(self, player: Player, foe: Mobile | None) -> None:
        player.fought_ms = self._clock.now_ms
        if foe is not player.opponent:
            player.opponent = foe
            player.send(events.Fighting(foe.serial if foe else 0))
        if foe and self._rules and not player.swinging:
            player.swinging = True
            self._clock.after(1, self._swing, player, self._rules)

    def _swing(self, player: Player, rules: FightingRules) -> None:
        foe, weapon = player.opponent, self.weapon_of(player)
        now_ms = self._clock.now_ms
        has_lapsed = now_ms - player.fought_ms > _LAPSES_MS
        if has_lapsed or not (weapon and isinstance(foe, Fighter) and self._is_alive(foe)):
            player.swinging = False
            self.set_opponent(player, None)
            return
        if now_ms >= player.next_swing_ms and not player.casting and self._can_strike(player, foe, weapon):
            player.next_swing_ms = now_ms + combat_math.swing_ms(rules, weapon, player.pools[STAMINA])
            player.fought_ms = now_ms
            player.send(events.Swing(player.serial, foe.serial))
            self._blow(player, foe, weapon, rules)
        self._clock.after(max(player.next_swing_ms - now_ms, _POLL_MS), self._swing, player, rules)

    def _can_strike(self, player: Player, foe: Mobile, weapon: Weapon) -> bool:
        """An archer must have stood still for a moment."""
        if not weapon.shoots:
            return player.distance(foe.x, foe.y) <= (weapon.reach or 1)
        is_ready = self._clock.now_ms >= player.next_step_ms and self._items.count(player, weapon.shoots) > 0
        return is_ready and self._visibility.can_reach(player, foe.x, foe.y, weapon.reach or 1)

    def _blow(self, player: Player, foe: Fighter, weapon: Weapon, rules: FightingRules) -> None:
        if weapon.shoots:
            self._items.consume(player, weapon.shoots, 1, "shot")
        skills = self._skills
        self._prolong_quarrel(foe)
        chance = combat_math.hit_chance(skills.value(player, weapon.skill), self._defence_of(foe))
        damage = 0.0
        if skills.attempt(player, weapon.skill, chance):
            for skill in rules.per_skill:
                skills.check(player, skill, (0, self._game.character.skill_cap))
            might = combat_math.might(rules, player.stats[STRENGTH], lambda name: skills.value(player, name))
            damage = max(player.rng.between(*weapon.damage) * might * self._let_through(foe), 1)
        self.harm(foe, int(damage), player)

    def _defence_of(self, foe: Fighter) -> float:
        if isinstance(foe, CreatureMobile):
            return foe.wrestling * (_WEAKENED if foe.weakened else 1)
        weapon = self.weapon_of(foe)
        return self._skills.value(foe, weapon.skill) if weapon else self._game.character.skill_floor

    def _let_through(self, foe: Fighter) -> float:
        if isinstance(foe, CreatureMobile):
            return 1 - (foe.kind.resists or 0)
        return combat_math.let_through(self._game.armour.get(each.kind.id, 0) for each in foe.worn.values())

    def harm(self, foe: Fighter, damage: int, by: Player) -> None:
        if isinstance(foe, CreatureMobile):
            self.wound(foe, damage, by)
        elif self._is_alive(foe):
            self._assault(by, foe)
            if damage:
                by.send(events.Damaged(foe.serial, damage))
                self._hurt(foe, damage)
            if foe.dead:
                self._tell_of_the_killing(foe)

    def _assault(self, player: Player, victim: Player) -> None:
        """The victim fights back unasked. Whoever goes for an innocent is a criminal until some time after."""
        if victim.opponent is None:
            self.set_opponent(victim, player)
        is_branded_for_good = player.notoriety in _OUTLAWS and player.serial not in self._crime_ends_ms
        if self._rules and victim.notoriety == events.INNOCENT and not is_branded_for_good:
            self._crime_ends_ms[player.serial] = self._clock.now_ms + self._rules.self_defence_ms
            self._clock.after(self._rules.self_defence_ms, self._pardon, player)
            self._quarrel_ends_ms.setdefault(player.serial, 0)
            self._prolong_quarrel(player)
            if player.notoriety != events.CRIMINAL:
                self._show_as(player, events.CRIMINAL)

    def _pardon(self, player: Player) -> None:
        if self._crime_ends_ms.get(player.serial) == self._clock.now_ms:
            del self._crime_ends_ms[player.serial]
            self._show_as(player, events.ATTACKABLE if player.serial in self._quarrel_ends_ms else events.INNOCENT)

    def _tell_of_the_killing(self, victim: Player) -> None:
        here = self._visibility.things_near(victim.x, victim.y, 0)
        corpses = [each.serial for each in here if isinstance(each, ItemStack) and each.owners == {victim.serial}]
        for witness in victim.players_in_view.values():
            witness.send(events.Died(victim.serial, max(corpses, default=0)))
            witness.send(events.Gone(victim.serial))

    def wound(self, creature: CreatureMobile, damage: int, by: Mobile) -> None:
        if damage and creature.kind.hits:
            if self._rng.chance(_WAKES_PER_HIT_MISSING * (creature.most_hits - creature.hits)):
                creature.calm_until_ms = 0
            self._vitals.set_hits(creature, creature.hits - damage)
            creature.hurt_by.add(by.serial)
            if isinstance(by, Player):
                by.send(events.Damaged(creature.serial, damage))
        if creature.hits <= 0:
            self.creature_killed.emit(creature)
        elif creature.kind.damage[1] and self._clock.now_ms >= creature.calm_until_ms:
            self.creature_provoked.emit(creature, by)

    def strike(self, creature: CreatureMobile, foe: Mobile) -> None:
        """As on ServUO, the one struck is not told of the swing, and fights back unasked."""
        rng = self._rng
        damage = rng.between(*creature.kind.damage) * creature.might * (_WEAKENED if creature.weakened else 1)
        if isinstance(foe, CreatureMobile):
            hit = rng.chance(combat_math.hit_chance(creature.wrestling, foe.wrestling))
            self.wound(foe, int(damage * (1 - (foe.kind.resists or 0))) if hit else 0, creature)
        elif isinstance(foe, Player):
            self._prolong_quarrel(creature, begins=creature.notoriety == events.INNOCENT)
            if foe.opponent in (None, creature):
                self.set_opponent(foe, creature)
            if rng.chance(combat_math.hit_chance(creature.wrestling, self._defence_of(foe))):
                self._hurt(foe, max(int(damage * self._let_through(foe)), 1))
                if creature.kind.poisons and rng.chance(creature.kind.poisons):
                    self.player_poisoned.emit(foe)

    def blast(self, caster: CreatureMobile, foe: Mobile, damage: int) -> None:
        """With a spell, which always lands."""
        if isinstance(foe, CreatureMobile):
            self.wound(foe, int(damage * (1 - (foe.kind.resists_spells or 0))), caster)
        elif isinstance(foe, Player):
            if foe.opponent is None:
                self.set_opponent(foe, caster)
            self._hurt(foe, damage)

    def _hurt(self, player: Player, hits: int) -> None:
        player.send(events.Damaged(player.serial, hits))
        self.player_hit.emit(player)
        self._vitals.change(player, HITS, -hits)

    def _prolong_quarrel(self, person: Fighter, begins: bool = False) -> None:
        """An innocent who attacks may be struck back, until some time after the last blow by either."""
        if self._rules and (begins or person.serial in self._quarrel_ends_ms):
            self._quarrel_ends_ms[person.serial] = self._clock.now_ms + self._rules.self_defence_ms
            self._clock.after(self._rules.self_defence_ms, self._end_quarrel, person)
            if begins:
                self._show_as(person, events.ATTACKABLE)

    def _end_quarrel(self, person: Fighter) -> None:
        if self._quarrel_ends_ms.get(person.serial) == self._clock.now_ms:
            del self._quarrel_ends_ms[person.serial]
            self._show_as(person, events.INNOCENT)

    def _show_as(self, person: Fighter, notoriety: int) -> None:
        person.notoriety = notoriety
        if isinstance(person, Player):
            for other in person.players_in_view.values():
                other.send(events.MobileSeen(person.serial, person.body, person.x, person.y, person.z, notoriety))
        elif person.serial in self._living:
            self._visibility.add(person)
