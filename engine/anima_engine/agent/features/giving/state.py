"""Which procedure holds what in trust, and what becomes of it when that procedure ends."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from anima_engine.agent.core.state import State, for_the_run
from anima_engine.agent.core.verbs import Coroutine, Failed, Run, Thing
from anima_engine.agent.features.debts import Debts
from anima_engine.agent.features.trade_windows.state import TradeWindows
from anima_engine.agent.features.trade_windows.verbs import hand_over_what_is_owed


@dataclass(eq=False)
class Trust:
    number: int  # in the ledger
    run: Run
    owner: Thing
    is_a_fee: bool  # or else it is to be handed back
    key: Hashable = None  # of the thing by which the procedure knows it


class Trusts(State):
    open: list[Trust] = for_the_run([])

    def begin(self, run: Run, owner: Thing, is_a_fee: bool) -> Trust:
        trust = Trust(self.context[Debts].open_trust(owner), run, owner, is_a_fee)
        self.open.append(trust)
        run.at_the_end.append(lambda has_succeeded: self.end(trust, is_kept=is_a_fee and has_succeeded))
        return trust

    def end(self, trust: Trust, is_kept: bool) -> None:
        if trust in self.open:
            self.open.remove(trust)
            self.context[Debts].close_trust(trust.number, is_kept)
            if not is_kept:
                hand_over_soon(trust.run, trust.owner)

    def of(self, run: Run, thing: Thing) -> Trust | None:
        return next((each for each in self.open if each.run is run and each.key == thing.key), None)

    def earn_fees(self, run: Run, payer: Thing | None = None) -> None:
        """From anyone, if no payer is given."""
        for trust in [each for each in self.open if each.run is run and each.is_a_fee]:
            if payer is None or payer.serial == trust.owner.serial:
                self.end(trust, is_kept=True)


def hand_over_soon(run: Run, creditor: Thing) -> None:
    """Not at once, so that a `remember` in the next step is saved together with the promise."""
    run.context[Debts].call_in(creditor.serial)
    run.put_off.append(partial(_try_to_hand_over, run, creditor.serial))


def _try_to_hand_over(run: Run, serial: int) -> Coroutine:
    if run.context[TradeWindows].is_engaged(but_for=serial):
        return  # a server allows one trade at a time, and this one can wait: it stays owed
    creditor, target = run.beliefs.mobiles.get(serial), run.target
    if creditor and not run.me.dead and run.context[Debts].is_due(serial, run.context.now_s()):
        with suppress(Failed):  # it stays owed
            yield from hand_over_what_is_owed(run, creditor)
    run.target = target
