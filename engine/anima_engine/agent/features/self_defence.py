"""Who has attacked whom, and what the law then allows."""

from anima_engine.agent.core import signals
from anima_engine.agent.core.facts import AGES_S, Context, Thing, fact, function
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.core.temperament import temperament
from anima_engine.base.latest import keep_latest
from anima_engine.conditions.vocabulary import FLAG, NUMBER, THING, ConditionError
from anima_engine.protocol import events

_USUAL_WINDOW_MS = 120_000
_MARGIN_S = 5  # so that a blow sent at the last moment does not land after it
_REMEMBERED = 64
_grudge_s = temperament("grudge_lasts", 3_600)


class Aggression(State):
    """ServUO tells only the attacker of a swing. The one attacked learns of it by being given an opponent that it
    did not pick, by a person in sight turning attackable, and by being hurt."""

    opponent: int = for_the_run(0)
    kills: dict[int, int] = for_the_run({})  # corpses that are not yet looted, with whose they are
    last_assault: tuple[int, Thing] | None = for_the_run(None)  # by a person: when, and where
    _struck_s: dict[int, int] = for_the_run({})  # when each attacker last did
    _picked_s: dict[int, int] = for_the_run({})  # when the character last went for each
    _innocent: dict[int, bool] = for_the_run({})

    def read_plan(self) -> None:
        self._me, self._rules = self.context.me, self.context.game.fighting
        self._window_s = (self._rules.self_defence_ms if self._rules else _USUAL_WINDOW_MS) // 1000

    def is_person(self, thing: Thing) -> bool:
        return thing.graphic in self._rules.human_bodies if self._rules else not thing.kind

    def pick(self, serial: int) -> None:
        keep_latest(self._picked_s, serial, self.context.now_s(), _REMEMBERED)

    def attacked_me(self, serial: int, within_s: float | None = None) -> bool:
        within_s = self._window_s if within_s is None else within_s
        return serial in self._struck_s and self.context.now_s() - self._struck_s[serial] < within_s

    def lawful(self, thing: Thing) -> bool:
        if thing.notoriety in (events.CRIMINAL, events.MURDERER):
            return True
        if thing.notoriety not in (events.ATTACKABLE, events.ENEMY):
            return False
        return not self.is_person(thing) or self.attacked_me(thing.serial, self._window_s - _MARGIN_S)

    def _attacked_by(self, serial: int) -> None:
        keep_latest(self._struck_s, serial, self.context.now_s(), _REMEMBERED)
        if (attacker := self.context.beliefs.mobiles.get(serial)) and self.is_person(attacker):
            self.last_assault = self.context.now_s(), Thing(0, "", 0, self._me.x, self._me.y, self._me.z)
        self.context.tell(signals.Happened("attacked", serial))

    def _just_picked(self, serial: int) -> bool:
        return self.context.now_s() - self._picked_s.get(serial, -_MARGIN_S) < _MARGIN_S

    @on(events.Swing)
    def _swung(self, swing: events.Swing) -> None:
        if swing.defender == self._me.serial:
            self._attacked_by(swing.attacker)

    @on(events.Fighting)
    def _given_opponent(self, fighting: events.Fighting) -> None:
        self.opponent = fighting.opponent
        if self.opponent and not self._just_picked(self.opponent):
            self._attacked_by(self.opponent)

    @on(events.Damaged)
    def _hurt(self, damaged: events.Damaged) -> None:
        if damaged.serial == self._me.serial and self.opponent in self.context.beliefs.mobiles:
            self._attacked_by(self.opponent)

    @on(events.MobileSeen)
    def _seen(self, seen: events.MobileSeen) -> None:
        if seen.notoriety != events.INVULNERABLE and self._rules and seen.body in self._rules.human_bodies:
            if seen.notoriety == events.ATTACKABLE and self._innocent.get(seen.serial):
                self._attacked_by(seen.serial)
            keep_latest(self._innocent, seen.serial, seen.notoriety == events.INNOCENT, _REMEMBERED)

    @on(events.Died)
    def _died(self, died: events.Died) -> None:
        if died.corpse and (died.serial in self._picked_s or died.serial == self.opponent):
            keep_latest(self.kills, died.corpse, died.serial, _REMEMBERED)


@function(THING, gives=FLAG, says="it [may|may not] lawfully attack {0}")
def lawful(context: Context, thing: Thing) -> bool:
    """Whether the character may attack someone without committing a crime. It may attack wild creatures, criminals,
    murderers, and anyone who has just attacked it.
    """
    return context.beliefs.knows(thing) and context[Aggression].lawful(thing)


@function(THING, gives=FLAG, says="{0} [has|has not] just attacked it")
def attacked_me(context: Context, thing: Thing) -> bool:
    """Whether someone attacked the character so recently that fighting back counts as self-defence."""
    return context[Aggression].attacked_me(thing.serial)


@function(THING, gives=FLAG, says="it has [a|no] grudge against {0}")
def grudge(context: Context, thing: Thing) -> bool:
    """Whether a person has attacked the character in the last hour (the param `grudge_lasts`)."""
    return context[Aggression].is_person(thing) and context[Aggression].attacked_me(thing.serial, _grudge_s(context))


@fact("assault.ago", NUMBER, says="the time since a person attacked it", unit="seconds")
def assault_ago(context: Context) -> int:
    """How long ago a person last attacked the character. If nobody has, it is a very long time."""
    assault = context[Aggression].last_assault
    return context.now_s() - assault[0] if assault else AGES_S


@fact("assault.spot", THING, says="the spot where a person last attacked it")
def assault_spot(context: Context) -> Thing:
    """Where a person last attacked the character."""
    if (assault := context[Aggression].last_assault) is None:
        raise ConditionError("nobody has attacked")
    return assault[1]
