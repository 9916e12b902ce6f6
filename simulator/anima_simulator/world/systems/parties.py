"""Parties."""

from functools import partial

from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import Player
from anima_simulator.world.core.system import Core, System

_LARGEST = 10
_LAPSES_MS = 30_000


class Parties(System):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._party_of: dict[int, list[Player]] = {}  # the leader first
        self._invitations: dict[tuple[int, int], tuple[Player, int]] = {}  # by guest and leader, with when it lapses

    def ask_whom(self, player: Player, command: commands.Invite) -> None:
        self._prompts.ask_for_thing(player, "", partial(self._chosen, player))

    def _chosen(self, leader: Player, serial: int) -> None:
        if isinstance(guest := leader.sees(serial), Player):
            self.invite(leader, guest)

    def invite(self, leader: Player, guest: Player) -> None:
        party = self._party_of.get(leader.serial, [leader])
        if party[0] is leader and len(party) < _LARGEST and guest.serial not in self._party_of:
            self._invitations[guest.serial, leader.serial] = leader, self._clock.now_ms + _LAPSES_MS
            guest.send(events.Invited(leader.serial))

    def answer(self, guest: Player, command: commands.AnswerInvitation) -> None:
        leader, lapses_ms = self._invitations.pop((guest.serial, command.leader), (None, 0))
        if leader and guest.serial not in self._party_of and command.accept and self._clock.now_ms < lapses_ms:
            self.join(leader, guest)

    def join(self, leader: Player, guest: Player) -> None:
        party = self._party_of[guest.serial] = self._party_of.setdefault(leader.serial, [leader])
        party.append(guest)
        self._tell(party, party)

    def leave(self, member: Player, command: object = None) -> None:
        party = self._party_of.get(member.serial, [])
        leavers = [each for each in party or () if each is member or party[0] is member or len(party) == 2]
        for leaver in leavers:
            party.remove(leaver)
            del self._party_of[leaver.serial]
        self._tell(leavers, [])
        self._tell(party, party)

    def _tell(self, listeners: list[Player], party: list[Player]) -> None:
        for listener in listeners:
            listener.send(events.Party(tuple(each.serial for each in party)))
