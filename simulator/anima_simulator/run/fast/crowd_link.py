"""The network of a population's member in a fast run. It is told of its fellows as it wakes, not as they move."""

from anima_engine.agent.agent import Agent
from anima_engine.base.digest import Digest
from anima_engine.base.glancing import between_glances_ms
from anima_engine.protocol import events
from anima_simulator.run.fast.link import FastLink
from anima_simulator.world import World
from anima_simulator.world.core.entities import Player

_ARRIVALS = frozenset((events.Entered, events.OnFacet, events.Placed, events.Strode))
_CALLS = frozenset((events.Invited, events.TradeOffered, events.Party))
_LATELY_MS = 8_000  # one who has swung a tool since then is seen to be at work


class CrowdLink(FastLink):
    def __init__(self, seat: int, agent: Agent, world: World, player: Player, digest: Digest, every_tick: bool) -> None:
        super().__init__(seat, agent, world, player, digest, every_tick)
        self._beliefs = agent.context.beliefs
        self._fellows: dict[int, Player] = {}  # in sight at the last glance
        self._glanced_ms = self._next_glance_ms = 0
        self._glanced_from = 0, 0

    def _arrivals(self, now_ms: int) -> list[events.Event]:
        arrived, player = super()._arrivals(now_ms), self._player
        is_due, place = now_ms >= self._next_glance_ms, 0
        for count, event in enumerate(arrived, 1):
            if type(event) in _ARRIVALS:  # sights make sense only to one who knows where it stands
                place = count
                is_due = is_due or type(event) is events.Entered or player.distance(*self._glanced_from) > 4
            elif type(event) in _CALLS or (type(event) is events.Speech and self._is_unseen(event.speaker)):
                is_due = True
        if is_due and self._world.visibility.holds(player):
            arrived[place:place] = self._glance(now_ms)
        return arrived

    def _is_unseen(self, serial: int) -> bool:
        return serial not in self._beliefs.mobiles and serial not in (self._player.serial, events.SYSTEM)

    def _glance(self, now_ms: int) -> list[events.Event]:
        """Whatever is not as the character believes it to be."""
        player, believed = self._player, self._beliefs.mobiles
        fellows = self._world.visibility.look_for_players(player)
        sights: list[events.Event] = [events.Gone(serial) for serial in self._fellows if serial not in fellows]
        since_ms = now_ms - _LATELY_MS
        for serial, other in fellows.items():
            known = believed.get(serial)
            if known is None or known.x != other.x or known.y != other.y or known.notoriety != other.notoriety:
                sights.append(events.MobileSeen(serial, other.body, other.x, other.y, other.z, other.notoriety))
            if other.worked_ms > since_ms and (known is None or other.worked_ms >= self._glanced_ms):
                sights.append(events.Animated(serial, 0))
        self._fellows, self._glanced_from = dict(fellows), (player.x, player.y)
        self._glanced_ms, self._next_glance_ms = now_ms, now_ms + between_glances_ms(len(fellows))
        return sights
