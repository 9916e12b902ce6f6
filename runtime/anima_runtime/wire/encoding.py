"""Turns the engine's commands into packets."""

from struct import pack

from anima_engine.base.geometry import FACET_STRIDE
from anima_engine.protocol import commands, events
from anima_runtime.wire.framing import sized
from anima_runtime.wire.packet_tables import FROM_CLIENT, VARIABLE
from anima_runtime.wire.state import WireState

_RUNNING = 0x80
_PATTERN = 0xEDEDEDED
_STATUS, _SKILLS = 4, 5
_EMOTE, _WHISPER = 2, 8
_HAS_KEYWORDS = 0xC0
_SPEECH_HUE, _SPEECH_FONT = 0x34, 3
_SHOP_LAYER = 0x1A
_PARTY = 6
# Packets that hold a command's fields in their order: the id, what tells it from others of that id, and the layout.
PLAIN: dict[type[commands.Command], tuple[int, bytes, str]] = {
    commands.Attack: (0x05, b"", ">I"),
    commands.Use: (0x06, b"", ">I"),
    commands.OpenDoor: (0x12, b"\x58", ">x"),
    commands.CancelTrade: (0x6F, b"\x01", ">I"),
    commands.AskBareName: (0x98, b"", ">I"),
    commands.Invite: (0xBF, b"\0\x06\x01", ">4x"),
    commands.LeaveParty: (0xBF, b"\0\x06\x02", ">I"),
    commands.AskContextMenu: (0xBF, b"\0\x13", ">I"),
    commands.PickContextMenu: (0xBF, b"\0\x15", ">IH"),
    commands.Cast: (0xBF, b"\0\x1c\0\x02", ">H"),
}


def ping(count: int) -> bytes:
    return bytes((0x73, count & 0xFF))


def encode(state: WireState, command: commands.Command) -> bytes:
    if type(command) in PLAIN:
        id, mark, layout = PLAIN[type(command)]
        body = mark + pack(layout, *command)
        return sized(id, body) if FROM_CLIENT[id] == VARIABLE else bytes((id,)) + body
    match command:
        case commands.Step(direction, running):
            sequence = state.walk_sequence
            state.walk_sequence = sequence % 255 + 1  # 0 is only for the first after a restart
            state.steps.append((direction, False))
            return pack(">BBB4x", 0x02, direction | _RUNNING if running else direction, sequence)
        case commands.TargetTile(cursor, x, y, z, graphic):
            return pack(">BBIBIHHhH", 0x6C, 1, cursor, 0, 0, x % FACET_STRIDE, y, z, graphic)
        case commands.TargetThing(cursor, serial):
            return pack(">BBIBI8x", 0x6C, 0, cursor, 0, serial)
        case commands.CancelCursor(cursor):
            return pack(">BBIBIhh4x", 0x6C, 1, cursor, 0, 0, -1, -1)
        case commands.Lift(serial, amount):
            return pack(">BIH", 0x07, serial, min(amount, 0xFFFF))
        case commands.DropIn(serial, container):
            return pack(">BIhh2xI", 0x08, serial, -1, -1, container)
        case commands.DropAt(serial, x, y, z):
            return pack(">BIHHbxi", 0x08, serial, x % FACET_STRIDE, y, z, -1)
        case commands.Equip(serial, layer):
            return pack(">BIBI", 0x13, serial, layer, state.me)
        case commands.Press(menu, button) if menu in state.item_menus:
            return pack(">BIHH4x", 0x7D, menu, state.item_menus.pop(menu), button)
        case commands.Press(menu, button, ticked):
            return encode(state, commands.Submit(menu, button, ticked, ()))
        case commands.Submit(menu, button, ticked, boxes):
            answer = menu, state.menu_types.pop(menu, 0), button, len(ticked), *ticked, len(boxes)
            texts = ((box, _fitting(text).encode("utf-16-be")) for box, text in boxes)
            typed = b"".join(pack(">HH", box, len(text) // 2) + text for box, text in texts)
            return sized(0xB1, pack(f">{len(answer)}I", *answer) + typed)
        case commands.Type(asker, prompt, text):
            head = pack(">III4s", asker, prompt, text is not None, b"ENU")
            return sized(0xC2, head + _fitting(text or "").encode("utf-16-le"))
        case commands.Say():
            return _speech(command, _EMOTE if command.emote else 0)
        case commands.Whisper(text):
            return _speech(commands.Say(text), _WHISPER)
        case commands.Resync():
            state.steps.clear()
            return b"\x22\0\0"
        case commands.AskStatus(serial):
            return pack(">BIBI", 0x34, _PATTERN, _STATUS, serial)
        case commands.AskSkills(serial):
            return pack(">BIBI", 0x34, _PATTERN, _SKILLS, serial)
        case commands.AskName(serial):
            return sized(0xD6, pack(">I", serial)) if state.tooltips else pack(">BI", 0x09, serial)
        case commands.LockSkill(number, lock):
            return sized(0x3A, pack(">HB", number, events.LOCKS.index(lock)))
        case commands.Buy(vendor, order):
            return sized(0x3B, pack(">IB", vendor, 2) + b"".join(pack(">BIH", _SHOP_LAYER, *entry) for entry in order))
        case commands.Sell(vendor, order):
            return sized(0x9F, pack(">IH", vendor, len(order)) + b"".join(pack(">IH", *entry) for entry in order))
        case commands.StopFighting():
            return b"\x72\0\0\x32\0"
        case commands.UseSkill(number):
            return sized(0x12, b"\x24%d 0\0" % number)
        case commands.AnswerInvitation(leader, accept):
            return sized(0xBF, pack(">HBI", _PARTY, 8 if accept else 9, leader))
        case commands.AcceptTrade(window):
            return sized(0x6F, pack(">BII", 2, window, 1))
    raise TypeError(f"no packet for {command!r}")


def _fitting(text: str) -> str:
    """The server counts in UTF-16 units, and drops a line that is too long."""
    units = text.replace("\0", " ").encode("utf-16-be", "replace")[: 2 * commands.LONGEST_SPEECH]
    return units.decode("utf-16-be", "ignore")


def _speech(speech: commands.Say, kind: int) -> bytes:
    text = _fitting(speech.text)
    if not speech.keywords:
        return sized(0xAD, pack(">BHH4s", kind, _SPEECH_HUE, _SPEECH_FONT, b"ENU") + text.encode("utf-16-be") + b"\0\0")
    digits = "".join(f"{number:03x}" for number in (len(speech.keywords), *speech.keywords))
    head = pack(">BHH4s", kind | _HAS_KEYWORDS, _SPEECH_HUE, _SPEECH_FONT, b"ENU")
    return sized(0xAD, head + bytes.fromhex(digits + "0" * (len(digits) % 2)) + text.encode() + b"\0")
