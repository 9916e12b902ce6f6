import random
import tracemalloc
import typing
import zlib
from struct import pack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anima_engine.agent.program import Program
from anima_engine.navigation.atlas import Atlas
from anima_engine.protocol import commands as c
from anima_engine.protocol import events as e
from anima_runtime.agents.wire_agent import WireAgent
from anima_runtime.wire import ProtocolError
from anima_runtime.wire.decoders import DECODERS
from anima_runtime.wire.encoding import encode
from anima_runtime.wire.framing import GameFramer, PlainFramer, sized
from anima_runtime.wire.huffman import Decompressor, compress
from anima_runtime.wire.packet_tables import FROM_CLIENT, FROM_SERVER
from anima_simulator.practice_shard.decode import read_command
from anima_simulator.practice_shard.encode import menu_packet
from support import plan_of
from wire_support import in_world

ENTERED = pack(">BI4xHHHhB19x", 0x1B, 1, 0x190, 2500, 560, 0, 4)
PLACED = pack(">BIH4xHH2xBb", 0x20, 1, 0x190, 2500, 560, 2, 0)
MAP = pack(">BI8H", 0xF5, 7, 0x139D, 1000, 2000, 1600, 2600, 300, 300, 1)


def perceive(packet):
    return in_world()[1].perceive(packet)


def lines(*texts):
    return b"".join(pack(">H", len(text)) + text.encode("utf-16-be") for text in texts)


def packed_menu(layout, *texts):
    parts = [pack(">II", len(data) + 4, 0) + data for data in map(zlib.compress, (layout, lines(*texts)))]
    return sized(0xDD, pack(">4I", 9, 77, 0, 0) + parts[0] + pack(">I", len(texts)) + parts[1])


@given(st.lists(st.binary(max_size=80), max_size=8), st.integers(1, 9))
def test_compression_survives_any_split(packets, size):
    stream, decompressor = b"".join(map(compress, packets)), Decompressor()
    assert [
        block for start in range(0, len(stream), size) for block in decompressor.feed(stream[start : start + size])
    ] == packets


def test_an_unknown_packet_is_skipped_and_a_block_may_hold_several():
    packets = GameFramer().feed(compress(b"\xfe\1\2\3") + compress(b"\x1d\0\0\0\7" + b"\x27\5"))
    assert [event for packet in packets for event in perceive(packet)] == [e.Gone(7), e.LiftRefused(5)]


def test_fifty_packet_types_give_events():
    state, perceiver = in_world()
    state.shop_owners[0], examples = 5, {0xDD: packed_menu(b""), 0x20: PLACED, 0x3C: sized(0x3C, b"\0\1" + b"\1" * 20)}
    examples |= {id: sized(id, pack(">IHHB", 2, 1, 1, 1)) for id in (0x16, 0x17)}
    examples |= {0xBF: sized(0xBF, b"\0\x08\1")}
    examples |= {0x56: pack(">BIBxhh", 0x56, 7, 1, 5, 5)}
    perceiver.perceive(MAP)
    giving = set()
    for id in sorted(DECODERS.keys() - {0x1B}) + [0x1B]:  # noqa: RUF005
        encode(state, c.Step(0, False))
        if perceiver.perceive(examples.get(id, bytes([id]) + bytes((FROM_SERVER.get(id) or 80) - 1))):
            giving.add(id)
    # A map tells nothing until its pin comes.
    assert giving == DECODERS.keys() - {0x90, 0xF5} and len(giving) >= 50


def test_both_forms_of_menu_mean_the_same():
    layout = b"{ page 0 }{ text 5 5 0 0 }{ button 5 40 1 2 1 0 7 }{ htmlgump 30 42 90 20 1 0 0 }"
    layout += (
        b"{ button 5 70 1 2 0 2 0 }{ text 30 70 0 2 }{ button 5 99 1 2 1 0 8 }{ xmfhtmlgump 30 99 9 9 1011036 0 0 }"
    )
    layout += b"{ button 5 130 1 2 1 0 9 }{ xmfhtmltok 5 300 9 9 0 0 0 1044154 @a\tb@ }"
    texts = "Rise again?", "<b>Yes</b>", "Next page"
    plain = sized(0xB0, pack(">4IH", 9, 77, 0, 0, len(layout)) + layout + pack(">H", 3) + lines(*texts))
    opened = e.MenuOpened(9, (("Yes", 7), (1011036, 8)), ("Rise again?", 1044154))
    expected = [e.MenuExtras(9, (), (9,)), opened]
    assert perceive(plain) == perceive(packed_menu(layout, *texts)) == expected


