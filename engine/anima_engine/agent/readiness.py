"""One rule as one character stands with it: whether it is ready, and if not, why."""

from collections import deque
from typing import Any

from anima_engine.agent import drawing
from anima_engine.agent.backoff import BackOff
from anima_engine.agent.program import Deed, Rule
from anima_engine.agent.situation import NOTHING_HAPPENED, Happening, Situation
from anima_engine.agent.ticks import second_from
from anima_engine.conditions.lowering import Lowered
from anima_engine.conditions.vocabulary import FAULTS

_QUEUED = 8
NO_VARIABLES: dict[str, Any] = {}


class Standing:
    __slots__ = (
        "answer",
        "arguments",
        "awaits_an_answer",
        "awaits_an_event",
        "back_off",
        "cooling_until_ms",
        "drawn_ms",
        "gate",
        "happening",
        "happenings",
        "pursued_until_ms",
        "rule",
        "suggested_back_offs",
    )

    def __init__(self, rule: Rule) -> None:
        self.rule, self.awaits_an_event = rule, bool(rule.on)
        self.back_off = BackOff()
        self.suggested_back_offs: dict[str, BackOff] = {}
        self.cooling_until_ms = self.pursued_until_ms = 0
        self.drawn_ms: int | None = None
        self.happenings: deque[tuple[int, Happening]] = deque(maxlen=_QUEUED)
        # What the rule was last found ready with.
        self.happening = NOTHING_HAPPENED
        self.arguments = NO_VARIABLES
        self.awaits_an_answer = False
        self.answer: Deed | None = None
        # Where `when` being false, or nothing having happened, settles the matter, the planner asks directly.
        self.gate: Lowered | None = rule.when.evaluate if rule.when else None
        if rule.on:
            self.gate = lambda situation, variables: self.happenings and self.happenings[-1][0] > situation.now_ms

    def queue(self, happening: Happening, now_ms: int) -> None:
        self.happenings.append((second_from(now_ms + self.rule.expires_ms), happening))

    def handled(self, happening: Happening) -> None:
        self.happenings = deque((each for each in self.happenings if each[1] is not happening), _QUEUED)

    def pursues(self, situation: Situation) -> bool:
        """Whether `until` still holds the rule ready. Meeting the goal releases it."""
        if self.pursued_until_ms <= situation.now_ms or situation.holds(self.rule.until, NO_VARIABLES):
            self.pursued_until_ms = 0
        return self.pursued_until_ms > 0

    def is_plainly_unwanted(self, situation: Situation) -> bool:
        """Whether its `when` is false, and there is no more to be said."""
        if self.rule.on or self.pursued_until_ms or self.back_off.until_ms:
            return False
        return not situation.holds(self.rule.when, NO_VARIABLES)

    def hindrance(self, situation: Situation, when_holds: bool = False) -> str:
        """What keeps the rule from being ready; empty if nothing does."""
        now_ms = situation.now_ms
        pursued = self.pursued_until_ms > 0 and self.pursues(situation)
        if self.back_off.until_ms > now_ms:
            return "backing_off"
        if self.cooling_until_ms > now_ms:
            return "cooling_down"
        if self.awaits_an_answer:
            return "awaiting_answer"
        if not self.rule.on or pursued or self.answer:
            return self._hindrance_with(self.happening, situation, when_holds or pursued)
        hindrance = "no_event"
        for expires_ms, happening in self.happenings:
            if expires_ms > now_ms and not self.back_off.avoids(happening.source.key, now_ms):
                hindrance = self._hindrance_with(happening, situation, False)
                if not hindrance:
                    break
        return hindrance

    def _hindrance_with(self, happening: Happening, situation: Situation, when_holds: bool) -> str:
        rule = self.rule
        situation.event = self.happening = happening
        if not when_holds and not situation.holds(rule.when, NO_VARIABLES):
            return "when"
        if rule.draw:
            if not drawing.still_held(rule.draw, situation, self.back_off, self.drawn_ms):
                # Its procedure's arguments and needs may depend on the draw, so they wait for it.
                return "" if drawing.ranked(rule.draw, situation, self.back_off) else "no_candidates"
            if rule.procedure is None:
                return "draw_held"
        return self.unmet_needs(situation)

    def unmet_needs(self, situation: Situation) -> str:
        rule, deed = self.rule, self.answer or self.rule
        if rule.question:
            self.arguments = NO_VARIABLES
        if deed.arguments:
            try:
                self.arguments = deed.arguments(situation, NO_VARIABLES)
            except FAULTS as fault:
                situation.report({**rule.source, "text": f"with, in {rule.name}"}, fault)
                return "with"
        needs = deed.procedure and deed.procedure.needs
        return "" if not needs or situation.holds(needs, self.arguments) else "needs"
