from anima_engine.agent.agent import Agent
from anima_engine.agent.features.menus import menu_text
from anima_engine.journal import records
from anima_engine.journal.summary import Tally
from anima_engine.monitoring.watchdogs.watchdog import Evidence, ObservedOutcome, Watchdog
from anima_engine.protocol.events import LOGGED_OUT, MenuOpened

_LONGEST_TEXT = 400
_SOON_MS = 10_000
_SIGNS = 3


class BlockingMenu(Watchdog):
    """The server has shown a menu that no rule answers, such as shard rules to accept, and no work has succeeded
    since. The menu keeps coming back, steps fail, or the character was disconnected.
    """

    code = "blocking-menu"
    relies_on_answers = False

    def __init__(self, agent: Agent, tally: Tally, evidence: Evidence) -> None:
        super().__init__(agent, tally, evidence)
        agent.client.on_dismissed = self._dismissed
        self.context.beliefs.subscribe(MenuOpened, self._opened)

    def reset(self) -> None:
        self._menu: MenuOpened | None = None
        self._shown_ms = 0
        self._signs = 0
        self._stalled_ms = 0
        self._at = 0, 0

    def _opened(self, menu: MenuOpened) -> None:
        if self.context.beliefs.menu is menu and not self._is_known(menu):
            self._menu, self._shown_ms = menu, self.context.now_ms
            self._at, self._stalled_ms = (self.context.me.x, self.context.me.y), self.agent.walker.stalled_ms

    def _is_known(self, menu: MenuOpened) -> bool:
        game = self.context.game
        if menu.pictures or any(each.title in menu.texts for each in game.crafts.values()):
            return True
        if any(each.button and menu.button(each.button) is not None for each in game.interactions.values()):
            return True
        gates = {stop.label for link in game.links.values() for stop in link.stops}
        return self.context.me.dead or any(label in gates for label, _ in menu.options)

    def _dismissed(self, menu: MenuOpened) -> None:
        if menu is self._menu:
            self._count(1)

    def after(self, observed: ObservedOutcome) -> None:
        if observed.gained or observed.moved:
            self.reset()
        elif observed.outcome.result == "failed":
            self._count(_SIGNS if observed.outcome.stalled_ms else 1)

    def each_minute(self) -> None:
        if self._at != (self.context.me.x, self.context.me.y):
            self.reset()
        elif self.agent.walker.stalled_ms - self._stalled_ms > _SOON_MS:
            self._count(_SIGNS)

    def note(self, record: records.Record) -> None:
        is_thrown_out = isinstance(record, records.Disconnected) and record.reason != LOGGED_OUT
        if is_thrown_out and record.t_ms - self._shown_ms < _SOON_MS:
            self._count(_SIGNS)

    def _count(self, signs: int) -> None:
        self._signs += signs
        if self._menu and self._signs >= _SIGNS:
            words = menu_text(self.context.game, self._menu)[:_LONGEST_TEXT]
            self.report(
                [],
                f'The server shows a menu, and play does not go on: "{words}". To answer it, add a rule with '
                "`on: menu` whose procedure has `choose` and the words on the button.",
                self._shown_ms,
            )
