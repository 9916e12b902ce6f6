"""What a character has learnt of menus, and the ones that a rule with `on: menu` is waiting for."""

from anima_engine.agent.core.context import Trigger
from anima_engine.agent.core.planner.planner import Planner
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.features.menus.facts import menu_text
from anima_engine.protocol import events


class Menus(State):
    ways: dict[str, tuple[int | str, ...]] = for_the_run({})  # by recipe: the picture menus that lead to it

    @on(events.MenuOpened)
    def _opened(self, menu: events.MenuOpened) -> None:
        """A menu that a rule wants is put by for it, or the work under way would close it."""
        context, under_way = self.context, self.context.event
        for rule_state in (each for each in context[Planner].rule_states if each.rule.on == "menu"):
            words = menu_text(context.game, menu)
            context.event = trigger = Trigger(context.me, "", words.lower(), words, menu)
            if context.beliefs.menu is menu and context.holds(rule_state.rule.when, {}):
                rule_state.queue(trigger, context.now_ms)
                context.beliefs.menu = None
        context.event = under_way
