"""The effects that work with an item's own properties: repairs, orders, a map's pin, and setting one outright."""

from collections.abc import Callable
from typing import Any

from anima_engine.base.geometry import facet_at
from anima_engine.game.effects import DURABILITY, FULL_DURABILITY, MADE, ORDERED, PIECE, Order, Repair, Reward
from anima_engine.game.interactions import PIN
from anima_engine.protocol import events
from anima_simulator.world.core.entities import ItemStack
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.banking import Banking
from anima_simulator.world.systems.interactions.attempt import Attempt

_WEAKENS_PERCENT = 40  # and one more for each point that is missing, less one for ten of skill
_HARDEST, _EASIEST = 100, -25  # the skill for an even chance at what is worn out, and at what is as new
_SPREAD = 25
_NEAR_THE_PIN = 1
_DEMAND = "needs_"  # before a property of the pieces, it makes one of the deed


class ItemEffects(System):
    def __init__(self, core: Core, banking: Banking) -> None:
        super().__init__(core)
        self._banking = banking
        self.handlers: dict[str, Callable[[Attempt, Any], bool]] = {
            "sets": self._set,
            "inscribes": self._inscribe,
            "shows_pin": self._show_pin,
            "repair": self._repair,
            "order": self._give_order,
            "adds_to_order": self._add_to_order,
            "pays_for_order": self._pay_for_order,
        }

    def refusal(self, attempt: Attempt) -> str:
        interaction, thing = attempt.interaction, attempt.thing
        effects, number = interaction.effects, self._properties.number
        if effects.order:
            return "" if self._within_skill(attempt, effects.order) else "too_hard"
        if thing is None:
            return ""
        if "guarded" in interaction.messages and any(each in self._living for each in thing.guardians):
            return "guarded"
        if any(number(thing, name) != value for name, value in interaction.only_if.items()):
            return "pointless"
        if effects.shows_pin or interaction.on == PIN:
            return self._refusal_at_the_pin(attempt, thing)
        if effects.repair:
            return self._refusal_to_repair(attempt, thing, effects.repair)
        if effects.adds_to_order and attempt.tool:
            return self._refusal_to_add(attempt, attempt.tool, thing)
        if effects.pays_for_order:
            return "" if 0 < number(thing, ORDERED) <= number(thing, MADE) else "short"
        return ""

    def _spot(self, map: ItemStack) -> tuple[int, int]:
        return self._properties.number(map, "x"), self._properties.number(map, "y")

    def _refusal_at_the_pin(self, attempt: Attempt, map: ItemStack) -> str:
        (x, y), target = self._spot(map), attempt.target
        if not (x or y):
            self._prompts.has_no_model.emit(attempt.player, f"a `{map.kind.id}` that lacks the properties `x` and `y`")
            return "wrong_target"
        if target is None:
            return ""
        if max(abs(target.x - x), abs(target.y - y)) > _NEAR_THE_PIN:
            return "empty"
        return "" if attempt.player.distance(x, y) else "in_the_way"

    def _refusal_to_repair(self, attempt: Attempt, piece: ItemStack, repair: Repair) -> str:
        game, full = self._game, self._properties.number(piece, FULL_DURABILITY)
        skills = {game.crafts[each.craft].skill for each in game.recipes.values() if each.makes == piece.kind.id}
        if not (full and attempt.interaction.skill in skills and self._items.is_with(attempt.player, piece)):
            return "wrong_target"
        if self._properties.number(piece, DURABILITY) >= full:
            return "pointless"
        return "not_good_enough" if full <= repair.weakens_by else ""

    def _refusal_to_add(self, attempt: Attempt, deed: ItemStack, piece: ItemStack) -> str:
        order, number = self._properties.of(deed), self._properties.number
        if number(deed, MADE) >= number(deed, ORDERED):
            return "pointless"
        if piece.kind.id != order.get(PIECE) or piece.outermost() is not attempt.player.pack:
            return "wrong_target"
        demands = (each for each in order if each.startswith(_DEMAND))
        is_fit = all(number(piece, each.removeprefix(_DEMAND)) >= number(deed, each) for each in demands)
        return "" if is_fit else "not_good_enough"

    def _set(self, attempt: Attempt, values: dict[str, int]) -> bool:
        if attempt.thing:
            self._properties.of(attempt.thing).update(values)
        return attempt.thing is not None

    def _inscribe(self, attempt: Attempt, name: str) -> bool:
        if attempt.thing:
            self._properties.of(attempt.thing)[name] = attempt.player.typed
        return attempt.thing is not None

    def _show_pin(self, attempt: Attempt, _: bool) -> bool:
        if map := attempt.thing:
            x, y = self._spot(map)
            attempt.player.send(events.Pin(map.serial, x, y, facet_at(x, self._game.server.facet)))
        return map is not None

    def _repair(self, attempt: Attempt, repair: Repair) -> bool:
        """Even a try that fails may weaken the piece for good."""
        player, piece = attempt.player, attempt.thing
        if piece is None:
            return False
        now, full = (self._properties.number(piece, each) for each in (DURABILITY, FULL_DURABILITY))
        if player.rng.chance((_WEAKENS_PERCENT + full - now - attempt.skills[0] // 10) / 100):
            now, full = max(now - repair.weakens_by, 0), full - repair.weakens_by
        even = _EASIEST + (_HARDEST - _EASIEST) * (full - now) / max(full, 1)
        is_mended = self._skills.check(player, attempt.interaction.skill, (even - _SPREAD, even + _SPREAD))
        self._properties.of(piece).update({DURABILITY: full if is_mended else now, FULL_DURABILITY: full})
        return is_mended

    def _within_skill(self, attempt: Attempt, order: Order) -> list[str]:
        game, skill = self._game, self._skills.value(attempt.player, attempt.interaction.skill)
        recipes = (game.recipes[id] for id in order.recipes if id in game.recipes)
        return [each.makes for each in recipes if game.craft_chance(each, skill) > 0]

    def draw_up(self, attempt: Attempt) -> dict[str, int | str]:
        """The properties of the deed that a try will give, if it gives one. They are shown before it is accepted."""
        order, rng = attempt.interaction.effects.order, attempt.player.rng
        if order and not attempt.offer:
            attempt.offer = {PIECE: rng.pick(self._within_skill(attempt, order)), ORDERED: rng.pick(order.amounts)}
            attempt.offer[MADE], skill = 0, self._skills.value(attempt.player, attempt.interaction.skill)
            for name, demand in (order.demands or {}).items():
                if skill >= demand.from_skill and rng.chance(demand.chance):
                    attempt.offer[_DEMAND + name] = 1
        return attempt.offer or {}

    def _give_order(self, attempt: Attempt, order: Order) -> bool:
        deed = self._items.create(order.deed, 1, "found")
        self._properties.of(deed).update(self.draw_up(attempt))
        self._items.hand_over(attempt.player, deed)
        return True

    def _add_to_order(self, attempt: Attempt, _: bool) -> bool:
        deed, piece = attempt.tool, attempt.target
        number = self._properties.number
        if not (deed and isinstance(piece, ItemStack)):
            return False
        added = min(piece.amount, number(deed, ORDERED) - number(deed, MADE))
        self._properties.of(deed)[MADE] = number(deed, MADE) + added
        self._items.destroy(attempt.player, piece, added, "used")
        self._vitals.send_status(attempt.player)
        return True

    def _pay_for_order(self, attempt: Attempt, reward: Reward) -> bool:
        if (deed := attempt.tool) is None:
            return False
        piece = str(self._properties.of(deed).get(PIECE))
        prices = [each.sells[piece].price for each in self._game.vendors.values() if piece in each.sells]
        each = min(prices) * reward.share_of_price if prices and reward.share_of_price else reward.each
        gold = int(each * self._properties.number(deed, ORDERED))
        self._banking.charge(attempt.player, -gold, "found")
        self._prompts.tell(attempt.player, self._game.banking.messages["deposited"], f"{gold:,}")
        return True
