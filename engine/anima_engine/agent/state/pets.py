"""The character's animals."""

from anima_engine.agent.state.beliefs import Beliefs
from anima_engine.agent.state.entities import Thing
from anima_engine.protocol import events


class Pets:
    def __init__(self, beliefs: Beliefs) -> None:
        self._beliefs = beliefs
        self.serials: set[int] = set()
        self.are_staying = False
        beliefs.subscribe(events.Pet, lambda pet: self.serials.add(pet.serial))
        beliefs.subscribe(events.Died, lambda died: self.serials.discard(died.serial))

    @property
    def in_sight(self) -> list[Thing]:
        mobiles = self._beliefs.mobiles
        return [mobiles[serial] for serial in sorted(self.serials) if serial in mobiles]

    @property
    def is_riding(self) -> bool:
        return any(each.layer == events.MOUNT_LAYER for each in self._beliefs.inventory.wearing())
