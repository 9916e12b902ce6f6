"""What every interaction goes through: refusals, a lock, the wait, a second look, the roll, and what comes of it."""

from collections.abc import Mapping
from functools import partial
from typing import Protocol

from anima_engine.game.effects import HIDDEN
from anima_engine.game.interactions import Interaction
from anima_engine.game.work import Craft, Label
from anima_engine.protocol.commands import TargetTile
from anima_simulator.world.core.entities import HITS, MANA, STAMINA, ItemStack, Player
from anima_simulator.world.core.signals import Signal
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.interactions.attempt import Attempt
from anima_simulator.world.systems.interactions.chances import Chances
from anima_simulator.world.systems.interactions.craft_menus import CraftMenus
from anima_simulator.world.systems.interactions.effects import Effects
from anima_simulator.world.systems.interactions.stocks import Stocks
from anima_simulator.world.systems.movement import Movement

_TAMING_LEEWAY = 4  # tiles by which an animal may stray meanwhile


class Overseer(Protocol):
    """Is told of each of one player's tries that is not refused outright."""

    def began(self, attempt: Attempt) -> None: ...

    def ended(self, attempt: Attempt, outcome: str | None) -> None: ...


class Pipeline(System):
    def __init__(self, core: Core, movement: Movement, stocks: Stocks, chances: Chances, effects: Effects) -> None:
        super().__init__(core)
        self._movement, self._stocks = movement, stocks
        self._chances, self._effects = chances, effects
        self.menus = CraftMenus(core, self.begin)
        self.repeated: Signal[[Attempt]] = Signal()  # its cursor comes back
        self.overseers: dict[int, Overseer] = {}  # by player
        self._under_way: dict[object, Attempt] = {}  # by what each keeps busy

    def say(self, attempt: Attempt, role: str) -> None:
        """A craft answers in its menu, for as long as there is a tool to open it."""
        interaction, player = attempt.interaction, attempt.player
        tool = attempt.tool
        if attempt.unsaid is not None:
            attempt.unsaid.append(role)
            return
        message = interaction.messages.get(role) or self._game.server.messages.get(role)
        craft = interaction.craft or (self._craft_of(tool) if interaction.button and role != "begun" else None)
        if message and craft and tool and tool.amount and role != "too_soon":
            self.menus.show(craft, player, tool, message)
        elif message:
            self._prompts.tell(player, message)

    def _craft_of(self, tool: ItemStack | None) -> Craft | None:
        names = self._game.names_of[tool.kind.id] if tool else ()
        return next((each for each in self._game.crafts.values() if each.tool in names), None)

    def catch_up(self, attempt: Attempt) -> None:
        """Says what has been kept back."""
        unsaid, attempt.unsaid = attempt.unsaid, None
        for role in unsaid or ():
            self.say(attempt, role)

    def must_wait(self, interaction: Interaction, player: Player) -> bool:
        return self._clock.now_ms < player.waits_until_ms.get(interaction.wait_group, 0)

    def shown(self, interaction: Interaction, properties: Mapping[str, int | str]) -> list[Label]:
        """What its menu says. A property's name in curly brackets stands for its value."""
        values = {f"{{{name}}}": self._properties.label(value) for name, value in properties.items()}
        return [values.get(str(each), each) for each in interaction.shows]

    def refusal(self, attempt: Attempt) -> str:
        """The role of the message that says why it cannot begin, if it cannot."""
        interaction, player = attempt.interaction, attempt.player
        if interaction.held and attempt.tool and not attempt.tool.layer:
            return "not_held"
        if player.mount and "mounted" in interaction.messages:
            return "mounted"
        if not self._is_within(attempt, interaction.within):
            return "too_far"
        if refusal := self._effects.refusal(attempt) or self._lack(attempt, "empty"):
            return refusal
        if self.must_wait(interaction, player):
            return "too_soon"
        return "too_weak" if interaction.costs and interaction.costs.lacking(*player.pools) else ""

    def begin(self, attempt: Attempt) -> None:
        interaction, player = attempt.interaction, attempt.player
        if refusal := self.refusal(attempt):
            self.say(attempt, refusal)
        elif interaction.typed_into == "prompt":
            self._prompts.ask_for_text(player, interaction.messages.get("type_it", ""), partial(self._go, attempt))
        elif interaction.confirm:
            self._make_wait(attempt, "done")  # an offer that is turned down has still been made
            texts = self.shown(interaction, self._effects.on_items.draw_up(attempt))
            self._prompts.show_menu(player, [(interaction.confirm, 1, partial(self._go, attempt))], texts)
        else:
            self._go(attempt)

    def _go(self, attempt: Attempt) -> None:
        interaction, player = attempt.interaction, attempt.player
        target = attempt.target
        # A new treatment takes the place of the last.
        if (lock := _lock(attempt)) in self._under_way and not interaction.effects.health_by_skill:
            return self.say(attempt, "" if interaction.resource else "too_soon")
        self._under_way[lock] = attempt
        if attempt.unsaid is None:
            self.say(attempt, "begun")
        if overseer := self.overseers.get(player.serial):
            overseer.began(attempt)
        self._pay(attempt)
        for creature in attempt.creatures:
            self._effects.stir(creature)
        if interaction.resource and target:
            self._movement.turn_to(player, target.x, target.y)
            self._visibility.animate(player)
        takes_ms = attempt.takes_ms
        return self._clock.after(takes_ms, self._finish, attempt) if takes_ms else self._finish(attempt)

    def _pay(self, attempt: Attempt) -> None:
        """What goes into an effect is used up at the start. Other work keeps its materials until the end."""
        if not attempt.interaction.craft:
            self._tire(attempt)
        if attempt.interaction.effects:
            self._consume(attempt, self._lots(attempt), "used")

    def _tire(self, attempt: Attempt) -> None:
        if costs := attempt.interaction.costs:
            for pool, points in ((HITS, costs.health), (STAMINA, costs.stamina), (MANA, costs.mana)):
                if points:
                    self._vitals.change(attempt.player, pool, -points)

    def _make_wait(self, attempt: Attempt, outcome: str) -> None:
        if waits_ms := attempt.interaction.waits_ms:
            after_success, after_failure = waits_ms
            wait_ms = after_failure if outcome == "missed" else after_success
            attempt.player.waits_until_ms[attempt.interaction.wait_group] = self._clock.now_ms + wait_ms

    def _is_within(self, attempt: Attempt, reach: int) -> bool:
        target = attempt.target
        if target is None or (isinstance(target, ItemStack) and target.holder):
            return True
        return self._visibility.can_reach(attempt.player, target.x, target.y, reach)

    def _lack(self, attempt: Attempt, when_bare: str) -> str:
        interaction, player = attempt.interaction, attempt.player
        if interaction.skill and self._skills.value(player, interaction.skill) < interaction.needs_skill:
            return "too_hard"
        for station in interaction.near:
            if not self._visibility.is_beside(player, station, interaction.within):
                return "no_station"
        if not self._lots(attempt) or (interaction.carrying and not self._items.count(player, interaction.carrying)):
            return "short"
        return when_bare if self._stocks.is_bare(attempt) else ""

    def _lots(self, attempt: Attempt) -> int:
        """How many times over it can be done in this one try."""
        interaction = attempt.interaction
        if not interaction.consumes:
            return 1
        pile = attempt.pile if interaction.batch else None
        held = (
            (pile.amount if pile else self._items.count(attempt.player, item)) // needed
            for item, needed in interaction.consumes.items()
        )
        lots = min(held)
        return lots if interaction.batch else min(lots, 1)

    def _finish(self, attempt: Attempt) -> None:
        outcome = self._see_through(attempt)
        if overseer := self.overseers.get(attempt.player.serial):
            overseer.ended(attempt, outcome)

    def _see_through(self, attempt: Attempt) -> str | None:
        """The role of how it went. None if it never came to the roll."""
        interaction, player = attempt.interaction, attempt.player
        tool = attempt.tool
        if self._under_way.get(lock := _lock(attempt)) is not attempt:
            return None
        del self._under_way[lock]
        if player.dead or (interaction.wears and tool and not self._items.is_with(player, tool)):
            return None
        reach = interaction.within + _TAMING_LEEWAY if interaction.tames else interaction.within
        if "moved_away" in interaction.messages and not self._is_within(attempt, reach):
            self.say(attempt, "moved_away")
            return None
        if not interaction.effects and (lack := self._lack(attempt, "emptied" if interaction.resource else "empty")):
            self.say(attempt, lack)
            return None
        rolled = self._roll(attempt)
        outcome = "missed" if rolled == "done" and not self._effects.apply(attempt) else rolled
        self._make_wait(attempt, outcome)
        if outcome == "missed":
            self._suffer_the_miss(attempt)
        wears = interaction.wears and (outcome != "missed" or interaction.craft)
        if wears and tool and self._items.wear_out(player, tool):
            self.say(attempt, "tool_broke")
        self.say(attempt, outcome)
        if not interaction.resource:
            self._settle(attempt, rolled)
        if interaction.repeats and outcome == "done" and self._effects.refusal(attempt) != "pointless":
            self.repeated.emit(attempt)
        has_harvested = interaction.resource and outcome != "missed"
        if has_harvested or interaction.consumes or interaction.gives or interaction.tames:
            self._vitals.send_status(player)  # it tells of weight and of followers
        return outcome

    def _suffer_the_miss(self, attempt: Attempt) -> None:
        interaction, player = attempt.interaction, attempt.player
        if interaction.breaks and attempt.tool and attempt.tool.amount and player.rng.chance(interaction.breaks):
            self._items.destroy(player, attempt.tool, 1, "worn out")
        if interaction.effects.state == HIDDEN:
            player.reveal()

    def _roll(self, attempt: Attempt) -> str:
        interaction, player = attempt.interaction, attempt.player
        if interaction.resource and isinstance(attempt.target, TargetTile):
            return self._stocks.harvest(interaction.resource, player, attempt.target)
        if interaction.craft:
            return self._chances.roll_for_craft(attempt, interaction.craft, self._lots(attempt))
        return self._chances.roll(attempt)

    def _settle(self, attempt: Attempt, outcome: str) -> None:
        interaction, player = attempt.interaction, attempt.player
        items, pile = self._items, attempt.pile
        if outcome not in ("done", "exceptional"):
            if pile and interaction.halves_to and pile.amount > 1:
                items.destroy(player, pile, pile.amount - pile.amount // 2, "spoilt")
            elif pile and interaction.halves_to:
                items.turn_into(player, pile, interaction.halves_to, "spoilt")
            elif not interaction.effects:
                self._consume(attempt, 1, "spoilt")
            return None
        if interaction.craft:  # only a success costs anything
            self._tire(attempt)
        cause = "used" if interaction.effects else "crafted" if interaction.craft else "refined"
        if not interaction.effects:
            self._consume(attempt, self._lots(attempt), cause)
        self._stocks.use_up(attempt)
        crop = attempt.subject if interaction.picks else None
        if isinstance(crop, ItemStack) and crop.holder is None:
            return items.pick(crop, interaction.gives, interaction.again_after_ms)
        for item, amount in interaction.gives.items():
            items.give(player, item, amount * attempt.lots, cause, exceptional=outcome == "exceptional")
        return None

    def _consume(self, attempt: Attempt, lots: int, cause: str) -> None:
        """A pitcher is not used up, but emptied a little."""
        items, player = self._items, attempt.player
        for name, needed in attempt.interaction.consumes.items():
            if not (name in self._game.items and self._game.items[name].leaves):
                items.consume(player, name, needed * lots, cause, first=attempt.pile)
                continue
            for _ in range(needed * lots):
                for vessel in items.carried(player, name)[:1]:
                    items.wear_out(player, vessel)
        attempt.lots = lots


def _lock(attempt: Attempt) -> object:
    interaction, target = attempt.interaction, attempt.target
    if interaction.resource and attempt.tool:
        return attempt.tool.serial
    if isinstance(target, ItemStack) and target.fixed:
        return target.serial
    return attempt.player.serial, interaction.effects.state, *interaction.effects.by_name
