"""Steps: their pace, their cost in stamina, and their refusals."""

from collections.abc import Callable
from typing import NamedTuple

from anima_engine.base.geometry import OFFSETS, direction_to
from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import STAMINA, Mobile, Player
from anima_simulator.world.core.signals import Signal
from anima_simulator.world.core.system import Core, System

_TAKEN = [events.StepTaken(direction) for direction in range(8)]


class _Striding(NamedTuple):
    stride: commands.Stride
    start: tuple[int, int]
    began_ms: int


class Movement(System):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._rules, self._faster = core.game.movement, core.game.animals.faster if core.game.animals else 1
        self.stepped: Signal[[Player]] = Signal()
        self._lag_ms = core.game.server.lag_ms
        self._striding: dict[int, _Striding] = {}
        self._on_the_road: dict[int, object] = {}
        self.sets_something_off: Callable[[int, int], bool] = lambda x, y: False
        self.ghost_stepped: Signal[[Player, int, int]] = Signal()  # with where it came from
        self.command_released: Signal[[Player, commands.Command]] = Signal()  # after waiting behind a step

    def step(self, player: Player, step: commands.Step) -> None:
        rules = self._rules
        early_ms = player.next_step_ms - rules.credit_ms - self._clock.now_ms
        if early_ms > 0:  # too fast is not refused but held, and all that follows waits behind it
            player.held_back.append(step)
            self._clock.after(early_ms, self._release, player)
            return
        if player.casting or (player.dead and player.menu):
            if "frozen" in rules.messages:
                self._prompts.tell(player, rules.messages["frozen"])
            player.send(events.StepRefused(player.x, player.y, player.z, player.facing))
            return
        takes_ms: int = rules.turn_ms
        if step.direction == player.facing:
            obstacles = self._visibility.obstacles_to_ghosts if player.dead else self._visibility.obstacles
            z = self._ground.step(player.x, player.y, player.z, step.direction, obstacles)
            if z is None or not self._pay_stamina(player, step.running):
                player.send(events.StepRefused(player.x, player.y, player.z, player.facing))
                return
            player.send(_TAKEN[step.direction])
            player.bank_open = False
            player.stir()
            x, y = player.x, player.y
            self._visibility.move(player, x + OFFSETS[step.direction][0], y + OFFSETS[step.direction][1], z)
            if player.dead:
                self.ghost_stepped.emit(player, x, y)
            self.stepped.emit(player)
            takes_ms = (rules.run_ms if step.running else rules.walk_ms) // (self._faster if player.mount else 1)
        else:
            player.facing = step.direction
            player.send(_TAKEN[step.direction])
        player.next_step_ms = max(player.next_step_ms, self._clock.now_ms) + takes_ms

    def stride(self, player: Player, stride: commands.Stride) -> None:
        player.bank_open = False
        player.stir()
        self._begin(player, _Striding(stride, (player.x, player.y), self._clock.now_ms))

    def halt(self, player: Player, halt: commands.Halt) -> None:
        if striding := self._striding.get(player.serial):
            (directions, running), spent_ms = striding.stride, self._clock.now_ms - striding.began_ms
            for steps in range(1, len(directions)):
                if self._rules.stride_ms(player.facing, directions[:steps], running) > spent_ms:
                    self._begin(player, striding._replace(stride=commands.Stride(directions[:steps], running)))
                    return

    def _begin(self, player: Player, striding: _Striding) -> None:
        """It is settled in one go, as its last step is due."""
        self._striding[player.serial] = striding
        due_ms = striding.began_ms + self._rules.stride_ms(player.facing, *striding.stride) - self._lag_ms
        self._clock.after(max(due_ms - self._clock.now_ms, 0), self._arrive, player, striding)

    def _arrive(self, player: Player, striding: _Striding) -> None:
        if self._striding.get(player.serial) is not striding:  # it was cut short
            return
        stride, start, _ = self._striding.pop(player.serial)
        (x, y), z = start, player.z
        facing = player.facing
        if not player.online:
            return
        if player.dead or player.casting or (player.x, player.y) != start:
            player.send(events.Halted())
            return
        is_laden = self._vitals.weight(player) > self._vitals.max_weight(player) + self._rules.overweight_allowance
        steps = 0
        for direction in () if is_laden else stride.directions:
            landing = self._ground.step(x, y, z, direction, self._visibility.obstacles)
            if landing is None or not player.pools[STAMINA]:
                break
            x, y = x + OFFSETS[direction][0], y + OFFSETS[direction][1]
            z, facing = landing, direction
            steps += 1
            if not self._is_coarse:
                self._tire(player)
            if self.sets_something_off(x, y):
                break
        player.facing = facing
        player.send(events.Strode(x, y, z, facing))
        if self._is_coarse:
            self._tire_by(player, steps, self._clock.now_ms - striding.began_ms + self._lag_ms)
        if steps:  # though it may end where it began
            self._visibility.move(player, x, y, z)
            self.stepped.emit(player)

    def carry(self, player: Player, to: tuple[int, int, int], facing: int, steps: int, takes_ms: int) -> None:
        """A whole journey, in a fast run. Nobody sees it while it is on the road."""
        player.bank_open = False
        player.stir()
        self._visibility.remove(player)
        self._on_the_road[player.serial] = ticket = object()
        self._clock.after(
            max(takes_ms - self._lag_ms, 0), self._set_down, player, ticket, (*to, facing), steps, takes_ms
        )

    def _set_down(
        self, player: Player, ticket: object, at: tuple[int, int, int, int], steps: int, took_ms: int
    ) -> None:
        if self._on_the_road.get(player.serial) is not ticket or not player.online or self._visibility.holds(player):
            return
        player.x, player.y, player.z, player.facing = at
        player.send(events.Strode(*at))
        self._visibility.add(player)
        self._tire_by(player, steps, took_ms)

    def _tire_by(self, player: Player, steps: int, took_ms: int) -> None:
        """Less what has come back on the way."""
        lost = steps / self._rules.steps_per_stamina - self._game.character.regeneration[STAMINA] * took_ms / 1000
        if lost >= 1:
            self._vitals.change(player, STAMINA, -int(lost))

    def _release(self, player: Player) -> None:
        waiting = list(player.held_back)
        player.held_back.clear()
        for command in waiting:
            self.command_released.emit(player, command)

    def _pay_stamina(self, player: Player, running: bool) -> bool:
        if player.dead:
            return True
        vitals, rules = self._vitals, self._rules
        excess = vitals.weight(player) - vitals.max_weight(player) - rules.overweight_allowance
        if excess > 0:
            cost = rules.overweight_cost + excess // rules.stones_per_extra_cost
            vitals.change(player, STAMINA, -cost * (2 if running else 1))
        if not player.pools[STAMINA]:
            self._prompts.tell(player, rules.messages["too_heavy" if excess > 0 else "too_tired"])
            return False
        self._tire(player)
        return True

    def _tire(self, player: Player) -> None:
        player.steps += 1
        if player.steps % self._rules.steps_per_stamina == 0:
            self._vitals.change(player, STAMINA, -1)

    def turn_to(self, player: Player, x: int, y: int) -> None:
        if (x, y) != (player.x, player.y) and (facing := direction_to(x - player.x, y - player.y)) != player.facing:
            player.facing = facing
            player.send(events.Placed(player.body, player.x, player.y, player.z, facing))

    def drift_npc(self, mobile: Mobile, direction: int, steps: int) -> None:
        """In a straight line, as far as that is clear."""
        x, y = mobile.x, mobile.y
        z = mobile.z
        for _ in range(steps):
            if (landing := self._ground.step(x, y, z, direction, self._visibility.obstacles)) is None:
                break
            x, y = x + OFFSETS[direction][0], y + OFFSETS[direction][1]
            z = landing
        self._visibility.drift(mobile, x, y, z)

    def step_npc(self, mobile: Mobile, direction: int) -> bool:
        """One step by someone who is not a player."""
        z = self._ground.step(mobile.x, mobile.y, mobile.z, direction, self._visibility.obstacles)
        if z is not None:
            mobile.facing = direction
            self._visibility.move(mobile, mobile.x + OFFSETS[direction][0], mobile.y + OFFSETS[direction][1], z)
        return z is not None
