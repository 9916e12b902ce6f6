"""The prices that a character has quoted."""

from typing import NamedTuple

from anima_engine.agent.core.state import State, for_the_run

_QUOTES_KEPT = 16


class Quote(NamedTuple):
    item: str
    amount: int
    gold: int
    until_s: int


class Quotes(State):
    given: dict[int, Quote] = for_the_run({})  # by the customer's serial

    def add(self, serial: int, quote: Quote) -> None:
        self.given.pop(serial, None)
        self.given = dict([*self.given.items(), (serial, quote)][-_QUOTES_KEPT:])
