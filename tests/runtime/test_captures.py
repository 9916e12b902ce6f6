"""Real ServUO traffic: what the server sent must be understood, and what we send must be what a client sent."""

import json
import re
from collections import Counter

import pytest

from anima_engine.agent.core.beliefs.beliefs import Beliefs
from anima_engine.game.index import Game
from anima_engine.navigation.atlas import Atlas
from anima_engine.protocol import commands as c
from anima_engine.protocol import events as e
from anima_runtime.wire import login
from anima_runtime.wire.decoders import DECODERS
from anima_runtime.wire.encoding import encode, ping
from anima_runtime.wire.framing import GameFramer, PlainFramer
from anima_runtime.wire.huffman import compress
from anima_runtime.wire.packet_tables import FROM_SERVER
from anima_simulator.practice_shard.decode import read_command
from support import plan_of
from wire_support import CAPTURES, capture, in_world, need_captures

NAMES = sorted(path.stem for path in CAPTURES.glob("*.jsonl")) or ["login"]
GAME = Game(plan_of().game)


def perceived(name, kind=object):
    """The events of a scene, with the client's own steps fed in so that their answers mean something."""
    need_captures()
    lines = [json.loads(line) for line in (CAPTURES / f"{name}.jsonl").read_text().splitlines()]
    packets = [(line["dir"], bytes.fromhex(line["hex"])) for line in lines]
    own = [
        packet[1:5] if packet[0] == 0x20 else packet[3:7]
        for way, packet in packets
        if way == "s2c" and (packet[0] == 0x20 or (packet[0] == 0x11 and packet[42]))
    ]
    state, perceiver = in_world(0 if name in ("login", "login_create") else int.from_bytes(own[0]) if own else 1)
    events = []
    for way, packet in packets:
        if way == "s2c":
            events += perceiver.perceive(packet)
        elif packet[0] == 0x02:
            encode(state, read_command(packet))
    assert perceiver.malformed == 0
    return [event for event in events if isinstance(event, kind)]


def said(name):
    numbers = [event.number for event in perceived(name, e.Message)]
    return {id for number in numbers for id in GAME.messages_in(number)}


@pytest.mark.parametrize("name", NAMES)
def test_every_capture_frames_decodes_and_agrees_with_its_notes(name):
    sent = capture(name, "s2c")
    assert GameFramer().feed(b"".join(compress(packet) for packet, _ in sent)) == [packet for packet, _ in sent]
    events = perceived(name)
    for packet, note in sent:
        if (found := re.match(r"cliloc (?:with affix )?(\d+)", note)) and packet[0] in (0xC1, 0xCC):
            assert any(isinstance(event, e.Message) and event.number == int(found[1]) for event in events)
        elif found := re.match(r"item (0x\w+) graphic (0x\w+) amount (\d+) in (0x\w+)", note):
            wanted = [int(part, 0) for part in found.groups()]
            assert wanted in ([*event[:2], *event[3:]] for event in events if isinstance(event, e.InContainer))
        elif found := re.match(r"skill (\d+) value ([\d.]+)", note):
            wanted = int(found[1]), round(float(found[2]) * 10)
            assert wanted in (event.skills[0][:2] for event in events if isinstance(event, e.Skills))
        elif found := re.match(r"(?:unicode|ascii) text from '.*?': '(.*?)'(?:$|;)", note):
            assert any(isinstance(event, e.Speech | e.Named) and event[-1].startswith(found[1]) for event in events)


@pytest.mark.parametrize("cut", ["whole", "byte by byte", "as recorded"])
def test_the_raw_login_decodes_the_same_however_it_is_cut(cut):
    need_captures()
    packets = []
    for connection in json.loads((CAPTURES / "login_raw.json").read_text())["connections"]:
        chunks = [bytes.fromhex(chunk["hex"]) for chunk in connection["chunks"]]
        whole = b"".join(chunks)
        framer = GameFramer() if connection["compressed"] else PlainFramer(FROM_SERVER)
        for piece in {"whole": [whole], "byte by byte": [bytes([each]) for each in whole], "as recorded": chunks}[cut]:
            packets += framer.feed(piece)
    assert packets == [packet for packet, _ in capture("login", "s2c")]


@pytest.mark.parametrize("name", ["login", "login_create"])
def test_the_world_described_before_entering_is_not_lost(name):
    plan = plan_of()
    beliefs, events = Beliefs(GAME, Atlas(GAME, plan.locations), ""), perceived(name)
    for event in events:
        beliefs.apply(event)
    me = beliefs.me
    assert isinstance(events[0], e.Entered) and (me.name, me.x, me.y, beliefs.facet) == ("Grimm", 2476, 413, 1)
    assert (
        (me.strength, me.max_hits, me.max_weight) == (60, 80, 310) and beliefs.inventory.pack_serial and beliefs.mobiles
    )


@pytest.mark.parametrize(
    ("name", "messages"),
    [
        ("mine_success_fail", {"where_to_dig", "dug_ore", "dug_nothing"}),
        ("mine_depleted", {"no_metal_here"}),
        ("mine_errors", {"too_far_away", "cannot_mine_there", "moved_too_far"}),
        ("mine_pack_full", {"ore_lost"}),
        ("mine_tool_worn_out", {"dug_ore", "tool_broke"}),
        ("smelt", {"which_forge", "smelted", "ore_burnt", "too_little_ore", "too_far_away"}),
        ("craft_tool_worn_out", {"tool_broke"}),
        ("action_too_fast", {"must_wait"}),
        ("bank", {"gold_deposited", "bank_balance", "gold_withdrawn"}),
        ("bandage", {"who_to_bandage", "bandage_begun"}),
        ("vendor_buy_no_gold", {"too_poor"}),
        ("walk_overweight", {"too_heavy_to_move"}),
        ("death", {"ghosts_cannot"}),
    ],
)
def test_the_contents_message_names_match_what_the_server_says(name, messages):
    assert messages <= said(name)


