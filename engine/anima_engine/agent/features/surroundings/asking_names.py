"""Asks the server who each newcomer is: a vendor, a player, or one of the character's own animals."""

from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.state import State, on
from anima_engine.protocol import commands, events


class NameAsker(State):
    def read_plan(self) -> None:
        self._taming = [each.skill for each in self.context.game.interactions.values() if each.tames]

    @on(events.MobileSeen)
    def _ask_name(self, seen: events.MobileSeen) -> None:
        mobile = self.context.beliefs.mobiles.get(seen.serial)
        if mobile and mobile.kind and not mobile.name and self._may_be_a_pet(mobile.kind):
            mobile.name = mobile.kind.replace("_", " ")
            self.context[PacedClient].outbox.append(commands.AskStatus(seen.serial))
        elif mobile and not mobile.name and not mobile.kind:
            registry = self.context.registry
            mobile.name = registry.names_by_serial.get(seen.serial, "") if registry else ""
            if not mobile.name:
                self.context[PacedClient].outbox.append(commands.AskName(seen.serial))

    @on(events.Named)
    def _check_the_title(self, named: events.Named) -> None:
        mobile = self.context.beliefs.mobiles.get(named.serial)
        if mobile and not mobile.kind and self.context.game.vendor_titled(named.name):
            self.context[PacedClient].outbox.append(commands.AskBareName(named.serial))

    def _may_be_a_pet(self, kind: str) -> bool:
        creature = self.context.game.creatures.get(kind)
        if creature is None or creature.tamed_from is None:
            return False
        return bool(creature.saddles or creature.carries or any(self.context.skill[each] for each in self._taming))
