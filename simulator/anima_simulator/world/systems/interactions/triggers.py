"""From a double-click or a skill, through the cursor, to the interaction that is meant."""

from functools import partial

from anima_engine.game.effects import PROVOKED
from anima_engine.game.interactions import ANIMAL, ANYONE, ANYTHING, MYSELF, PIN, Interaction
from anima_engine.protocol import commands
from anima_engine.protocol.commands import TargetTile
from anima_simulator.world.core.entities import CreatureMobile, Entity, ItemStack, Player, Shopkeeper, Target
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.interactions.attempt import Attempt
from anima_simulator.world.systems.interactions.pipeline import Pipeline
from anima_simulator.world.systems.item_handling import ItemHandling


class Triggers(System):
    def __init__(self, core: Core, item_handling: ItemHandling, pipeline: Pipeline) -> None:
        super().__init__(core)
        self._item_handling, self._pipeline = item_handling, pipeline
        self._by_skill: dict[str, list[Interaction]] = {}
        by_item: dict[str, list[Interaction]] = {}
        for each in (it for it in core.game.interactions.values() if not (it.entry or it.button or it.dropped)):
            for name in [each.use] if each.uses_a_skill else core.game.members.get(each.use, ()):
                (self._by_skill if each.uses_a_skill else by_item).setdefault(name, []).append(each)
        for item, options in by_item.items():
            item_handling.on_use(item, partial(self.start, options))
        item_handling.used_a_being.connect(self._use_a_vendor)
        for craft in core.game.crafts.values():
            item_handling.on_use(craft.tool, partial(pipeline.menus.show, craft))

    def _use_a_vendor(self, player: Player, serial: int) -> None:
        if isinstance(keeper := player.in_view.get(serial), Shopkeeper) and not player.dead:
            for each in self._game.interactions.values():
                if each.use == keeper.kind.id and not (each.entry or each.uses_a_skill):
                    self._pipeline.begin(Attempt(each, player, target=keeper))
                    return

    def use_skill(self, player: Player, command: commands.UseSkill) -> None:
        options = self._by_skill.get(skill := self._game.skill_by_number.get(command.number, ""))
        if not options:
            self._prompts.has_no_model.emit(player, f"using the skill `{skill}`")
        if not options or player.dead:
            return
        instruments = options[0].instrument
        if self._pipeline.must_wait(options[0], player) or player.casting:
            self._pipeline.say(Attempt(options[0], player), "too_soon")
        elif instruments and not (player.instrument and self._items.is_with(player, player.instrument)):
            prompt = options[0].messages.get("which_instrument", "")
            self._prompts.ask_for_thing(player, prompt, partial(self._take_up, options, instruments, player))
        else:
            self.start(options, player)

    def _take_up(self, options: list[Interaction], instruments: str, player: Player, serial: int) -> None:
        for pile in self._items.carried(player, instruments):
            if pile.serial == serial:
                player.instrument = pile
                self.start(options, player)

    def applies(self, interaction: Interaction, thing: ItemStack | None) -> bool:
        """Whether a thing's properties are as the interaction needs them."""
        needed = interaction.only_if.items()
        return thing is None or all(self._properties.number(thing, name) == value for name, value in needed)

    def start(
        self, options: list[Interaction], player: Player, tool: ItemStack | None = None, first: Entity | None = None
    ) -> None:
        prompt = ""
        for each in [it for it in options if it.on or self.applies(it, tool)] or options:
            if not each.on:
                return self._pipeline.begin(Attempt(each, player, tool))
            prompt = prompt or each.messages.get("prompt", "")
        return self._prompts.ask_for_target(player, prompt, partial(self._aim, options, player, tool, first))

    def _aim(
        self, options: list[Interaction], player: Player, tool: ItemStack | None, first: Entity | None, answer: Target
    ) -> None:
        target = answer if isinstance(answer, TargetTile) else self._items.find(player, answer.serial)
        if (tool and not (tool.fixed or self._items.is_with(player, tool))) or self._is_made_up(answer):
            return
        fitting = self._last_that_fits(options, player, target) if target else None
        if fitting is None:
            self._miss(Attempt(options[0], player, tool, target), answer)
        elif fitting.effects.state == PROVOKED and first is None and isinstance(target, Entity):
            self.start(options, player, tool, target)
        else:
            self._pipeline.begin(Attempt(fitting, player, tool, target, first))

    def _is_made_up(self, answer: Target) -> bool:
        """A static that is not there gets no answer at all."""
        if not isinstance(answer, TargetTile) or not answer.graphic:
            return False
        terrain = self._ground.terrain
        z = answer.z - terrain.shape(answer.graphic).aimed_above
        return (answer.graphic, z) not in terrain.statics(answer.x, answer.y)

    def _last_that_fits(
        self, options: list[Interaction], player: Player, target: Entity | TargetTile
    ) -> Interaction | None:
        for each in reversed(options):
            if self._fits(each, player, target):
                return each
        return None

    def _fits(self, interaction: Interaction, player: Player, target: Entity | TargetTile) -> bool:
        game, on = self._game, interaction.on
        if on == PIN:
            return True
        if isinstance(target, TargetTile):
            if resource := game.resources.get(on):
                land = self._ground.terrain.land(target.x, target.y)[0]
                return resource.in_static(target.graphic) if target.graphic else resource.in_land(land)
            return any(on in game.names_of[each] for each in self._visibility.fixtures_at(target.x, target.y))
        if isinstance(target, ItemStack):
            is_at_hand = on not in interaction.consumes or self._items.is_with(player, target)
            return (on == ANYTHING or on in game.names_of[target.kind.id]) and is_at_hand
        if isinstance(target, Shopkeeper) and on == target.kind.id:
            return True
        is_such_a_creature = isinstance(target, CreatureMobile) and on in (ANIMAL, target.kind.id)
        return on == ANYONE or is_such_a_creature or (on == MYSELF and target is player)

    def _miss(self, attempt: Attempt, answer: Target) -> None:
        player, tool = attempt.player, attempt.tool
        messages = attempt.interaction.messages
        if not isinstance(answer, TargetTile):
            if not (tool and self._item_handling.aimed(player, tool, answer)):
                self._pipeline.say(attempt, "wrong_target")
        elif not self._visibility.can_reach(player, answer.x, answer.y, attempt.interaction.within):
            self._prompts.tell(player, self._game.server.messages["too_far"])
        else:
            is_wrong_land = "wrong_land" in messages and not answer.graphic
            self._pipeline.say(attempt, "wrong_land" if is_wrong_land else "wrong_target")
