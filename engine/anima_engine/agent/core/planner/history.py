"""What the rules have done so far."""

from collections import deque

from anima_engine.agent.core.state import Moment, State, for_good, for_the_run


class History(State):
    ran_s: dict[str, Moment] = for_good({}, "ran")  # by rule: when it last did
    answered: deque[tuple[int, int, str]] = for_the_run(deque(maxlen=8))  # the lines that a rule has taken up

    def note_a_run(self, rule: str) -> None:
        self.ran_s[rule] = Moment(self.context.now_s())
