"""The world's rules, seen as a client would see them."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anima_engine.game.index import Game
from anima_engine.navigation.atlas import Atlas
from anima_engine.protocol import commands as c
from anima_engine.protocol import events as e
from anima_simulator.world import World
from anima_simulator.world.systems.vendors import BUY, SELL
from support import HOUR, MINUTE, plan_of

MINE_MOUTH, TINKER, BANK = (2560, 499), (2461, 457), (2503, 552)


class Visitor:
    def __init__(self, at=MINE_MOUTH, seed=1, files=None, **skills):
        plan = plan_of(files)
        self.game = Game(plan.game)
        self.world = World(self.game, plan.locations, Atlas(self.game, plan.locations).ground, seed)
        self.player = self.world.create_player("Visitor", (60, 20, 10), skills or {"mining": 50, "blacksmithy": 50}, at)
        self.seen = []
        self.world.enter(self.player, self.seen.append)

    def do(self, *commands, wait_ms=0):
        self.seen.clear()
        for command in commands:
            self.world.handle(self.player, command)
        self.world.clock.run_until(self.world.clock.now_ms + wait_ms)
        return self

    def last(self, kind):
        return [event for event in self.seen if isinstance(event, kind)][-1]

    def numbers(self):
        return [event.number for event in self.seen if isinstance(event, e.Message)]

    def pile(self, item, amount=0):
        self.world.items.give(self.player, item, amount, "test")
        return self.world.items.carried(self.player, item)[0]

    def count(self, item):
        return self.world.items.count(self.player, item)

    def near(self, name):
        return next(
            each for each in self.player.in_view.values() if getattr(each, "kind", None) and each.kind.id == name
        )

    def dig(self, x=2560, y=499):
        cursor = self.do(c.Use(self.pile("pickaxe").serial)).last(e.CursorOpened).id
        return self.do(c.TargetTile(cursor, x, y, 0, 0x53B), wait_ms=1_000).numbers()

    def smelt(self, pile):
        cursor = self.do(c.Use(pile.serial)).last(e.CursorOpened).id
        return self.do(c.TargetThing(cursor, self.near("forge").serial)).numbers()

    def press(self, label, wait_ms=0):
        menu = self.last(e.MenuOpened)
        return self.do(c.Press(menu.serial, dict(menu.buttons)[label]), wait_ms=wait_ms)

    def offers(self, vendor):
        listing = self.do(c.PickContextMenu(self.near(vendor).serial, BUY)).last(e.BuyList)
        return {self.game.identify(offer.graphic, offer.hue): offer for offer in listing.offers}


def test_a_cell_runs_out_and_refills_ten_to_twenty_minutes_after_the_first_take():
    visitor, finds = Visitor(), 0
    while (said := visitor.dig()) != [503040]:
        finds += said[0] == 1007072
    assert 10 <= finds <= 34 and visitor.dig(2561, 498) == [503040] != visitor.dig(2559, 499)
    assert visitor.do(wait_ms=8 * MINUTE).dig() == [503040] != visitor.do(wait_ms=12 * MINUTE).dig()
    assert visitor.dig(2560, 495) == [500446]


def test_a_tool_wears_only_on_a_success():
    visitor = Visitor()
    visitor.pile("pickaxe").uses = 2
    said = [number for _ in range(12) for number in visitor.dig()]
    assert said[: said.index(1044038)].count(1007072) == 2 and visitor.count("pickaxe") == 2


@pytest.mark.parametrize(
    ("skill", "ore", "amount", "said", "left", "ingots"),
    [
        (75, "large_iron_ore", 5, 501988, {}, 10),
        (75, "flat_iron_ore", 5, 501988, {}, 5),
        (75, "small_iron_ore", 5, 501988, {"small_iron_ore": 1}, 2),
        (75, "small_iron_ore", 1, 501987, {"small_iron_ore": 1}, 0),
        (24, "large_iron_ore", 5, 501990, {"large_iron_ore": 2}, 0),
        (24, "large_iron_ore", 1, 501990, {"medium_iron_ore": 1}, 0),
        (75, "large_valorite_ore", 1, 501986, {"large_valorite_ore": 1}, 0),
    ],
)
def test_smelting_is_one_roll_for_the_whole_pile(skill, ore, amount, said, left, ingots):
    visitor = Visitor(mining=skill)
    assert visitor.smelt(visitor.pile(ore, amount)) == [said] and visitor.count("ingot") == ingots
    assert {pile.kind.id: pile.amount for pile in visitor.world.items.carried(visitor.player, "ore")} == left


def test_a_crafts_outcome_is_in_the_next_menu_unless_the_tool_breaks():
    visitor = Visitor()
    visitor.pile("tongs").uses = 2
    visitor.do(c.Use(visitor.pile("tongs").serial)).press(1011080).press(1027035, wait_ms=1_300)
    assert {1044154, 1044155} & set(visitor.last(e.MenuOpened).texts) and not visitor.numbers()
    assert visitor.press(1027035, wait_ms=1_300).numbers()[0] == 1044038 and visitor.player.menu is None
    assert (visitor.count("metal_shield"), visitor.count("iron_ingot")) == (2, 22)


def test_smithing_needs_its_stations_and_a_button_not_in_the_menu_disconnects():
    visitor = Visitor(at=BANK)
    menu = visitor.do(c.Use(visitor.pile("tongs").serial)).press(1011080).press(1027035).last(e.MenuOpened)
    assert 1044267 in menu.texts
    assert visitor.do(c.Press(menu.serial, 999)).last(e.Disconnected) and not visitor.player.online


def test_locks_and_the_total_cap():
    full = dict.fromkeys(("anatomy", "archery", "cooking", "fishing", "magery", "swords"), 100)
    for locks, rises in (({}, False), ({"magery": "down"}, True), ({"magery": "down", "mining": "locked"}, False)):
        visitor = Visitor(mining=50, tactics=50, **full)
        visitor.player.locks = locks
        for _ in range(50):
            visitor.world.skills.check(visitor.player, "mining", (0, 100))
        assert (visitor.player.skills["mining"] > 500) == rises and sum(visitor.player.skills.values()) == 7000


def test_four_checks_in_ten_gain_at_skill_fifty():
    visitor, gains = Visitor(), 0
    for _ in range(4000):
        visitor.world.skills.check(visitor.player, "mining", (0, 100))
        gains, visitor.player.skills["mining"] = gains + visitor.player.skills["mining"] - 500, 500
    assert gains / 4000 == pytest.approx(0.40, abs=0.025)


def test_a_lift_starts_the_action_delay():
    visitor = Visitor()
    dagger, pack = visitor.pile("dagger").serial, visitor.player.pack.serial
    visitor.do(c.Lift(dagger, 1), c.DropIn(dagger, pack), wait_ms=450)
    assert visitor.do(c.Lift(dagger, 1), c.Use(pack), wait_ms=50).numbers() == [500119] * 2 and visitor.last(
        e.LiftRefused
    )
    assert visitor.do(c.Use(pack), c.Use(pack)).numbers() == []


def test_steps_too_fast_are_held_and_overweight_ones_run_out_of_stamina():
    visitor = Visitor(at=(1000, 1000))
    assert visitor.do(*[c.Step(4, False)] * 6).player.y == 1002 and visitor.do(wait_ms=1_600).player.y == 1006
    visitor.pile("large_iron_ore", 25)
    assert visitor.do(*[c.Step(4, False)] * 6, wait_ms=3_000).numbers()[0] == 500109 and visitor.last(e.StepRefused)
    assert visitor.player.y < 1011


def test_sold_out_stock_doubles_after_an_hour_and_prices_move_with_trade():
    visitor = Visitor(at=TINKER)
    tinker = visitor.near("tinker").serial
    assert visitor.do(c.Buy(tinker, ((visitor.offers("tinker")["shovel"].serial, 25),))).count("shovel") == 20
    assert visitor.count("gold") == 760 and "shovel" not in visitor.offers("tinker")
    assert visitor.do(c.Buy(tinker, ((visitor.offers("tinker")["board"].serial, 300),))).numbers() == [500192]
    for _ in range(4):
        visitor.do(c.Sell(tinker, ((visitor.pile("board", 250).serial, 250),)))
    assert visitor.count("gold") == 2760
    offers = visitor.do(wait_ms=HOUR).offers("tinker")
    assert (offers["shovel"].amount, offers["board"].price) == (40, 2)


def test_bankers_act_on_keywords_and_one_step_closes_the_box():
    visitor = Visitor(at=BANK)
    assert not visitor.do(c.Say("bank")).player.bank_open and visitor.do(c.Say("bank", (2,))).player.bank_open
    gold, box = visitor.pile("gold_coin").serial, visitor.player.bank.serial
    assert visitor.do(c.Lift(gold, 300), c.DropIn(gold, box), wait_ms=600).last(e.Message).values == ("300",)
    gold = visitor.pile("gold_coin").serial
    visitor.do(c.Step(4, False), c.Lift(gold, 100), c.DropIn(gold, box))
    assert (visitor.player.balance, visitor.count("gold")) == (300, 700)


MARKET = {
    "game/calm.yaml": "wildlife: off",
    "locations/market.yaml": """
        at: [1000, 1000]
        fixtures: [{item: forge, at: [1001, 1000]}, {item: anvil, at: [1001, 1001]}]
        vendors: [{vendor: blacksmith, at: [999, 999]}, {vendor: banker, at: [999, 1001]}]
        sketch: [{ground: cave_floor, area: [990, 990, 1010, 1010]}]
        """,
}
ACTIONS = [
    "use",
    "use",
    "dig",
    "aim",
    "press",
    "press",
    "lift",
    "drop",
    "ground",
    "equip",
    "buy",
    "sell",
    "say",
    "wait",
]


def holdings(world):
    """Counted by looking everywhere, not from the ledger."""
    piles = list(world.visibility.near(1000, 1000, 20))
    counts = Counter()
    for player in world.players:
        piles += [*player.pack.contents.values(), *player.bank.contents.values(), *player.worn.values(), player.in_hand]
        counts["gold_coin"] += player.balance
    for pile in piles:
        if hasattr(pile, "amount"):
            assert pile.amount > 0
            counts[pile.kind.id] += pile.amount
    return counts


def command_for(visitor, action, choice, amount):
    player, smith = visitor.player, visitor.near("blacksmith")
    piles = [*player.pack.contents, *player.bank.contents, *player.in_view]
    pile, cursor = piles[choice % len(piles)], player.cursor[0] if player.cursor else 0
    menu, buttons = player.menu or (0, [(0,)])
    return {
        "use": [c.Use(visitor.player.pack.serial), c.Use(pile)],
        "dig": [c.TargetTile(cursor, 1000, 1000, 0, 0x53B)],
        "aim": [c.TargetThing(cursor, visitor.near("forge").serial)],
        "press": [c.Press(menu, list(buttons)[choice % len(buttons)][0])],
        "lift": [c.Lift(pile, amount)],
        "drop": [c.DropIn(pile, (player.pack.serial, player.bank.serial, pile)[choice % 3])],
        "ground": [c.DropAt(pile, 1000 + choice % 4, 999, 0)],
        "equip": [c.Equip(pile, 1)],
        "buy": [c.Buy(smith.serial, ((list(smith.wares)[choice % len(smith.wares)], amount),) * 2)],
        "sell": [c.PickContextMenu(smith.serial, SELL), c.Sell(smith.serial, ((pile, amount),) * 2)],
        "say": [c.Say(f"withdraw {amount}", ((0, 2, 2)[choice % 3],))],
        "wait": [],
    }[action]


def allowed(action, change, game):
    """Whether the game's rules let this action change the holdings like this. Prices are from the game's tables."""
    gold = change.pop("gold_coin", 0)
    if action == "buy":
        prices = {item: ware.price for item, ware in game.vendors["blacksmith"].sells.items()}
        prices |= {"iron_ingot": 5, "tongs": 13, "pickaxe": 22, "dagger": 21, "katana": 33}
        return all(n > 0 for n in change.values()) and gold == -sum(prices[item] * n for item, n in change.items())
    if action == "sell":
        least = -sum(game.vendors["blacksmith"].buys[item] * n for item, n in change.items())
        return all(n < 0 for n in change.values()) and least <= gold <= least * 1.25
    if gold or action not in ("dig", "aim", "press"):
        return not gold and not change
    if action == "dig":
        return (
            change.pop("pickaxe", 0) in (0, -1)
            and sum(change.values()) in (0, 1, 2)
            and all("ore" in i for i in change)
        )
    if action == "aim":
        worth = {"large_iron_ore": 2, "medium_iron_ore": 1, "flat_iron_ore": 1, "small_iron_ore": 0.5, "iron_ingot": 1}
        metal = sum(worth[item] * n for item, n in change.items())
        return metal == 0 if "iron_ingot" in change else metal <= 0
    used, worn_out = -change.pop("iron_ingot", 0), change.pop("tongs", 0)
    recipes = [each for each in game.recipes.values() if each.materials.get("iron_ingot") == used]
    return worn_out in (0, -1) and (any(change in ({}, {each.makes: 1}) for each in recipes) if used else not change)


MOVES = st.tuples(st.sampled_from(ACTIONS), st.integers(0, 50), st.sampled_from([-5, 0, 1, 2, 7, 30, 70_000]))
# Whole jobs, since a random walk through single commands seldom finishes one.
JOBS = st.one_of(
    MOVES.map(lambda move: [move]),
    st.tuples(st.integers(0, 12), st.sampled_from(["dig", "aim", "press"]), st.integers(0, 9)).map(
        lambda job: [("use", job[0], 1), (job[1], job[2], 1), (job[1], job[0] + job[2], 1)]
    ),
)


@settings(max_examples=60)
@given(st.integers(0, 99), st.lists(JOBS, min_size=15, max_size=40))
def test_items_and_gold_appear_and_vanish_only_as_the_rules_say(seed, jobs):
    visitor = Visitor((1000, 1000), seed, MARKET)
    for item in ("large_iron_ore", "small_iron_ore", "tongs", "tongs"):
        visitor.pile(item, 3)
    for action, choice, amount in (move for job in jobs for move in job):
        before = holdings(visitor.world)
        visitor.do(*command_for(visitor, action, choice, amount), wait_ms=1_500)
        after = holdings(visitor.world)
        change = {item: after[item] - before[item] for item in {*before, *after} if after[item] != before[item]}
        assert allowed(action, dict(change), visitor.game), (action, change)
    booked = Counter()
    for (_, item), amount in visitor.world.items.ledger.items():
        booked[item] += amount
    assert all(booked[item] == amount for item, amount in after.items() if item not in ("forge", "anvil"))
