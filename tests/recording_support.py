"""Real ServUO traffic, put before today's agent without asking it to choose what the recorded one chose.

All that these tests know of the engine's insides is in `Character`.
"""

import gzip
import json
import math
from collections import Counter, deque
from functools import cache
from struct import unpack_from
from typing import NamedTuple

from msgspec.structs import replace

from anima_engine.agent.agent import Agent
from anima_engine.agent.features.death import Death
from anima_engine.agent.features.self_defence import Aggression
from anima_engine.agent.program import Program
from anima_engine.base.seeds import stream
from anima_engine.game.index import Game
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan_loader import checked_plan
from anima_engine.protocol import commands, events
from anima_runtime.wire.encoding import encode
from anima_runtime.wire.perception import Perceiver
from anima_runtime.wire.state import WireState
from support import ROOT, lines_into, plan_of, tester

RECORDINGS = ROOT / "tests/runtime/recordings"
NAMES = sorted(path.name.removesuffix(".jsonl.gz") for path in RECORDINGS.glob("*.jsonl.gz"))

_STEP, _ATTACK, _USE, _RESYNC, _TARGET, _PRESS = b"\x02", b"\x05", b"\x06", b"\x22", b"\x6c", b"\xb1"
_TARGET_TILE, _OPEN_DOOR = b"\x6c\x01", b"\x12\0\x05\x58"
_ASK_NAME, _ASK_TOOLTIP, _ASK_STATUS, _PING = b"\x09", b"\xd6", b"\x34", b"\x73"
_STEP_TAKEN = b"\x22"  # from the server
_NEIGHBOUR_TILES = 4
_PATIENCE_MS = 60_000
_IDLE = ("wait 1s",)


class Line(NamedTuple):
    """What arrived at one moment, and what was sent after it."""

    t_ms: int
    received: list[bytes]
    sent: list[bytes]
    connected: dict | None


@cache
def lines_of(name):
    rows = map(json.loads, gzip.decompress((RECORDINGS / f"{name}.jsonl.gz").read_bytes()).splitlines()[1:])
    return [
        Line(
            row["t_ms"],
            [bytes.fromhex(each) for each in row.get("received", ())],
            [bytes.fromhex(each) for each in row.get("sent", ())],
            row.get("connected"),
        )
        for row in rows
    ]


@cache
def _stored_plan():
    return checked_plan(json.loads(gzip.decompress((ROOT / "tests/formats/1/plan.json.gz").read_bytes())), "The plan")


class Character:
    """An agent that only looks on, until it is told to carry out its one procedure.

    It has today's game facts, which are under test, and a map that never changes. It has no bundled rule.
    """

    def __init__(self, steps=_IDLE):
        program = Program(plan_of(tester("exchange: {priority: 1, do: exchange}", exchange=list(steps))))
        atlas = Atlas(Game(replace(plan_of().game, country=None, links=None)), _stored_plan().locations)
        self._records, self._perceivers, self.heard = [], [], Counter()
        self._agent = Agent(program.role("tester", atlas), stream(1, "agent"), lines_into(self._records))
        self._agent.asked_to_pause = True
        self._context, self._beliefs = self._agent.context, self._agent.context.beliefs
        self._beliefs.subscribe(events.Message, lambda said: self.heard.update(program.game.messages_in(said.number)))

    def look_on(self, line):
        """Takes in one line of a recording as if it had sent those packets itself. Its own commands go nowhere."""
        if line.connected:
            self._wire = WireState(line.connected["tooltips"])
            self._perceivers.append(Perceiver(self._wire))
        self._perceive(line.t_ms, line.received)
        for packet in line.sent:
            if packet.startswith(_STEP):
                encode(self._wire, commands.Step(packet[1] & 7, packet[1] > 7))
            elif packet.startswith(_RESYNC):
                encode(self._wire, commands.Resync())
            elif packet.startswith(_TARGET):
                self._beliefs.apply(events.CursorClosed(*unpack_from(">2xI", packet)))
            elif packet.startswith(_PRESS):
                self._beliefs.apply(events.MenuClosed(*unpack_from(">3xI", packet)))
            elif packet.startswith(_ATTACK):
                self._context[Aggression].pick(*unpack_from(">xI", packet))

    def begin(self):
        self._agent.asked_to_pause = False

    def step(self, now_ms, packets):
        """The packets that it sends, and when it wants to be called again."""
        sent, wake_ms = self._perceive(now_ms, packets)
        return [encode(self._wire, command) for command in sent], wake_ms

    def _perceive(self, now_ms, packets):
        return self._agent.step(now_ms, [event for each in packets for event in self._perceivers[-1].perceive(each)])

    def outcome(self):
        """The result and the reason, once the procedure has ended."""
        ended = (record for record in self._records if record["kind"] == "outcome")
        return next(((each["result"], each["reason"]) for each in ended), None)

    def beliefs(self):
        context, me, inventory = self._context, self._context.me, self._context.inventory

        def by_item(counts):
            return {item: counts[item] for item in context.game.items if counts[item]}

        return {
            "name": me.name,
            "at": self.at,
            "dead": me.dead,
            "stats": (me.strength, me.dexterity, me.intelligence),
            "hits": (me.hits, me.max_hits),
            "mana": (me.mana, me.max_mana),
            "weight": (me.weight, me.max_weight),
            "buffs": self._beliefs.buffs,
            "skills": {name: value for name, value in context.beliefs.skill.items() if value},
            "pack": by_item(inventory.pack),
            "worn": by_item(inventory.worn),
            "bank": by_item(inventory.bank),
            "in_sight": Counter(mobile.kind for mobile in self._beliefs.mobiles.values()),
            "on_ground": Counter(thing.kind for thing in self._beliefs.on_ground.values()),
            "kills": len(context[Aggression].kills),
            "died_at": context[Death].spot and context[Death].spot[:2],
            "heard": self.heard,
        }

    @property
    def serial(self):
        return self._context.me.serial

    @property
    def pack_serial(self):
        return self._context.inventory.pack_serial

    @property
    def gold(self):
        return self._context.pack["gold_coin"]

    @property
    def at(self):
        return self._context.me.x, self._context.me.y

    @property
    def malformed(self):
        return sum(perceiver.malformed for perceiver in self._perceivers)


