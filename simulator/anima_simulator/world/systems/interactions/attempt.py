"""One try at an interaction."""

from dataclasses import dataclass

from anima_engine.game import combat_math
from anima_engine.game.interactions import PIN, Interaction
from anima_engine.protocol.commands import TargetTile
from anima_simulator.world.core.entities import DEXTERITY, CreatureMobile, Entity, ItemStack, Mobile, Player


@dataclass(slots=True)
class Attempt:
    interaction: Interaction
    player: Player
    tool: ItemStack | None = None
    target: Entity | TargetTile | None = None
    first: Entity | None = None  # where there are two targets
    lots: int = 1  # how many times over its goods have been used up
    skills: tuple[float, ...] = ()  # its skill and its helper skill, before this try taught anything
    unsaid: list[str] | None = None  # the roles of its messages, where those are being kept back
    offer: dict[str, int | str] | None = None  # the properties of what it will give

    @property
    def thing(self) -> ItemStack | None:
        """The item whose properties it reads and sets."""
        return self.target if isinstance(self.target, ItemStack) and self.interaction.on != PIN else self.tool

    @property
    def pile(self) -> ItemStack | None:
        """The one that was clicked, if it is what gets used up."""
        consumes = self.interaction.consumes
        for clicked in (self.target, self.tool) if len(consumes) == 1 else ():
            if isinstance(clicked, ItemStack) and clicked.kind.id in consumes:
                return clicked
        return None

    @property
    def subject(self) -> Entity | TargetTile | None:
        return self.target or self.tool

    @property
    def patient(self) -> Mobile:
        """Whom its effects fall on."""
        return self.target if isinstance(self.target, Mobile) else self.player

    @property
    def creatures(self) -> list[CreatureMobile]:
        return [each for each in (self.first, self.target) if isinstance(each, CreatureMobile)]

    @property
    def takes_ms(self) -> int:
        interaction, is_on_another = self.interaction, self.patient is not self.player
        pace = (interaction.pace_on_others if is_on_another else None) or interaction.pace
        return pace.takes_ms(self.player.stats[DEXTERITY]) if pace else interaction.takes_ms

    @property
    def tune_bounds(self) -> tuple[float, float]:
        """The skill that it takes to sway its creatures."""
        difficulties = [each.kind.difficulty or 0 for each in self.creatures]
        return combat_math.tune_bounds(self.interaction.easier_by, sum(difficulties) / len(difficulties))
