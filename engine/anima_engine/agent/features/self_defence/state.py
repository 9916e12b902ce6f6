"""Who has attacked a character, whom it has attacked, and what the law then allows."""

from collections.abc import Callable, Sequence
from typing import Any

from anima_engine.agent.core.beliefs.beliefs import Beliefs
from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.game.index import Game
from anima_engine.protocol import events

_USUAL_WINDOW_MS = 120_000
_MARGIN_S = 5  # so that a blow sent at the last moment does not land after it
_GRUDGE_S = 3_600
_REMEMBERED = 64


def _note(table: dict[int, Any], serial: int, value: Any) -> None:
    table.pop(serial, None)
    table[serial] = value
    if len(table) > _REMEMBERED:
        del table[next(iter(table))]


class AggressionTracker:
    """ServUO tells only the attacker of a swing. The one attacked learns of it by being given an opponent that it
    did not pick, by a person in sight turning attackable, and by being hurt."""

    def __init__(self, game: Game, beliefs: Beliefs, now_s: Callable[[], int]) -> None:
        self._beliefs, self._me, self._now_s, self._rules = beliefs, beliefs.me, now_s, game.fighting
        self._window_s = (game.fighting.self_defence_ms if game.fighting else _USUAL_WINDOW_MS) // 1000
        self.on_attacked: Callable[[int], None] = lambda serial: None
        self.opponent = 0
        self._was_dead = False
        self.kills: dict[int, int] = {}  # corpses that are not yet looted, with whose they are
        self.last_assault: tuple[int, Thing] | None = None  # by a person: when, and where
        self.death_spot: tuple[int, int, int] | None = None
        self._struck_s: dict[int, int] = {}  # when each attacker last did
        self._picked_s: dict[int, int] = {}  # when the character last went for each
        self._innocent: dict[int, bool] = {}
        beliefs.subscribe(events.Swing, self._swung)
        beliefs.subscribe(events.Fighting, self._given_opponent)
        beliefs.subscribe(events.Damaged, self._hurt)
        beliefs.subscribe(events.MobileSeen, self._seen)
        beliefs.subscribe(events.Died, self._died)
        beliefs.subscribe(events.Placed, self._placed)

    def is_person(self, thing: Thing) -> bool:
        return thing.graphic in self._rules.human_bodies if self._rules else not thing.kind

    def pick(self, serial: int) -> None:
        _note(self._picked_s, serial, self._now_s())

    def attacked_me(self, serial: int, within_s: int | None = None) -> bool:
        return serial in self._struck_s and self._now_s() - self._struck_s[serial] < (within_s or self._window_s)

    def has_grudge(self, thing: Thing) -> bool:
        return self.is_person(thing) and self.attacked_me(thing.serial, _GRUDGE_S)

    def lawful(self, thing: Thing) -> bool:
        if thing.notoriety in (events.CRIMINAL, events.MURDERER):
            return True
        if thing.notoriety not in (events.ATTACKABLE, events.ENEMY):
            return False
        return not self.is_person(thing) or self.attacked_me(thing.serial, self._window_s - _MARGIN_S)

    def _attacked_by(self, serial: int) -> None:
        _note(self._struck_s, serial, self._now_s())
        if (attacker := self._beliefs.mobiles.get(serial)) and self.is_person(attacker):
            self.last_assault = self._now_s(), Thing(0, "", 0, self._me.x, self._me.y, self._me.z)
        self.on_attacked(serial)

    def _just_picked(self, serial: int) -> bool:
        return self._now_s() - self._picked_s.get(serial, -_GRUDGE_S) < _MARGIN_S

    def _swung(self, swing: events.Swing) -> None:
        if swing.defender == self._me.serial:
            self._attacked_by(swing.attacker)

    def _given_opponent(self, fighting: events.Fighting) -> None:
        self.opponent = fighting.opponent
        if self.opponent and not self._just_picked(self.opponent):
            self._attacked_by(self.opponent)

    def _hurt(self, damaged: events.Damaged) -> None:
        if damaged.serial == self._me.serial and self.opponent in self._beliefs.mobiles:
            self._attacked_by(self.opponent)

    def _seen(self, seen: events.MobileSeen) -> None:
        if seen.notoriety != events.INVULNERABLE and self._rules and seen.body in self._rules.human_bodies:
            if seen.notoriety == events.ATTACKABLE and self._innocent.get(seen.serial):
                self._attacked_by(seen.serial)
            _note(self._innocent, seen.serial, seen.notoriety == events.INNOCENT)

    def _died(self, died: events.Died) -> None:
        if died.corpse and (died.serial in self._picked_s or died.serial == self.opponent):
            _note(self.kills, died.corpse, died.serial)

    def recall_death(self, spot: Sequence[int] | None, is_a_ghost: bool) -> None:
        self.death_spot = (spot[0], spot[1], spot[2]) if spot else None
        self._was_dead = is_a_ghost

    def _placed(self, placed: events.Placed) -> None:
        if self._me.dead and not self._was_dead:  # the first news: a young player's ghost is moved straight after
            self.death_spot = placed.x, placed.y, placed.z
        self._was_dead = self._me.dead