def onlooker(name, until_ms, steps=_IDLE):
    """A character who has seen all that came before a moment."""
    character = Character(steps)
    for line in lines_of(name):
        if line.t_ms < until_ms:
            character.look_on(line)
    return character


def _matters(packet, character):
    """Walking, looking about and closing a menu are the agent's own business."""
    looks_in_pack = _USE + character.pack_serial.to_bytes(4)
    if packet.startswith((_STEP, _RESYNC, _OPEN_DOOR, _ASK_NAME, _ASK_TOOLTIP, _ASK_STATUS, _PING, looks_in_pack)):
        return False
    return not packet.startswith(_PRESS) or unpack_from(">11xI", packet) != (0,)


def _means_the_same(sent, recorded):
    """One rock, tree or patch of water is as good as its neighbour."""
    if sent.startswith(_TARGET_TILE) and sent[:11] == recorded[:11]:
        (x, y), (then_x, then_y) = unpack_from(">11xHH", sent), unpack_from(">11xHH", recorded)
        return max(abs(x - then_x), abs(y - then_y)) <= _NEIGHBOUR_TILES
    return sent == recorded


class _RecordedServer:
    """Expects the recorded commands in order, and answers each as ServUO did, as long after it. It allows any walk."""

    def __init__(self, lines, character):
        self._character, self._due, self.script = character, deque(), deque()
        answers, asked_ms = self._due, 0
        for line in lines:
            answers += [(line.t_ms - asked_ms, each) for each in line.received if not each.startswith(_STEP_TAKEN)]
            for packet in line.sent:
                if _matters(packet, character):
                    answers, asked_ms = [], line.t_ms
                    self.script.append((packet, answers))

    def hear(self, now_ms, packet):
        if packet.startswith(_STEP):
            self._due.appendleft((now_ms, _STEP_TAKEN + bytes([packet[2], 1])))
        elif _matters(packet, self._character):
            assert self.script, f"sent {packet.hex()} after the last recorded command"
            recorded, answers = self.script.popleft()
            assert _means_the_same(packet, recorded), f"sent {packet.hex()} in place of {recorded.hex()}"
            earlier = [(now_ms, each) for _, each in self._due]  # a quicker agent misses nothing
            self._due = deque(earlier + [(now_ms + delay_ms, each) for delay_ms, each in answers])

    def next_ms(self, at_latest_ms):
        return min(self._due[0][0], at_latest_ms) if self._due else at_latest_ms

    def due(self, now_ms):
        while self._due and self._due[0][0] <= now_ms:
            yield self._due.popleft()[1]


def exchange(name, from_ms, to_ms, steps):
    """Carries out steps from the beliefs of one moment, against what the server answered up to a later one.

    Gives the result, the reason, and the change in the pack once every answer is in.
    """
    character = onlooker(name, from_ms, steps)
    first, *rest = (line for line in lines_of(name) if from_ms <= line.t_ms <= to_ms)
    character.look_on(first._replace(sent=[]))
    server = _RecordedServer([first._replace(received=[]), *rest], character)
    assert server.script, "nothing was asked of the server in that time"
    character.begin()
    now_ms, before = first.t_ms, character.beliefs()["pack"]
    while not (outcome := character.outcome()):
        assert now_ms < to_ms + _PATIENCE_MS, "the steps never ended"
        sent, wake_ms = character.step(now_ms, list(server.due(now_ms)))
        for packet in sent:
            server.hear(now_ms, packet)
        now_ms = max(server.next_ms(wake_ms), now_ms + 1)
    assert not server.script, f"ended as {outcome} without sending {server.script[0][0].hex()}"
    character.step(now_ms, list(server.due(math.inf)))
    change = Counter(character.beliefs()["pack"])
    change.subtract(before)
    return (*outcome, {item: count for item, count in change.items() if count})
