"""One try at an interaction."""

from dataclasses import dataclass

from anima_engine.game.interactions import Interaction
from anima_engine.protocol.commands import TargetTile
from anima_simulator.world.core.entities import Entity, ItemStack, Player


@dataclass
class Attempt:
    interaction: Interaction
    player: Player
    tool: ItemStack | None = None
    target: Entity | TargetTile | None = None
    first: Entity | None = None  # where there are two targets

    @property
    def pile(self) -> ItemStack | None:
        """The one that was clicked, if it is what gets used up."""
        clicked = (each for each in (self.target, self.tool) if isinstance(each, ItemStack))
        return next((each for each in clicked if list(self.interaction.consumes) == [each.kind.id]), None)

    @property
    def subject(self) -> Entity | TargetTile | None:
        return self.target or self.tool
