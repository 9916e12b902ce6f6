"""Picking values out of what a server shows: with the client's list of words or without, and with no tooltips."""

import json

import pytest

from anima_engine.base.patterns import fits
from anima_engine.protocol import commands, events
from support import Life, tester


@pytest.mark.parametrize(
    ("pattern", "text", "found"),
    [
        ("durability {a} / {b}", "Katana\nDurability 30 / 255", [("30", "255")]),
        ("amount to make {n}", "Amount to make:\n15\nItem requested:", [("15",)]),
        ("luck {n}", "luck -100", [("-100",)]),
        ("worth {n} gold", "Worth 1,250,000 gold.", [("1,250,000",)]),
        ("{what as item} {n}", "amount to make: 10\nwar axe: 3", [("amount to make", "10"), ("war axe", "3")]),
        ("crafted by {who as text}", "crafted by Ann Lee\nexceptional", [("Ann Lee",)]),
        ("{a} {b}", "30", []),
        ("uses {n}", "causes 5", []),
        ("exceptional", "Exceptional", [()]),
        ("남은 횟수 {n}", "남은 횟수: 7", [("7",)]),
    ],
)
def test_patterns(pattern, text, found):
    assert list(fits(pattern, text)) == found


STEPS = [
    {'read dagger for "hit fireball {chance}%" or else': ['read dagger for "1060420 {n}"', 'say "#{n}"', "miss"]},
    'say "{chance}"',
    {'choose "Toggle Quest Item" from dagger or else': 'say "no entry"'},
]
FILES = tester("r: {priority: 1, when: time.elapsed > 2s, do: p, cooldown: 9h}", p=STEPS)
WORDING = {"1060420": "hit fireball ~1_val~%", "3006169": "Toggle Quest Item", "500001": "Never asked for"}
CLILOC = {"catalogue/wording.json": json.dumps({"format": "anima-catalogue", "version": 1, "wording": WORDING})}


def answered(files, look):
    """A server that shows what the simulator's items never do."""
    life, picked = Life(files), []
    handlers = life.world._handlers
    handlers[commands.AskName] = lambda player, asked: [player.send(each) for each in look(asked.serial)]
    handlers[commands.AskContextMenu] = lambda player, it: player.send(events.ContextMenu(it.serial, ((3006169, 4),)))
    handlers[commands.PickContextMenu] = lambda player, command: picked.append(command.entry)
    return life.run(8_000), picked


def tooltip(serial):
    return [events.Tooltip(serial, ((1023922, ()), (1060420, ("44",))))]


def test_with_the_clients_list_a_step_goes_by_its_words():
    life, picked = answered(FILES | CLILOC, tooltip)
    assert (life.said(), picked) == (["44"], [4]) and 500001 not in life.world.game.captions


def test_without_it_a_step_goes_by_the_number():
    assert answered(FILES, tooltip)[0].said() == ["#44"]


def test_without_tooltips_the_labels_over_a_thing_are_read_and_no_others():
    def labels(serial):
        other = events.Named(serial + 1, "hit fireball 99%")
        return [other, events.Message(1023922, serial), events.Named(serial, "Hit Fireball 12%")]

    assert answered(FILES, labels)[0].said() == ["12", "no entry"]
