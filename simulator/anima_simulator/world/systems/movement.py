"""Steps: their pace, their cost in stamina, and their refusals."""

from typing import TYPE_CHECKING

from anima_engine.base.geometry import OFFSETS, direction_to
from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import STAMINA, Mobile, Player

if TYPE_CHECKING:
    from anima_simulator.world.world import World

_TAKEN = [events.StepTaken(direction) for direction in range(8)]


class Walking:
    def __init__(self, world: "World") -> None:
        self._world, self._rules = world, world.game.movement

    def step(self, player: Player, step: commands.Step) -> None:
        world, rules = self._world, self._rules
        early_ms = player.next_step_ms - rules.credit_ms - world.clock.now_ms
        if early_ms > 0:  # too fast is not refused but held, and all that follows waits behind it
            player.held_back.append(step)
            world.clock.after(early_ms, self._release, player)
            return
        if player.casting or (player.dead and player.menu):
            if "frozen" in rules.messages:
                world.tell(player, rules.messages["frozen"])
            player.send(events.StepRefused(player.x, player.y, player.z, player.facing))
            return
        takes_ms = rules.turn_ms
        if step.direction == player.facing:
            obstacles = world.sight.obstacles_to_ghosts if player.dead else world.sight.obstacles
            z = world.ground.step(player.x, player.y, player.z, step.direction, obstacles)
            if z is None or not self._pay_stamina(player, step.running):
                player.send(events.StepRefused(player.x, player.y, player.z, player.facing))
                return
            player.send(_TAKEN[step.direction])
            player.bank_open = player.in_trance = False
            x, y = player.x, player.y
            world.sight.move(player, x + OFFSETS[step.direction][0], y + OFFSETS[step.direction][1], z)
            if player.dead:
                world.dying.ghost_stepped(player, x, y)
            takes_ms = rules.run_ms if step.running else rules.walk_ms
        else:
            player.facing = step.direction
            player.send(_TAKEN[step.direction])
        player.next_step_ms = max(player.next_step_ms, world.clock.now_ms) + takes_ms

    def _release(self, player: Player) -> None:
        waiting = list(player.held_back)
        player.held_back.clear()
        for command in waiting:
            self._world.handle(player, command)

    def _pay_stamina(self, player: Player, running: bool) -> bool:
        if player.dead:
            return True
        vitals, rules = self._world.vitals, self._rules
        excess = vitals.weight(player) - vitals.max_weight(player) - rules.overweight_allowance
        if excess > 0:
            cost = rules.overweight_cost + excess // rules.stones_per_extra_cost
            vitals.change(player, STAMINA, -cost * (2 if running else 1))
        if not player.pools[STAMINA]:
            self._world.tell(player, rules.messages["too_heavy" if excess > 0 else "too_tired"])
            return False
        player.steps += 1
        if player.steps % rules.steps_per_stamina == 0:
            vitals.change(player, STAMINA, -1)
        return True

    def turn_to(self, player: Player, x: int, y: int) -> None:
        if (x, y) != (player.x, player.y) and (facing := direction_to(x - player.x, y - player.y)) != player.facing:
            player.facing = facing
            player.send(events.Placed(player.body, player.x, player.y, player.z, facing))

    def shuffle(self, mobile: Mobile, direction: int) -> bool:
        """One step by someone who is not a player."""
        world = self._world
        z = world.ground.step(mobile.x, mobile.y, mobile.z, direction, world.sight.obstacles)
        if z is not None:
            mobile.facing = direction
            world.sight.move(mobile, mobile.x + OFFSETS[direction][0], mobile.y + OFFSETS[direction][1], z)
        return z is not None
