"""Turns what one character sees into findings."""

from anima_engine.agent import events, knowledge
from anima_engine.agent.situation import Situation


class Scout:
    def __init__(self, situation: Situation) -> None:
        self._situation, self._game, self._beliefs = situation, situation.game, situation.beliefs
        self._knowledge = situation.places.knowledge
        veins = (vein for resource in self._game.resources.values() for vein in resource.veins[1:])
        self._rich = {vein["says"]: next(iter(vein["gives"])) for vein in veins}
        self._beliefs.subscribe(events.OnGround, self._on_ground)
        self._beliefs.subscribe(events.Named, self._named)
        self._beliefs.subscribe(events.Message, self._message)

    def _on_ground(self, event: events.OnGround) -> None:
        item = self._game.items.get(self._game.identify(event.graphic, event.hue))
        if item and item.blocks:
            self._knowledge.saw(knowledge.FIXTURE, item.id, event.x, event.y, event.z, self._situation.now_s())

    def _named(self, event: events.Named) -> None:
        mobile = self._beliefs.mobiles.get(event.serial)
        if mobile and mobile.kind in self._game.vendors:
            self._knowledge.saw(knowledge.VENDOR, mobile.kind, mobile.x, mobile.y, mobile.z, self._situation.now_s())

    def _message(self, message: events.Message) -> None:
        if message.number in self._rich:
            self.note(knowledge.RICH_SPOT, self._rich[message.number])

    def note(self, kind: str, what: str = "") -> None:
        me = self._situation.me
        self._knowledge.noticed(kind, what, me.x, me.y, me.z, self._situation.now_s())
