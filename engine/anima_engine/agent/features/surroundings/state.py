"""What a character has learnt of creatures that the game facts do not describe."""

from dataclasses import dataclass

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.features.self_defence.state import Aggression
from anima_engine.protocol import events

_ENOUGH_SEEN = 0.2  # of its health
_BODIES_KEPT = 256


@dataclass
class _Fights:
    taken: int = 0  # by the character
    dealt: float = 0  # in whole healths


class UnknownCreatures(State):
    """By body. Until one has been seen to fight, nothing is known of it."""

    _fights: dict[int, _Fights] = for_the_run({})
    _health: tuple[int, float] = for_the_run((0, 1.0))  # of the latest opponent

    def read_plan(self) -> None:
        self._aggression = self.context[Aggression]

    def cost_of(self, stranger: Thing) -> float | None:
        """The hits that beating one takes."""
        seen = self._fights.get(stranger.graphic)
        return seen.taken / seen.dealt if seen and seen.dealt >= _ENOUGH_SEEN else None

    def _with_the_opponent(self) -> _Fights | None:
        foe = self.context.beliefs.mobiles.get(self._aggression.opponent)
        if foe is None or foe.kind or self._aggression.is_person(foe) or len(self._fights) > _BODIES_KEPT:
            return None
        return self._fights.setdefault(foe.graphic, _Fights())

    @on(events.Damaged)
    def _hurt(self, damaged: events.Damaged) -> None:
        if damaged.serial == self.context.beliefs.me.serial and (fights := self._with_the_opponent()):
            fights.taken += damaged.hits

    @on(events.Vital)
    def _weakened(self, vital: events.Vital) -> None:
        if vital.serial == self._aggression.opponent and vital.pool == "hits" and (fights := self._with_the_opponent()):
            before = self._health[1] if self._health[0] == vital.serial else 1
            self._health = vital.serial, vital.value / max(vital.most, 1)
            fights.dealt += max(before - self._health[1], 0)
