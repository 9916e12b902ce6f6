"""Skill checks, and the gains in skill and stats that come of them."""

import math
from collections.abc import Sequence

from anima_engine.game.index import Game
from anima_engine.plan.persona import STATS
from anima_engine.protocol import commands, events
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import Player
from anima_simulator.world.core.signals import Signal

_BEGINNER_TENTHS = 100  # under this every check gains, and by more
_LEAST_GAIN_CHANCE = 0.01
_FIRST_STAT_CHANCE = 0.75


class Skills:
    def __init__(self, game: Game, clock: Clock) -> None:
        self._game, self._clock = game, clock
        self._rules = game.character
        self.stat_gained: Signal[[Player, int]] = Signal()

    def value(self, player: Player, skill: str) -> float:
        return max(player.skills.get(skill, 0) / 10, self._rules.skill_floor)

    def check(self, player: Player, skill: str, bounds: Sequence[float]) -> bool:
        value, (low, high) = self.value(player, skill), bounds
        if value < low or value >= high:
            return value >= high
        return self.attempt(player, skill, (value - low) / (high - low))

    def attempt(self, player: Player, skill: str, chance: float) -> bool:
        if chance >= 1:
            return True
        passed = player.rng.chance((math.floor(100 * chance) + 1) / 100)
        if player.locks.get(skill, "up") == "up" and self._gains(player, skill, (1 - chance) / 2 if passed else 0):
            self._gain(player, skill)
        return passed

    def _gains(self, player: Player, skill: str, for_difficulty: float) -> bool:
        tenths, rules = player.skills.get(skill, 0), self._rules
        if tenths < _BEGINNER_TENTHS or self._clock.now_ms >= player.sure_gain_ms.get(skill, 0):
            return True
        total = sum(player.skills.values())
        room = (1 - total / (10 * rules.skill_total_cap) + 1 - tenths / (10 * rules.skill_cap)) / 2
        return player.rng.chance(max((room + for_difficulty) / 2, _LEAST_GAIN_CHANCE))

    def _gain(self, player: Player, skill: str) -> None:
        rules, tenths = self._rules, player.skills.get(skill, 0)
        gain = min(player.rng.between(1, 4) if tenths < _BEGINNER_TENTHS else 1, 10 * rules.skill_cap - tenths)
        if gain > 0 and self._make_room(player, gain):
            self._set(player, skill, tenths + gain)
            row = rules.sure_gain_minutes[min((tenths + gain) // 50, len(rules.sure_gain_minutes) - 1)]
            column = min(2 * sum(player.skills.values()) // (10 * rules.skill_total_cap), 2)
            player.sure_gain_ms[skill] = self._clock.now_ms + row[column] * 60_000
        if player.rng.chance(rules.stat_gain_chance):
            stat = STATS.index(self._game.skills[skill].stats[not player.rng.chance(_FIRST_STAT_CHANCE)])
            if player.stats[stat] < rules.stat_cap and sum(player.stats) < rules.stat_total_cap:
                player.stats[stat] += 1
                self.stat_gained.emit(player, stat)

    def _make_room(self, player: Player, gain: int) -> bool:
        if sum(player.skills.values()) + gain <= 10 * self._rules.skill_total_cap:
            return True
        for skill, tenths in player.skills.items():
            if player.locks.get(skill) == "down" and tenths >= gain:
                self._set(player, skill, tenths - gain)
                return True
        return False

    def _set(self, player: Player, skill: str, tenths: int) -> None:
        player.skills[skill] = tenths
        player.send(events.Skills((self._entry(player, skill),), False))

    def _entry(self, player: Player, skill: str) -> tuple[int, int, str]:
        return (self._game.skills[skill].number, player.skills.get(skill, 0), player.locks.get(skill, "up"))

    def send_all(self, player: Player) -> None:
        player.send(events.Skills(tuple(self._entry(player, skill) for skill in self._game.skills), True))

    def lock(self, player: Player, command: commands.LockSkill) -> None:
        if skill := self._game.skill_by_number.get(command.number):
            player.locks[skill] = command.lock
