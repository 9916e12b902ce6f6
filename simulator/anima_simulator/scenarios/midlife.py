"""Gives a scenario's character the past and the surroundings that it is to have as it first decides."""

from collections.abc import Sequence

from anima_engine.agent.core import signals
from anima_engine.agent.core.planner.rule_state import History
from anima_engine.agent.core.state import Moment
from anima_engine.agent.features.animals import Animal, Pets
from anima_engine.agent.features.death import Death
from anima_engine.agent.features.income import Income
from anima_engine.agent.features.market.state import Trading
from anima_engine.agent.features.news import News, Story
from anima_engine.agent.features.party import Party
from anima_engine.agent.features.self_defence import Aggression
from anima_engine.plan.scenario import Bystander, Scenario
from anima_engine.protocol import events
from anima_simulator.run.simulation import Simulation
from anima_simulator.scenarios.setup import ScenarioSetup
from anima_simulator.world.core.entities import CreatureMobile

_SHUNNED_MS = 600_000


class Midlife:
    """Logging in takes a second, in which wounds heal and creatures move. So all this waits for the decision."""

    def __init__(self, simulation: Simulation, scenario: Scenario, stage: ScenarioSetup) -> None:
        self._simulation, self._scenario = simulation, scenario
        self._stage = stage
        self._world, self._player = simulation.world, simulation.players[0]
        self._agent, self._given = simulation.agents[0], scenario.given
        self._context = context = self._agent.context
        self._rules = {each.rule.name: each for each in self._agent.rule_states}
        self._has_arrived = self._has_decided = False
        context.beliefs.subscribe(signals.Arrived, self._arrive)
        context.beliefs.subscribe(signals.Deciding, self._decide)
        # Someone whose life is under way finds the others there already, and they keep still until it has decided.
        self.waiting = simulation.agents[1:] if self._given.played_ms is not None else []
        for agent in self.waiting:
            agent.asked_to_pause = True

    def _arrive(self, signal: signals.Arrived) -> None:
        if (follows := self._given.follows) and not self._has_arrived:
            procedure = self._agent.program.procedure(follows.do)
            self._agent.planner.suggest(self._rules[follows.rule].choice(None, None), procedure, dict(follows.values))
        self._has_arrived = True

    def _decide(self, signal: signals.Deciding) -> None:
        if self._has_decided:
            return
        self._has_decided, player = True, self._player
        send, player.send = player.send, self._context.beliefs.apply  # it knows at once
        if self._given.played_ms is not None:
            self._stage.set_pools(self._given)
            self._world.vitals.send_status(player)
        if self._given.poisoned:
            self._world.poisons.poison(player)
        if self._given.knows_bank:
            self._show_the_bank()
        if self._given.around is not None:
            self._surround(self._given.around)
        self._meet_the_others()
        player.send = send
        self._recall()

    def _show_the_bank(self) -> None:
        self._world.items.show(self._player, self._player.bank)
        self._world.items.show_contents(self._player, self._player.bank)
        self._context.inventory.balance, self._context.beliefs.bank_open = self._player.balance, False

    def _surround(self, around: Sequence[Bystander]) -> None:
        world, context = self._world, self._context
        for serial in [*context.beliefs.creatures, *self._player.in_view]:
            if isinstance(creature := world.living.get(serial), CreatureMobile):
                world.creatures.remove(creature)
                context.beliefs.apply(events.Gone(serial))
        for each in self._rules.values():
            each.triggers.clear()
        for bystander in around:
            self._bring(bystander)

    def _bring(self, written: Bystander) -> None:
        world, context = self._world, self._context
        player = self._player
        spot = (player.x, player.y, player.z) if written.state == "ridden" else world.ground.footing(*written.spot)
        creature = world.creatures.spawn(written.creature, spot)
        if written.hits is not None:
            world.vitals.set_hits(creature, max(round(written.hits * creature.most_hits), 1))
        if written.state == "attacking":
            world.creatures.provoke(creature, player)
            player.send(events.Swing(creature.serial, player.serial))
        elif written.state == "slain":
            context[Aggression].pick(creature.serial)
            world.combat.wound(creature, creature.hits, player)
        elif written.state:
            world.pets.adopt(player, creature)
            creature.follows, is_stabled = not self._given.pets_stay, written.state == "stabled"
            if creature.pack and written.pack:
                self._stage.fill(creature.pack, written.pack)
                world.items.show_contents(player, creature.pack)
            context[Pets].owned[creature.serial] = Animal(creature.serial, creature.body, spot, is_stabled=is_stabled)
            if written.state == "ridden":
                world.pets.use(player, creature.serial)
            elif is_stabled:
                world.pets.put_in_a_stable(player, creature)

    def _meet_the_others(self) -> None:
        context, me = self._context, self._player
        party = [me]
        cast = zip(self._scenario.others, self._simulation.agents[1:], self._simulation.players[1:], strict=False)
        for other, agent, player in cast:
            if other.in_party or other.leads:
                party.insert(0 if other.leads else len(party), player)
            if other.delivers and (deal := agent.context[Trading].best_deal()):
                agent.context[Trading].market.book(deal, context.now_s())
                deal.is_announced = True
            if other.says:
                context.tell(signals.Happened("heard", player.serial, player.name, other.says))
            if other.invites:
                self._world.parties.invite(player, me)
        for guest in party[1:]:
            self._world.parties.join(party[0], guest)
        for agent in self.waiting:
            agent.asked_to_pause = False

    def _recall(self) -> None:
        context, given = self._context, self._given
        rules = self._rules
        now_ms = context.now_ms
        if given.played_ms is not None:
            context[Income].since_ms = now_ms - given.played_ms
            context.places.last_reached = given.at
        if given.in_party_for_ms is not None:
            context[Party].since_s = (now_ms - given.in_party_for_ms) // 1000
        if given.died_at:
            context[Death].spot = self._world.ground.footing(*given.died_at)
        if given.ran:
            context[History].ran_s.update({name: Moment((now_ms - ms) // 1000) for name, ms in given.ran.items()})
            self._agent.planner.recall_cooldowns()
        for name, ms in given.chose.items():
            rules[name].drawn_ms = now_ms - ms
        for name, ms in given.put_off.items():
            rules[name].back_off.until_ms = now_ms + ms
        for name in given.pursuing:
            rules[name].pursued_until_ms = now_ms + rules[name].rule.time_limit_ms
        for place in given.shuns:
            context.places.ignored.add(place, _SHUNNED_MS)
        for priority in {each.rule.priority for each in rules.values()} if given.activity else ():
            self._agent.planner.strategy.mix.begin(priority, given.activity, now_ms)
        for x, y, *ago_s in given.fears:
            context.places.fears.add(x, y, _SHUNNED_MS, 1000 * sum(ago_s))
        context[Pets].are_staying |= given.pets_stay
        if news := given.news:
            told = news.kind, news.who, news.what, news.where, news.gold
            context[News].stories.append(Story(*told, context.me.x, context.me.y, context.now_s()))
        for name, answer in given.answered.items():
            if question := rules[name].rule.question:
                rules[name].answer = question.answers[answer]
        if given.stopping:
            context.beliefs.apply(events.Stopping(hurried=False))
