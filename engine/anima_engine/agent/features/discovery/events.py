"""Turns what one character sees into findings."""

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.places import shared_knowledge
from anima_engine.plan.ids import RICH_SPOT
from anima_engine.protocol import events


class Discovery:
    def __init__(self, context: Context) -> None:
        self._context, self._game, self._beliefs = context, context.game, context.beliefs
        self._knowledge = context.places.knowledge
        veins = (vein for resource in self._game.resources.values() for vein in resource.veins[1:])
        self._rich = {vein.says: next(iter(vein.gives)) for vein in veins}
        self._beliefs.subscribe(events.OnGround, self._on_ground)
        self._beliefs.subscribe(events.Named, self._named)
        self._beliefs.subscribe(events.BareName, self._named)
        self._beliefs.subscribe(events.Message, self._message)

    def _on_ground(self, event: events.OnGround) -> None:
        item = self._game.items.get(self._game.identify(event.graphic, event.hue))
        if item and item.blocks:
            self._knowledge.saw(shared_knowledge.FIXTURE, item.id, event.x, event.y, event.z, self._context.now_s())

    def _named(self, event: events.Named | events.BareName) -> None:
        mobile = self._beliefs.mobiles.get(event.serial)
        if mobile and mobile.kind in self._game.vendors:
            self._knowledge.saw(
                shared_knowledge.VENDOR, mobile.kind, mobile.x, mobile.y, mobile.z, self._context.now_s()
            )

    def _message(self, message: events.Message) -> None:
        if message.number in self._rich:
            self.note(RICH_SPOT, self._rich[message.number])
            self._context.witness("find", self._rich[message.number])

    def note(self, kind: str, what: str = "") -> None:
        me = self._context.me
        self._knowledge.noticed(kind, what, me.x, me.y, me.z, self._context.now_s())