@pytest.mark.parametrize(
    ("packet", "event"),
    [
        (sized(0xBF, pack(">HBI", 6, 7, 42)), e.Invited(42)),
        (sized(0xBF, pack(">HBB2I", 6, 1, 2, 1, 42)), e.Party((1, 42))),
        (sized(0xBF, pack(">HBB2I", 6, 2, 1, 42, 1)), e.Party((1,))),
        (sized(0xBF, pack(">HHIB4H", 0x14, 1, 9, 1, 3, 6103, 0x20, 5)), e.ContextMenu(9, ((3006103, 3),))),
        (
            sized(0x1A, pack(">IHHHHbH", 0xC0000001, 0x19B9, 3, 10, 0x8014, -5, 9)),
            e.OnGround(0x40000001, 0x19B9, 9, 3, 10, 20, -5),
        ),
        (sized(0x6F, pack(">BIII", 0, 42, 7, 8)), e.TradeOffered(42, 7, 8)),
        (sized(0x1C, pack(">IHB4x30s", 42, 0, 6, b"Ann") + b"Ann the tinker\0"), e.Named(42, "Ann the tinker")),
        (sized(0xC2, pack(">II10x", 1, 77)), e.Prompted(1, 77)),
        (
            sized(0xBF, pack(">HIIiH3siIhIhi", 0x10, 9, 1025119, -3, 3, b"Ann", -4, 1038001, -1, 1017383, 12, -1)),
            e.Tooltip(9, ((1025119, ()), (1038001, ()), (1017383, ("12",)))),
        ),
        (pack(">BBIB12x", 0x6C, 0, 0, 3), e.CursorClosed(0)),
    ],
)
def test_packets_that_the_captures_lack(packet, event):
    (perceived,) = perceive(packet)
    assert (type(perceived), perceived) == (type(event), event)


@pytest.mark.parametrize(("map", "facet"), [(MAP, 1), (b"\x90" + MAP[1:-2], None)])
def test_a_pin_is_told_as_a_spot_in_the_world(map, facet):
    perceiver, pin = in_world()[1], pack(">BIBxhh", 0x56, 7, 1, 10, 150)
    assert [perceiver.perceive(each) for each in (pin, map, pin)] == [[], [], [e.Pin(7, 1020, 2300, facet)]]


def test_tick_boxes_find_labels_that_come_after_them_all():
    layout = b"{ radio 25 175 1 2 1 1 }{ radio 25 210 1 2 0 2 }{ xmfhtmlgump 60 180 9 9 1074976 0 0 }"
    layout += b"{ xmfhtmlgump 60 215 9 9 1074977 0 0 }{ button 265 220 1 2 1 0 1 }"
    opened = e.MenuOpened(9, (), (), ((1074976, 1), (1074977, 2)))
    assert perceive(packed_menu(layout)) == [e.MenuExtras(9, (), (1,)), opened]


def test_what_is_typed_reaches_the_practice_shard():
    state, perceiver = in_world()
    menu, boxes = e.MenuOpened(9, (("OK", 1),), ("Name?",)), ((0, ""), (3, "Ann"))
    assert perceiver.perceive(menu_packet(menu, boxes)) == [e.MenuExtras(9, boxes), menu]
    for typed in (c.Submit(9, 1, (4,), ((0, "Zo\u00eb"), (3, ""))), c.Type(1, 77, "\uc9d1"), c.Type(1, 77, None)):
        assert read_command(encode(state, typed)) == typed


