import pytest

from anima_engine.agent.core.beliefs.beliefs import Beliefs
from anima_engine.game.index import Game
from anima_engine.navigation.atlas import Atlas
from anima_engine.protocol import events as e
from support import plan_of

ME, PACK, BAG = 1, 100, 101
LARGE_ORE, SHOVEL, FORGE = 0x19B9, 0xF39, 0xFB1


@pytest.fixture
def beliefs():
    plan = plan_of()
    game = Game(plan.game)
    beliefs = Beliefs(game, Atlas(game, plan.locations), "Grimm")
    return told(beliefs, e.Entered(ME, 0x190, 1000, 1000, 0, 2), e.Worn(PACK, 0xE75, 0, e.PACK_LAYER, ME))


def told(beliefs, *events):
    for event in events:
        beliefs.apply(event)
    return beliefs


def test_counts_follow_piles_groups_and_bags(beliefs):
    pack = beliefs.inventory.pack
    told(beliefs, e.InContainer(5, LARGE_ORE, 0, 3, PACK), e.InContainer(5, LARGE_ORE, 0, 4, PACK))
    told(beliefs, e.InContainer(BAG, 0xE76, 0, 1, PACK), e.InContainer(6, LARGE_ORE, 0x973, 2, BAG))
    assert (pack["ore"], pack["iron_ore"], pack["large_dull_copper_ore"]) == (6, 4, 2)
    told(beliefs, e.Gone(BAG), e.Gone(BAG))
    assert pack["ore"] == 4 and beliefs.inventory.pack_piles == 1


def test_a_fresh_listing_replaces_a_stale_belief(beliefs):
    told(beliefs, e.InContainer(5, SHOVEL, 0, 1, PACK), e.Contents(PACK, (e.InContainer(6, LARGE_ORE, 0, 1, PACK),)))
    assert (beliefs.inventory.pack["shovel"], beliefs.inventory.pack["ore"]) == (0, 1)


def test_a_container_inside_itself_is_disbelieved(beliefs):
    told(beliefs, e.InContainer(BAG, 0xE76, 0, 1, PACK), e.InContainer(PACK, 0xE75, 0, 1, BAG))
    assert beliefs.inventory.items[PACK].holder == ME


def test_a_step_in_a_new_direction_only_turns_and_things_left_behind_are_forgotten(beliefs):
    told(beliefs, e.OnGround(7, FORGE, 0, 1, 1015, 1000, 0), e.StepTaken(6))
    assert (beliefs.me.x, beliefs.me.facing) == (1000, 6) and (1015, 1000) in beliefs.obstacles
    told(beliefs, *[e.StepTaken(6)] * 6)
    assert beliefs.me.x == 994 and not beliefs.on_ground and not beliefs.obstacles


@pytest.mark.parametrize("shown_again", [True, False])
def test_one_who_left_while_just_out_of_sight_is_not_believed_on_coming_back(beliefs, shown_again):
    seen = e.MobileSeen(7, 0x190, 1017, 1000, 0, e.INNOCENT)
    told(beliefs, seen, *[e.StepTaken(6)] * 3, *[e.StepTaken(2)] * 2)
    assert beliefs.me.x == 999 and 7 in beliefs.mobiles
    told(beliefs, *[seen] * shown_again, *[e.StepTaken(2)] * 3)
    assert (7 in beliefs.mobiles) == shown_again


def test_a_player_with_a_vendors_title_is_no_vendor(beliefs):
    for serial, notoriety in ((2, e.INVULNERABLE), (3, e.INNOCENT)):
        told(beliefs, e.MobileSeen(serial, 0x190, 1001, 1000, 0, notoriety), e.Named(serial, "Ann the banker"))
    assert [mobile.kind for mobile in beliefs.mobiles.values()] == ["banker", ""]


def test_subscribers_see_the_event_already_taken_in(beliefs):
    seen = []
    beliefs.subscribe(e.Vital, lambda event: seen.append(beliefs.me.hits))
    told(beliefs, e.Vital(ME, "hits", 7, 80), e.Gone(9))
    assert seen == [7]
