"""The first minutes of a new character on each real server, up to its first sale."""

import pytest

from anima_engine.protocol import commands
from anima_simulator.practice_shard.decode import read_command
from recording_support import Character, lines_of


@pytest.mark.parametrize(
    ("server", "vendor", "gold", "weight", "at"),
    [
        ("modernuo_ej", "carpenter", 1_078, (107, 313), (2514, 479)),
        ("runuo_tol", "carpenter", 1_078, (92, 313), (2514, 479)),
        # These two send no carry limit, and the onlooker has the facts of today's era.
        ("modernuo_uor", "healer", 1_080, (56, 310), (1480, 1614)),
        ("servuo_t2a", "healer", 1_080, (60, 310), (1474, 1612)),
    ],
)
def test_it_knows_where_it_is_what_it_has_and_who_the_vendor_is(server, vendor, gold, weight, at):
    character = Character()
    for line in lines_of(f"servers/{server}"):
        character.look_on(line)
    believed = character.beliefs()
    assert (character.gold, believed["weight"], believed["at"], character.malformed) == (gold, weight, at, 0)
    assert believed["in_sight"][vendor] >= 1


def test_on_servuo_in_t2a_the_sale_was_opened_by_speech():
    sent = [read_command(packet) for line in lines_of("servers/servuo_t2a") for packet in line.sent]
    kinds = [type(each) for each in sent]
    asked = next(each for each in sent if isinstance(each, commands.Say) and each.keywords)
    assert asked.text.endswith(" sell") and commands.Sell in kinds and commands.AskContextMenu not in kinds
