"""Poison, which hurts by turns until it wears off or is cured."""

from anima_engine.game.model import Poison
from anima_engine.protocol import events
from anima_simulator.world.core.entities import HITS, Player
from anima_simulator.world.core.system import Core, System


class Poisons(System):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._rules = core.game.poison

    def poison(self, victim: Player) -> None:
        if self._rules and not victim.poisoned and not victim.dead:
            self._set(victim, dose := object())
            self._clock.after(self._rules.every_ms, self._pang, self._rules, victim, dose, self._rules.times)

    def cure(self, victim: Player) -> None:
        if victim.poisoned:
            self._set(victim, None)

    def _set(self, victim: Player, dose: object) -> None:
        victim.poisoned = dose
        for each in (victim, *victim.players_in_view.values()):
            each.send(events.Poisoned(victim.serial, dose is not None))

    def _pang(self, rules: Poison, victim: Player, dose: object, left: int) -> None:
        if victim.poisoned is not dose:
            return
        least, most = rules.damage
        self._vitals.change(victim, HITS, -min(max(int(victim.pools[HITS] * rules.share), least), most))
        if left > 1 and not victim.dead:
            self._clock.after(rules.every_ms, self._pang, rules, victim, dose, left - 1)
        else:
            self.cure(victim)
