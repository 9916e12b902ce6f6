"""What a character makes of its own death: it warns the others, fears the spot, and remembers where its corpse lies."""

from anima_engine.agent.core import signals
from anima_engine.agent.core.state import State, for_good, for_the_connection, for_the_run, on
from anima_engine.agent.core.temperament import temperament
from anima_engine.agent.features.discovery.state import Discovery
from anima_engine.agent.features.news.state import News
from anima_engine.journal import records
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
        self.context.set_alarm(self._take_note_if_there, self.context.now_ms)

    def _take_note_if_there(self) -> None:
        context, me = self.context, self.context.me
        if not self._has_arrived:
            return
        if me.dead and not self.is_a_ghost:
            context[Discovery].note(DANGER)
            context[News].witness("death")
            context.places.fear(me.x, me.y, context.now_ms, int(1000 * _fear_s(context)))
        self._take_note()

    def _take_note(self) -> None:
        me = self.context.me
        if me.dead != self.is_a_ghost:
            self.is_a_ghost = me.dead
            self.context.record(records.Died if me.dead else records.Resurrected, at=[me.x, me.y])
