"""Packets about the character itself."""

from struct import iter_unpack, unpack_from

from anima_engine.protocol import events
from anima_runtime.wire.decoders.registry import Events, extended, narrow, packet, wide
from anima_runtime.wire.state import WireState

_FIRST_WITH_MAX_WEIGHT = 5
_POOLS = {0xA1: "hits", 0xA2: "mana", 0xA3: "stamina"}
_ALL_SKILLS = 0x00
_ALL_WITH_CAPS = 0x02
_ONE_WITH_CAP = 0xDF
_ONE_SKILL = 0xFF


@packet(0x1B)
def entered(state: WireState, data: bytes) -> Events:
    state.me, body, x, y, z, facing = unpack_from(">xI4xHHHhB", data)
    state.restart_walk()
    return [events.Entered(state.me, body, x, y, z, facing & 7)]


@packet(0x20)
def placed(state: WireState, data: bytes) -> Events:
    serial, body, x, y, facing, z = unpack_from(">xIH4xHH2xBb", data)
    if serial != state.me:
        return []
    state.restart_walk()
    return [events.Placed(body, x, y, z, facing & 7)]


@packet(0x21)
def step_refused(state: WireState, data: bytes) -> Events:
    x, y, facing, z = unpack_from(">2xHHBb", data)
    out_of_step = state.steps.popleft()[1] if state.steps else True
    state.restart_walk()
    return [events.StepRefused(x, y, z, facing & 7, out_of_step)]


@packet(0x22)
def step_taken(state: WireState, data: bytes) -> Events:
    return [events.StepTaken(state.steps.popleft()[0])] if state.steps else []


@packet(0x11)
def status(state: WireState, data: bytes) -> Events:
    serial, hits, max_hits, may_rename, kind = unpack_from(">3xI30xHHBB", data)
    if serial != state.me or not kind:
        return [events.Vital(serial, "hits", hits, max_hits), *([events.Pet(serial)] if may_rename else [])]
    # Older servers do not send the most that can be carried.
    max_weight = unpack_from(">66xH", data)[0] if kind >= _FIRST_WITH_MAX_WEIGHT else 0
    strength, dexterity, intelligence, stamina, max_stamina, mana, max_mana, weight = unpack_from(">44x7H6xH", data)
    pools = hits, max_hits, stamina, max_stamina, mana, max_mana
    own = events.Status(strength, dexterity, intelligence, *pools, weight, max_weight)
    return [own, events.Named(serial, narrow(data[7:37]))]


@packet(*_POOLS)
def vital(state: WireState, data: bytes) -> Events:
    serial, most, value = unpack_from(">xIHH", data)
    return [events.Vital(serial, _POOLS[data[0]], value, most)]


@packet(0x2D)
def vitals(state: WireState, data: bytes) -> Events:
    serial, *pairs = unpack_from(">xI6H", data)
    return [events.Vital(serial, pool, pairs[2 * n + 1], pairs[2 * n]) for n, pool in enumerate(_POOLS.values())]


@packet(0x3A)
def skills(state: WireState, data: bytes) -> Events:
    if data[3] not in (_ALL_SKILLS, _ALL_WITH_CAPS, _ONE_WITH_CAP, _ONE_SKILL):
        return []
    complete = data[3] in (_ALL_SKILLS, _ALL_WITH_CAPS)
    layout, size = (">HH2xB2x", 9) if data[3] in (_ALL_WITH_CAPS, _ONE_WITH_CAP) else (">HH2xB", 7)
    entries = iter_unpack(layout, data[4 : 4 + (len(data) - 4) // size * size])
    # The full list counts skills from 1, and a single update from 0.
    listed = tuple((number - complete, tenths, events.LOCKS[lock]) for number, tenths, lock in entries)
    return [events.Skills(listed, complete)]


@packet(0x2C)
def died(state: WireState, data: bytes) -> Events:
    return [] if data[1] == 1 else [events.Died(state.me, 0)]  # 1 closes the death screen


@packet(0xDF)
def buff(state: WireState, data: bytes) -> Events:
    serial, icon, active = unpack_from(">3xIHH", data)
    seconds, title = unpack_from(">23xH3xI", data) if active else (0, 0)
    return [events.Buff(serial, icon, bool(active), seconds, title)]


@extended(0x06)
def party(state: WireState, data: bytes) -> Events:
    match data[5]:
        case 1 | 2 as kind:  # the members, after one who has left in the second form
            return [events.Party(unpack_from(f">{data[6]}I", data, 7 if kind == 1 else 11))]
        case 3 | 4:
            return [events.Speech(unpack_from(">I", data, 6)[0], "", wide(data[10:], "utf-16-be"))]
        case 7:
            return [events.Invited(*unpack_from(">I", data, 6))]
    return []
