"""What a character finds out about places as it goes."""

from anima_engine.agent.core import signals
from anima_engine.agent.core.places import shared_knowledge
from anima_engine.agent.core.state import State, on
from anima_engine.agent.features.news import News
from anima_engine.plan.ids import BLOCKED_WAY, RICH_SPOT
from anima_engine.protocol import events


class Discovery(State):
    def read_plan(self) -> None:
        self._game, self._knowledge = self.context.game, self.context.places.knowledge
        veins = (vein for resource in self._game.resources.values() for vein in resource.veins[1:])
        self._rich = {vein.says: next(iter(vein.gives)) for vein in veins}

    @on(signals.Blocked)
    def _blocked(self, signal: signals.Blocked) -> None:
        self.note(BLOCKED_WAY)

    @on(events.OnGround)
    def _on_ground(self, event: events.OnGround) -> None:
        item = self._game.items.get(self._game.identify(event.graphic, event.hue))
        if item and item.blocks:
            self._knowledge.saw(shared_knowledge.FIXTURE, item.id, event.x, event.y, event.z, self.context.now_s())

    @on(events.Named, events.BareName)
    def _named(self, event: events.Named | events.BareName) -> None:
        mobile = self.context.beliefs.mobiles.get(event.serial)
        if mobile and mobile.kind in self._game.vendors:
            self._knowledge.saw(
                shared_knowledge.VENDOR, mobile.kind, mobile.x, mobile.y, mobile.z, self.context.now_s()
            )

    @on(events.Message)
    def _message(self, message: events.Message) -> None:
        if message.number in self._rich:
            self.note(RICH_SPOT, self._rich[message.number])
            self.context[News].witness("find", self._rich[message.number])

    def note(self, kind: str, what: str = "") -> None:
        me = self.context.me
        self._knowledge.noticed(kind, what, me.x, me.y, me.z, self.context.now_s())