def test_craft_buttons_are_found_by_label_and_the_outcome_is_in_the_menu():
    smith, tinker = perceived("craft_blacksmith", e.MenuOpened), perceived("craft_tinker", e.MenuOpened)
    shields = next(menu for menu in smith if menu.button(1027035))
    assert [shields.button(label) for label in (1011080, 1027027, 1027030, 1027035)] == [15, 2, 16, 23]
    assert [tinker[-1].button(label) for label in (1044046, 1024028, 1023718)] == [15, 86, 114]
    outcomes = {id for menu in smith for text in menu.texts for id in GAME.messages_in(text)}
    assert {"made", "craft_failed", "too_little_metal", "craft_too_hard", "no_forge_near"} <= outcomes
    assert perceived("gump_bad_button", e.MenuOpened)[0].button(1027027) is None


def test_vendor_lists_pair_each_item_with_its_own_price():
    (stock,), (wanted,) = perceived("vendor_buy", e.BuyList), perceived("vendor_sell", e.SellList)
    asks, pays = (
        {GAME.identify(offer.graphic, offer.hue): offer.price for offer in each.offers} for each in (stock, wanted)
    )
    assert (asks["iron_ingot"], asks["tongs"], pays["pickaxe"], pays["dagger"]) == (5, 13, 11, 10)
    assert (3006103, 4) in perceived("vendor_buy", e.ContextMenu)[0].entries and perceived("vendor_sell", e.TradeClosed)
    assert not perceived("vendor_buy", e.Contents)


def test_fighting_dying_walking_and_skills():
    kinds = Counter(type(event) for event in perceived("combat"))
    assert all(kinds[kind] for kind in (e.WarMode, e.Fighting, e.Swing, e.Damaged, e.Died, e.OnGround, e.Gone))
    assert perceived("death", e.Died) and perceived("death", e.Placed)[-1].body in GAME.character.ghost_bodies
    assert [type(event) for event in perceived("walk_pipelined_deny")] == [e.StepTaken, *[e.StepRefused] * 3]
    assert [event.out_of_step for event in perceived("walk_pipelined_deny", e.StepRefused)] == [False, True, True]
    assert (44, "locked") in (
        (number, lock) for event in perceived("skill_lock", e.Skills) for number, _, lock in event.skills
    )
    assert any(line[0] == 1060584 for name in NAMES for tooltip in perceived(name, e.Tooltip) for line in tooltip.lines)
    assert perceived("bandage", e.Buff)[0].active


@pytest.mark.parametrize("name", NAMES)
def test_each_client_packet_that_has_a_command_is_what_we_would_send(name):
    own = next((packet[6:10] for packet, _ in capture(name, "c2s") if packet[0] == 0x13), b"\1")
    for packet, note in capture(name, "c2s"):
        command = None if "no packet id" in note else read_command(packet)
        if command is None or (
            isinstance(command, c.Say) and (packet[3] & 0x3F not in (0, 2) or len(command.text) > 128)
        ):
            continue
        state = in_world(int.from_bytes(own))[0]
        state.walk_sequence, state.tooltips = packet[2], packet[0] != 0x09
        if isinstance(command, c.Press):
            state.menu_types[command.menu] = 0x7B28E708
        assert encode(state, command).hex() == packet.hex(), note


def test_the_login_is_byte_for_byte_a_clients():
    sent = {packet[0]: packet for name in ("login_create", "login") for packet, _ in capture(name, "c2s")}
    heard = {packet[0]: packet for packet, _ in capture("login", "s2c")}
    redirect, characters = login.read_redirect(heard[0x8C]), login.read_characters(heard[0xA9])
    assert (login.read_servers(heard[0xA8]), str(redirect.address), redirect.port) == (
        {"My Shard": 0},
        "127.0.0.1",
        2593,
    )
    assert characters.names == ["Grimm", *[""] * 6] and characters.tooltips
    grimm = login.NewCharacter("Grimm", False, (60, 20, 10), ((45, 50), (7, 50), (37, 10), (44, 10)), 2)
    ours = [login.seed(), login.account_login("probe01", "throwaway"), login.select_server(0), login.play("Grimm", 0)]
    ours += [login.game_login(redirect.key, "probe01", "throwaway"), login.create(grimm, 0)]
    assert [packet.hex() for packet in ours] == [sent[packet[0]].hex() for packet in ours]
    assert ping(0) == capture("idle_ping", "c2s")[0][0]


def test_nearly_all_that_the_server_sent_is_perceived():
    ids = {packet[0] for name in NAMES for packet, _ in capture(name, "s2c")}
    of_the_login_or_the_link = {0x55, 0x73, 0x82, 0x8C, 0xA8, 0xA9, 0xB9}
    assert ids - DECODERS.keys() - of_the_login_or_the_link == {0x89, 0xE5}  # a corpse's clothes; a waypoint
