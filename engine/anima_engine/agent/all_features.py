"""Every verb, fact and function. Importing a feature declares those that it has."""

# ruff: noqa: F401
import anima_engine.agent.features.ambitions.facts
import anima_engine.agent.features.ambitions.verbs
import anima_engine.agent.features.animals.facts
import anima_engine.agent.features.animals.riding
import anima_engine.agent.features.banking.verbs
import anima_engine.agent.features.containers.facts
import anima_engine.agent.features.containers.verbs
import anima_engine.agent.features.control_flow.facts
import anima_engine.agent.features.control_flow.verbs
import anima_engine.agent.features.crafting.facts
import anima_engine.agent.features.danger.facts
import anima_engine.agent.features.danger.verbs
import anima_engine.agent.features.death.verbs
import anima_engine.agent.features.debts.facts
import anima_engine.agent.features.fighting.facts
import anima_engine.agent.features.fighting.verbs
import anima_engine.agent.features.finding.facts
import anima_engine.agent.features.finding.verbs
import anima_engine.agent.features.gear.facts
import anima_engine.agent.features.income.facts
import anima_engine.agent.features.interactions.facts
import anima_engine.agent.features.interactions.verbs
import anima_engine.agent.features.items.facts
import anima_engine.agent.features.items.verbs
import anima_engine.agent.features.jobs.facts
import anima_engine.agent.features.language_model.facts
import anima_engine.agent.features.language_model.verbs
import anima_engine.agent.features.magic.facts
import anima_engine.agent.features.magic.runes
import anima_engine.agent.features.magic.verbs
import anima_engine.agent.features.market.facts
import anima_engine.agent.features.market.verbs
import anima_engine.agent.features.menus.facts
import anima_engine.agent.features.menus.verbs
import anima_engine.agent.features.news.facts
import anima_engine.agent.features.news.verbs
import anima_engine.agent.features.orders.verbs
import anima_engine.agent.features.own_character.facts
import anima_engine.agent.features.party.facts
import anima_engine.agent.features.party.verbs
import anima_engine.agent.features.people.facts
import anima_engine.agent.features.people.verbs
import anima_engine.agent.features.pet_care.verbs
import anima_engine.agent.features.routine.facts
import anima_engine.agent.features.self_defence.facts
import anima_engine.agent.features.selling_to_players.facts
import anima_engine.agent.features.selling_to_players.verbs
import anima_engine.agent.features.skills.facts
import anima_engine.agent.features.skills.verbs
import anima_engine.agent.features.surroundings.facts
import anima_engine.agent.features.talk.facts
import anima_engine.agent.features.talk.verbs
import anima_engine.agent.features.trade_windows.facts
import anima_engine.agent.features.trade_windows.verbs
import anima_engine.agent.features.travel.facts
import anima_engine.agent.features.travel.verbs
import anima_engine.agent.features.vendors.facts
import anima_engine.agent.features.vendors.verbs
from anima_engine.agent.core.interpreter.verb_spec import VERBS
from anima_engine.agent.core.vocabulary import VOCABULARY

__all__ = ["VERBS", "VOCABULARY"]
