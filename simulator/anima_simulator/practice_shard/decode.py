"""A client's packets as commands."""

from struct import iter_unpack, unpack_from

from anima_engine.protocol import commands, events
from anima_runtime.wire.encoding import PLAIN
from anima_runtime.wire.packet_tables import FROM_CLIENT, VARIABLE

_GROUND = 0xFFFFFFFF
_HAS_KEYWORDS = 0xC0


def read_command(data: bytes) -> commands.Command | None:
    """None for a packet that the world has no use for. Raises for a malformed one."""
    match data[0]:
        case 0x02:
            return commands.Step(data[1] & 7, bool(data[1] & 0x80))
        case 0x07:
            return commands.Lift(*unpack_from(">xIH", data))
        case 0x08:
            serial, x, y, z, container = unpack_from(">xIHHbxI", data)
            return commands.DropAt(serial, x, y, z) if container == _GROUND else commands.DropIn(serial, container)
        case 0x09:
            return commands.AskName(*unpack_from(">xI", data))
        case 0xD6:
            return commands.AskName(*unpack_from(">3xI", data))
        case 0x7D:
            return commands.Press(*unpack_from(">xI2xH", data))
        case 0x12 if data[3] == 0x24:
            return commands.UseSkill(int(data[4:].split()[0]))
        case 0x72 if not data[1]:
            return commands.StopFighting()
        case 0x6F if data[3] == 2 and any(data[8:12]):
            return commands.AcceptTrade(*unpack_from(">4xI", data))
        case 0xBF if data[3:5] == b"\0\x06" and data[5] in (8, 9):
            return commands.AnswerInvitation(unpack_from(">6xI", data)[0], accept=data[5] == 8)
        case 0x13:
            return commands.Equip(*unpack_from(">xIB", data))
        case 0x22:
            return commands.Resync()
        case 0x34:
            return (commands.AskSkills if data[5] == 5 else commands.AskStatus)(*unpack_from(">6xI", data))
        case 0x3A:
            return commands.LockSkill(unpack_from(">3xH", data)[0], events.LOCKS[data[5]])
        case 0x3B:
            return commands.Buy(unpack_from(">3xI", data)[0], tuple(iter_unpack(">xIH", data[8:])))
        case 0x9F:
            return commands.Sell(unpack_from(">3xI", data)[0], tuple(iter_unpack(">IH", data[9:])))
        case 0x6C:
            return _target(data)
        case 0xAD:
            return _speech(data)
        case 0xB1:
            return _press(data)
        case 0xC2:
            asker, prompt, is_answered = unpack_from(">3xIII", data)
            text = data[19:].decode("utf-16-le", "replace").partition("\0")[0]
            return commands.Type(asker, prompt, text if is_answered else None)
    body = data[3:] if FROM_CLIENT.get(data[0]) == VARIABLE else data[1:]
    for command, (id, mark, layout) in PLAIN.items():
        if data[0] == id and body.startswith(mark):
            return command(*unpack_from(layout, body, len(mark)))
    return None


def _press(data: bytes) -> commands.Command:
    menu, button, count = unpack_from(">3xI4xII", data)
    pressed = commands.Press(menu, button, unpack_from(f">{min(count, 100)}I", data, 19))
    boxes, offset = [], 23 + 4 * count
    while offset < len(data):
        box, length = unpack_from(">HH", data, offset)
        offset += 4 + 2 * length
        boxes.append((box, data[offset - 2 * length : offset].decode("utf-16-be", "replace")))
    return commands.Submit(*pressed, tuple(boxes)) if boxes else pressed


def _target(data: bytes) -> commands.Command:
    kind, cursor, serial, x, y, z, graphic = unpack_from(">xBIxIhhhH", data)
    if not serial and x == y == -1:
        return commands.CancelCursor(cursor)
    return commands.TargetTile(cursor, x, y, z, graphic) if kind else commands.TargetThing(cursor, serial)


def _speech(data: bytes) -> commands.Say | commands.Whisper:
    emote = data[3] & ~_HAS_KEYWORDS == 2
    if not data[3] & _HAS_KEYWORDS:
        text = data[12:].decode("utf-16-be", "replace").partition("\0")[0]
        return commands.Whisper(text) if data[3] == 8 else commands.Say(text, (), emote)
    digits = data[12:].hex()
    count = int(digits[:3], 16)
    keywords = tuple(int(digits[3 * place : 3 * place + 3], 16) for place in range(1, count + 1))
    text = data[12 + (3 * count + 4) // 2 :].partition(b"\0")[0].decode("utf-8", "replace")
    return commands.Say(text, keywords, emote)
