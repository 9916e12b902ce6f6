"""What a character makes of its own death: it warns the others, fears the spot, and goes back for its corpse."""

from anima_engine.agent.core import signals
from anima_engine.agent.core.clock import Clock
from anima_engine.agent.core.state import State, for_good, for_the_connection, for_the_run, on
from anima_engine.agent.core.temperament import temperament
from anima_engine.agent.core.verbs import MOVES, Coroutine, Failed, Run, verb
from anima_engine.agent.features.discovery import Discovery
from anima_engine.agent.features.news import News
from anima_engine.journal import records
from anima_engine.navigation.pathfinding import Goal
from anima_engine.plan.ids import DANGER
from anima_engine.protocol import events

_fear_s = temperament("fear_after_death", 7_200)


class Death(State):
    is_a_ghost: bool | None = for_good(None, "ghost")  # None until it is known
    spot: tuple[int, int, int] | None = for_good(None, "died_at")
    _was_placed_as_a_ghost: bool = for_the_run(False)
    _has_arrived: bool = for_the_connection(False)

    @on(signals.Restored)
    def _restored(self, signal: signals.Restored) -> None:
        self._was_placed_as_a_ghost = bool(self.is_a_ghost)

    @on(events.Placed)
    def _placed(self, placed: events.Placed) -> None:
        is_dead = self.context.me.dead
        if is_dead and not self._was_placed_as_a_ghost:  # the first news: a young player's ghost is moved at once
            self.spot = placed.x, placed.y, placed.z
        self._was_placed_as_a_ghost = is_dead

    @on(signals.Arrived)
    def _arrived(self, signal: signals.Arrived) -> None:
        """One who died while logged out cannot say where, so it warns nobody."""
        if self.is_a_ghost is None:
            self.is_a_ghost = self.context.me.dead
        self._take_note()
        self._has_arrived = True

    @on(signals.DiedOrRose)
    def _changed(self, signal: signals.DiedOrRose) -> None:
        self.context[Clock].set_alarm(self._take_note_if_there, self.context.now_ms)

    def _take_note_if_there(self) -> None:
        context, me = self.context, self.context.me
        if not self._has_arrived:
            return
        if me.dead and not self.is_a_ghost:
            context[Discovery].note(DANGER)
            context[News].witness("death")
            context.places.fears.add(me.x, me.y, int(1000 * _fear_s(context)))
        self._take_note()

    def _take_note(self) -> None:
        me = self.context.me
        if me.dead != self.is_a_ghost:
            self.is_a_ghost = me.dead
            self.context.record(records.Died if me.dead else records.Resurrected, at=[me.x, me.y])


@verb("recover my corpse", MOVES)
def recover_corpse(run: Run) -> Coroutine:
    """Goes to where the character last died, and takes back what is on its corpse."""
    rules, spot = run.game.fighting, run.context[Death].spot
    if rules is None or spot is None:
        raise Failed("not_found")
    yield from run.walk(Goal.near(*spot[:2], 1), running=True)
    here = (each for each in run.beliefs.on_ground.values() if (each.x, each.y) == spot[:2])
    corpse = next((each for each in here if each.kind == rules.corpse and each.amount in rules.human_bodies), None)
    if corpse is None:
        raise Failed("not_found")
    yield from run.client.use(corpse)
    yield from run.client.sleep_until(run.context.now_ms + run.client.pace_ms)
