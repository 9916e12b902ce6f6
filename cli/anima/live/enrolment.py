"""Brings the store's roster up to date with a population, and tells the operator what that changed."""

from anima.render.dashboard import Logger
from anima_engine.base.words import first_few
from anima_engine.population import Population
from anima_engine.roster import Roster
from anima_runtime.store.background_writer import BackgroundWriter
from anima_runtime.store.contents import Contents


def enrol(writer: BackgroundWriter, population: Population, contents: Contents) -> Population:
    """From the roster as the store has it at this moment, since another node may have come first."""
    enrolled = population

    def recast(roster: Roster) -> Roster:
        nonlocal enrolled
        known = contents._replace(roster=roster).roster_for(population.program.plan, population.id, population.prefix)
        enrolled = population.recast(population.program, known)
        return enrolled.roster

    writer.database.enrol(recast)
    return enrolled


def tell_of_changes(before: Roster, population: Population, logger: Logger) -> None:
    was = {each.key: each for each in before}
    mine = [each for each in population.roster if each.population == population.id]
    if not was:
        return
    known = [(each, was[each.key]) for each in mine if each.key in was]
    for earlier in sorted({old.population for _, old in known} - {population.id}):
        logger("info", "roster", f"`{population.id}` is taken to be `{earlier}` under a new name, and has its members.")
    changes = {
        "New": [each for each in mine if each.key not in was],
        "Back": [each for each, old in known if old.retired and not each.retired],
        "Now of another persona": [each for each, old in known if old.likeness != each.likeness],
        "Retired": [each for each, old in known if each.retired and not old.retired],
    }
    for change, entries in changes.items():
        if entries:
            logger("info", "roster", f"{change}: {first_few([f'{each.name} ({each.persona})' for each in entries])}.")


def tell_of_doubles(before: Roster, population: Population, contents: Contents, logger: Logger) -> None:
    known, alone = {each.key for each in before}, contents.accounts()
    for entry in (each.entry for each in population.members):
        if entry.key not in known and entry.name in alone:
            words = f"{entry.name} has played alone, on the account {first_few(alone[entry.name])}."
            logger("warning", "roster", f"{words} The member is a second {entry.name}, on {entry.account}.")
