"""Decides what a character does next."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from anima_engine.agent import drawing, events
from anima_engine.agent.backoff import BackOff
from anima_engine.agent.counsel import Counsel
from anima_engine.agent.leanings import Leanings
from anima_engine.agent.memory import Memory
from anima_engine.agent.mix import Mix
from anima_engine.agent.program import Procedure, Rule
from anima_engine.agent.readiness import NO_VARIABLES, Standing
from anima_engine.agent.situation import Happening, Situation
from anima_engine.agent.things import Thing
from anima_engine.agent.ticks import second_from
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.dice import Dice

# After so many suggestions in a row, the rules and the mix are heard again.
LONGEST_CHAIN = 16


class Choice(NamedTuple):
    standing: Standing
    procedure: Procedure | None  # None where the rule only draws
    arguments: dict[str, Any]
    happening: Happening
    back_off: BackOff
    suggested: bool = False
    target: Hashable = None
    answer: str = ""


class Planner:
    def __init__(
        self,
        rules: Sequence[Rule],
        situation: Situation,
        memory: Memory,
        dice: Dice,
        counsel: Counsel,
        leanings: Leanings,
    ) -> None:
        self._situation, self._memory, self._dice, self._counsel = situation, memory, dice, counsel
        self.leanings = leanings
        self.standings = [Standing(rule) for rule in rules]
        self.mix = Mix(situation.persona.activities, situation.persona.stretch_ms)
        self._suggestion: Choice | None = None
        self._chain = 0
        self._with_goals = [each for each in self.standings if each.rule.until]
        self._by_activity = {
            activity: [each for each in self.standings if each.rule.activity == activity]
            for activity in self.mix.shares
        }
        self._by_priority: dict[int, list[Standing]] = {}
        for standing in self.standings:
            self._by_priority.setdefault(standing.rule.priority, []).append(standing)
        self._ahead_of = {
            priority: [each for each in self.standings if each.rule.priority < priority]
            for priority in self._by_priority
        }
        self._able_to_cut_in = {
            priority: [each for each in ahead if each.rule.interrupt or each.rule.meanwhile]
            for priority, ahead in self._ahead_of.items()
        }
        beliefs = situation.beliefs
        beliefs.subscribe(events.Speech, self._heard)
        beliefs.subscribe(events.Invited, lambda invited: self._happened("invited", invited.leader))
        beliefs.subscribe(events.TradeOffered, lambda offer: self._happened("trade_offered", offer.partner))
        situation.quarrels.on_attacked = lambda serial: self._happened("attacked", serial)

    def decide(self) -> Choice | None:
        """The next thing to do, which counts as begun. With nothing ready, nothing changes."""
        situation, suggestion = self._situation, self._suggestion
        for standing in self._with_goals:
            if standing.pursued_until_ms:
                standing.pursues(situation)
        if self._counsel.settled:
            self._counsel.review()
        self._suggestion = self.leanings.cited = None
        candidates = self.standings
        if suggestion is not None and self._can_follow(suggestion):
            candidates = self._ahead_of[suggestion.standing.rule.priority]
        else:
            suggestion = None
        winner = self._first_ready(candidates)
        if winner is None:
            self._chain += suggestion is not None
            return suggestion
        if self._by_activity:
            winner = self._by_mix(winner)
        if self.leanings.orders_rules or self.leanings.explorer:
            winner = self.leanings.rule(winner, self._by_priority[winner.rule.priority])
        if self._asks(winner):
            self._suggestion = suggestion
            return self.decide()
        self._chain = 0
        return self.begin(winner)

    def _asks(self, standing: Standing) -> bool:
        """Putting a question takes no time, and cuts nothing short."""
        if standing.rule.question and not standing.answer:
            self._counsel.pose(standing, standing.rule.question)
        return standing.awaits_an_answer

    def urgent(self, priority: int, may_run_meanwhile: bool) -> Standing | None:
        """A ready rule that may cut in on work of the given priority."""
        candidates = self._able_to_cut_in[priority]
        if not may_run_meanwhile:
            candidates = [each for each in candidates if each.rule.interrupt]
        if self._counsel.settled:
            self._counsel.review()
        while (standing := self._first_ready(candidates)) and self._asks(standing):
            pass
        return standing

    def begin(self, standing: Standing) -> Choice:
        rule, situation = standing.rule, self._situation
        procedure, target = rule.procedure, standing.happening.source.key if rule.on else None
        if answer := standing.answer:
            self._counsel.release(standing)
            return Choice(
                standing,
                answer.procedure,
                standing.arguments,
                standing.happening,
                standing.back_off,
                False,
                target,
                answer.name,
            )
        if rule.until and not standing.pursued_until_ms:
            standing.pursued_until_ms = second_from(situation.now_ms + rule.time_limit_ms)
        if draw := rule.draw:
            situation.event = standing.happening
            if not drawing.still_held(draw, situation, standing.back_off, standing.drawn_ms):
                candidates = drawing.ranked(draw, situation, standing.back_off)
                drawn = self.leanings.candidate(rule.name, draw.memory, candidates)
                if drawn is None:
                    drawn = candidates[self._dice.weighted(drawing.rank_weights(len(candidates)))]
                self._memory.remember(draw.memory, drawn)
                standing.drawn_ms = situation.now_ms
                situation.record("drew", rule=rule.name, drawn=drawn, among=candidates, load=situation.load())
                if standing.unmet_needs(situation):
                    procedure = None
            target = situation.memory[draw.memory]
        return Choice(standing, procedure, standing.arguments, standing.happening, standing.back_off, False, target)

    def conclude(self, choice: Choice, result: str, target: Hashable) -> None:
        """Takes in how a choice ended: succeeded, missed, failed or interrupted."""
        standing, now_ms = choice.standing, self._situation.now_ms
        rule = standing.rule
        if result == "interrupted":
            return
        self._situation.last_ran_ms[rule.name] = now_ms
        if rule.on:
            standing.handled(choice.happening)
        if rule.cooldown_ms:
            standing.cooling_until_ms = second_from(now_ms + rule.cooldown_ms)
        if result == "failed":
            standing.pursued_until_ms = 0
            if rule.backs_off:
                choice.back_off.failed(target, now_ms)
        elif result == "succeeded":
            choice.back_off.progressed(target)

    def suggest(self, choice: Choice, procedure: Procedure, arguments: dict[str, Any]) -> None:
        standing = choice.standing
        if procedure is standing.rule.procedure:
            back_off = standing.back_off
        else:
            back_off = standing.suggested_back_offs.setdefault(procedure.id, BackOff())
        self._suggestion = Choice(standing, procedure, arguments, choice.happening, back_off, True, choice.target)

    def drew_in_vain(self, choice: Choice) -> bool:
        """Whether a rule that only draws would want to draw again at once."""
        standing = choice.standing
        draw = standing.rule.draw
        return draw is not None and not drawing.still_held(draw, self._situation, choice.back_off, standing.drawn_ms)

    def _first_ready(self, candidates: list[Standing]) -> Standing | None:
        situation = self._situation
        for standing in candidates:
            gate = standing.gate
            if standing.awaits_an_event and not (standing.happenings or standing.pursued_until_ms or standing.answer):
                continue
            if gate is None or standing.pursued_until_ms or standing.answer:
                if not standing.hindrance(situation):
                    return standing
                continue
            try:
                if gate(situation, NO_VARIABLES) and not standing.hindrance(situation, True):
                    return standing
            except FAULTS:
                standing.hindrance(situation)  # meets the same fault, and reports it
        return None

    def _by_mix(self, first: Standing) -> Standing:
        priority, now_ms = first.rule.priority, self._situation.now_ms
        level = self._by_priority[priority]
        ready = {first.rule.activity: first}
        # A rule with no activity belongs to them all, so file order alone decides against it.
        for standing in level[level.index(first) + 1 :] if first.rule.activity else ():
            if standing.rule.activity not in ready and not standing.hindrance(self._situation):
                ready[standing.rule.activity] = standing
        self.mix.earning = [
            activity for activity, rules in self._by_activity.items() if activity in ready or self._first_ready(rules)
        ]
        if not first.rule.activity:
            return first
        activity = self.mix.pick(priority, [activity for activity in ready if activity], now_ms)
        self.mix.begin(priority, activity, now_ms)
        return next(standing for name, standing in ready.items() if name in (activity, ""))

    def _can_follow(self, suggestion: Choice) -> bool:
        situation = self._situation
        if self._chain >= LONGEST_CHAIN or suggestion.back_off.until_ms > situation.now_ms:
            return False
        situation.event = suggestion.happening
        return suggestion.procedure is not None and situation.holds(suggestion.procedure.needs, suggestion.arguments)

    def _heard(self, said: events.Speech) -> None:
        commons = self._situation.commons
        if commons is None or commons.may_answer(said.name, said.text):
            self._happened("heard", said.speaker, said.name, said.text)

    def _happened(self, what: str, serial: int, name: str = "", text: str = "") -> None:
        situation = self._situation
        if serial in (events.SYSTEM, situation.me.serial):
            return
        source = situation.beliefs.mobiles.get(serial) or Thing(serial, "", 0)
        for standing in self.standings:
            if standing.rule.on == what:
                standing.queue(Happening(source, name or source.name, text.lower(), text), situation.now_ms)
