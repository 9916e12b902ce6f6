"""A stall, its customers, and an Anima that can be killed and started again."""

import json
from collections import Counter

from anima_engine.agent.features.debts import Debts
from anima_engine.base.digest import Digest
from anima_engine.base.ticks import NEVER
from anima_engine.monitoring.monitored_agent import MonitoredAgent
from anima_engine.protocol import commands, events
from anima_simulator.run.network import NetworkLink
from anima_simulator.run.population import PopulationSimulation
from population_support import SMITH
from support import MINUTE, Life, lines_into, plan_of, tester

PRICE = 7
CALM = {"game/calm.yaml": "wildlife: off"}
IDLE = "idle: {priority: 9, do: rest}"


def seller(rules=IDLE, **procedures):
    return CALM | tester(rules, f"{SMITH}\nwares: {{iron_ingot: {PRICE}}}", "uses: [manners]", **procedures)


SELLER = seller()


class Customer:
    """A player at the keyboard, with no lag."""

    def __init__(self, life, name="Wynn"):
        self.life, self.world, self.window = life, life.world, None
        at = life.player.x + 1, life.player.y, life.player.z
        self.player = self.world.create_player(name, [100, 20, 10], {}, at)
        self.world.items.give(self.player, "copper_ingot", 200, "test")
        self.enter()

    def enter(self):
        if not self.player.online:
            self.world.enter(self.player, self.hear)

    def leave(self):
        self.world.leave(self.player)

    def hear(self, event):
        self.window = event.window if isinstance(event, events.TradeOffered) else self.window

    def do(self, *sent):
        for command in sent:
            self.player.next_action_ms = 0
            self.world.handle(self.player, command)

    def is_trading(self):
        return self.player in self.world.trade_windows.open

    def has(self, item):
        return self.world.items.count(self.player, item)

    def hand(self, item, amount, to=None):
        pile = max(self.world.items.carried(self.player, item), key=lambda each: each.amount)
        self.do(commands.Lift(pile.serial, amount), commands.DropIn(pile.serial, (to or self.life.player).serial))
        return pile

    def take_back(self, pile, amount):
        self.do(commands.Lift(pile.serial, amount), commands.DropIn(pile.serial, self.player.pack.serial))

    def tick(self):
        self.do(commands.AcceptTrade(self.window))

    def close(self):
        self.do(commands.CancelTrade(self.window))

    def say(self, words):
        self.life.run(2_000)
        self.do(commands.Say(words))
        self.life.run(3_000)

    def ask(self, count=3):
        self.say(f"Tester, {count} ingots please")

    def pay(self, count=3):
        """Up to the moment at which the coins change hands."""
        self.ask(count)
        self.hand("gold_coin", count * PRICE)
        self.life.run(4_000)
        self.tick()

    def collect(self, ms=8_000):
        for _ in range(ms // 1_000):
            self.life.run(1_000)
            self.tick()


def stall(files=SELLER, **options):
    life = Life(files, **options).run(3_000)
    return life, Customer(life)


class Keeper:
    """Saves the memory only when it is asked to, which is the least that a runtime does."""

    def __init__(self, life):
        self.life, self.link, self._dead = life, life.simulation.links[0], []
        self.saved = json.dumps(life.agent.save(0))
        self.on_tick = lambda: None
        self._watch(life.agent)
        self.link.step = life.agent.step

    def _watch(self, agent):
        step, ledger = agent.step, agent.context[Debts]

        def step_and_save(now_ms, happened):
            sent, wake_ms = step(now_ms, happened)
            if ledger.must_save:
                ledger.must_save, self.saved = False, json.dumps(agent.save(0))
            if any(isinstance(each, commands.AcceptTrade) for each in sent):
                self.life.world.clock.after(0, self.on_tick)
            return sent, wake_ms

        agent.step = step_and_save

    def lag(self, ms):
        self.link.lag(ms, self.life.world.rng(f"lag/{self.life.world.clock.now_ms}"))

    def cut(self):
        if self.life.player.online:
            self.life.world.throw_out(self.life.player, "cut")

    def kill(self, noticed_ms=0):
        """What was on its way to the server may still arrive."""
        self._dead.append(self.life.agent)  # or it would write its last outcome whenever it was collected
        self.link.step, self.link.is_wanted = lambda now_ms, happened: ([], NEVER), False
        self.life.world.clock.after(noticed_ms, self.life.world.leave, self.life.player)

    def start(self, program=None):
        life, simulation = self.life, self.life.simulation
        if not self.link.is_wanted:
            rng = life.world.rng(f"agent/{life.world.clock.now_ms}")
            program, tally = program or simulation.program, simulation.tallies[0]
            life.agent = MonitoredAgent(program.role("tester", simulation.atlas), rng, tally, explain=False).agent
            life.agent.context.now_ms = life.agent.reporter.sample_ms = life.world.clock.now_ms // 5_000 * 5_000
            life.agent.restore(json.loads(self.saved), 0)
            self._watch(life.agent)
            self.link = NetworkLink(0, life.agent, life.world, life.player, Digest(), False)
            simulation.agents[0] = life.agent
        self.link.log_in()

    def books(self):
        books = Counter()
        for record in self.life.of("traded"):
            books.update(record.get("received", {}))
            books.subtract(record.get("given", {}))
        return books


def go_down(keeper, how):
    """A crash keeps only what the character had asked to have saved."""
    life = keeper.life
    if how == "stop":
        for command in life.agent.stop(life.world.clock.now_ms):
            life.world.handle(life.player, command)
        keeper.saved = json.dumps(life.agent.save(0))
    keeper.kill(1_000 if how == "crash" else 0)
    life.world.clock.after(3_000, keeper.start)


def crowd(files, minutes, prepare=lambda simulation: None):
    records = []
    simulation = PopulationSimulation(plan_of(files), "folk", 1, journal=lines_into(records))
    prepare(simulation)
    simulation.run_until(minutes * MINUTE)
    return simulation, {each["name"]: each for each in simulation.finish()["characters"]}


def pair(rules=IDLE, more="", head="", persona="", **procedures):
    members = (
        "members:\n  - {persona: tester, count: 1, name: Dug}\n"
        "  - {persona: tester, count: 1, name: Brand, homes: [minoc_inn]}"
    )
    files = tester(rules, f"{SMITH}\n{persona}", head, **procedures)
    return {**CALM, **files, "populations/folk.yaml": f"{members}\n{more}"}