def test_the_walk_sequence_wraps_to_one_and_restarts_when_the_server_places_us():
    state, perceiver = in_world()
    assert [encode(state, c.Step(0, False))[2] for _ in range(258)][-4:] == [254, 255, 1, 2]
    state.steps.clear()
    encode(state, c.Step(0, False))
    perceiver.perceive(PLACED)
    assert perceiver.perceive(pack(">BBHHBb", 0x21, 3, 2500, 560, 2, 0))[0].out_of_step
    assert encode(state, c.Step(0, False))[2] == 0


def test_speech_carries_keywords_and_stays_one_short_line():
    state = in_world()[0]
    assert encode(state, c.Say("bank", (2,)))[12:] == b"\x00\x10\x02bank\0"
    assert read_command(encode(state, c.Say("x", (0x14D, 0x3C)))) == c.Say("x", (0x14D, 0x3C))
    assert read_command(encode(state, c.Say("a\0" + "\U0001f600" * 99))).text == "a " + "\U0001f600" * 63


def test_a_menu_that_inflates_hugely_is_dropped_in_bounded_memory():
    bomb = packed_menu(b"{" * 60_000_000)
    perceiver = in_world()[1]
    tracemalloc.start()
    events, peak = perceiver.perceive(bomb), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (events, perceiver.malformed) == ([], 1) and peak < 3_000_000


def test_a_packet_that_never_ends_is_an_error_and_not_a_leak():
    framer = GameFramer()
    with pytest.raises(ProtocolError):
        for _ in range(100):
            framer.feed(bytes(4096))


@given(st.binary(max_size=300))
def test_noise_is_framed_or_refused(noise):
    assert all(GameFramer().feed(noise))
    try:
        packets = PlainFramer(FROM_SERVER).feed(noise)
    except ProtocolError:
        return
    assert noise.startswith(b"".join(packets))


@settings(max_examples=25)
@given(st.integers(0, 2**32))
def test_truncated_oversized_and_random_packets_never_upset_the_character(seed):
    rng, plan = random.Random(seed), plan_of()
    program = Program(plan)
    wire_agent = WireAgent(program.role("grimm", Atlas(program.game, plan.locations)), 1)
    wire_agent.step(0, [ENTERED])
    for now_ms in range(0, 60_000, 200):
        id = rng.choice([*DECODERS, 0xBF, 0xBF, rng.randrange(256)])
        size = rng.choice([FROM_SERVER.get(id) or rng.randrange(120), rng.randrange(30), 65_535 * (rng.random() < 0.1)])
        body = bytes(rng.choices([0, 0, 0, 1, 1, 2, 6, 0x14, 0x15, 0x40, 0xFF, rng.randrange(256)], k=size))
        sent, wake_ms = wire_agent.step(now_ms, [bytes([id]) + body] if id != 0x1B else [])
        assert wake_ms > now_ms and all(isinstance(packet, bytes) for packet in sent)


@pytest.mark.parametrize(
    "kind",
    [each for each in typing.get_args(c.Command) if each not in (c.Ask, c.Stride, c.Halt)],  # these never leave as such
    ids=lambda kind: kind.__name__,
)
def test_every_command_is_one_packet_that_the_server_knows(kind):
    """After one that it does not, the server throws away whatever else has arrived."""
    examples = {"lock": "locked", "text": "Hail", "order": ((5, 2),), "keywords": (), "running": True, "emote": True}
    examples |= {"accept": True, "ticked": (4, 9), "boxes": ((2, "Ann"),)}
    command = kind(*(examples.get(field, 3) for field in kind._fields))
    packet = encode(in_world()[0], command)
    assert PlainFramer(FROM_CLIENT).feed(packet) == [packet]
    assert (type(read_command(packet)), read_command(packet)) == (kind, command)


def test_an_endless_block_is_measured_by_what_it_inflates_to():
    zeros = bytes(0x20000 // 4)  # each byte holds four
    decompressor = Decompressor()
    assert decompressor.feed(zeros) == []
    with pytest.raises(ProtocolError, match="never ends"):
        decompressor.feed(b"\0")
