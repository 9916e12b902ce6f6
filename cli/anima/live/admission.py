"""What is settled before a run: what the server is, whether it will take the characters, and which store they use."""

import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from anima import inputs
from anima.live import store
from anima.live.server_detection import fitted, visit
from anima.render import terminal
from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError, did_you_mean
from anima_engine.game.calendar import beginning_now
from anima_engine.plan.model import Plan
from anima_engine.population import Population
from anima_engine.roster import Entry
from anima_runtime.agents.run_agents import Start, share_of
from anima_runtime.fleet.fleet import check_members
from anima_runtime.fleet.saving import gold_note
from anima_runtime.session.character_creation import refuse_early
from anima_runtime.settings import Settings
from anima_runtime.store.contents import REHEARSAL, Contents, Server, contents_of


class Request(NamedTuple):
    """A run, as it was asked for."""

    name: str  # of the persona or the population
    settings: Settings
    source: Path  # the content folder or the plan file
    minutes: float | None
    speed: float
    seed: int
    start_minute: int | None
    journal: Path | None
    record: Path | None
    log: Path | None
    node: tuple[int, int]
    only: str  # the one member who plays
    has_moved: bool
    names_from: str  # the store of the real run

    @property
    def prefix(self) -> str:
        """Of a new population's accounts."""
        return self.settings.account if self.settings.host else ""


class Admitted(NamedTuple):
    program: Program
    population: Population | None  # as it was before the server and the store were settled
    server: Server
    store: store.Store


def key_of(settings: Settings, name: str) -> str:
    """Of the memory of one who plays alone. It has no slash, which marks a member's."""
    return f"{name}@{settings.account.lower().replace('/', '|') if settings.host else ''}"


def beginning(request: Request, contents: Contents, prefix: str, key: str = "") -> Start:
    now_s = int(time.time())
    start = Start(
        request.name,
        request.seed,
        beginning_now(now_s, request.start_minute),
        now_s,
        request.settings.gold_a_day,
        findings=contents.findings,
        memories=contents.memories,
        key=key,
        node=request.node,
        only=request.only,
    )
    return start._replace(gold_spent=contents.notes.get(gold_note(start, prefix)))


def admit(request: Request, plan: Plan) -> Admitted:
    settings, is_population = request.settings, request.name in plan.populations
    address = settings.store or request.names_from
    is_wanted = bool(settings.host or settings.store)
    contents = contents_of(address) if is_wanted else inputs.glance_at(address) if is_population else Contents()
    program = Program(plan)
    population = who = None
    if is_population:
        population = _population(request, program, contents)
        who = _first_member(request, population, contents)
    else:
        name = plan.personas[request.name].name
        if contents.memories.keys().isdisjoint((key_of(settings, name), request.name)):
            refuse_early(program.game, name, settings)
    server = REHEARSAL
    names: Sequence[str] = ()
    if settings.host:
        folder = request.source if request.source.is_dir() else None
        seconds = request.minutes and max(60 * request.minutes, 5)
        found = visit(replace(settings, account=who.account) if who else settings, folder, seconds)
        server, names = Server.named_in(settings, found.is_practice), found.names
        if (plan := fitted(found, plan, folder)) is not program.plan:
            program = Program(plan)
    if server.is_practice:
        chosen = store.for_practice(address, contents, server, is_wanted)
        if is_population:  # with its old members, if their memories are left behind
            roster = contents.roster_for(plan, request.name, settings.account)
            chosen = chosen if chosen.address else chosen._replace(contents=chosen.contents._replace(roster=roster))
        return Admitted(program, population, server, chosen)
    if who and who.key in contents.memories and not request.has_moved:
        _require_on_the_server(who, names, contents)
    may_have_its_own = not (is_population or settings.store)
    chosen = store.for_a_server(address, contents, server, request.has_moved, may_have_its_own)
    return Admitted(program, population, server, chosen)


def _population(request: Request, program: Program, contents: Contents) -> Population:
    settings = request.settings
    roster = contents.roster_for(program.plan, request.name, request.prefix)
    owner = contents.owner
    if settings.host and owner and owner.is_practice and owner != Server.named_in(settings, True):
        roster = [each.without_account() for each in roster]
    return Population(program, request.name, roster, request.prefix)


def _first_member(request: Request, population: Population, contents: Contents) -> Entry:
    """Whose account to look at the server with: one that has played, if any has."""
    settings = request.settings
    if request.only and not share_of(population, request.node, request.only):
        names = [each.entry.name for each in population.members]
        inputs.wrong_usage(f"`{request.name}` has nobody called `{request.only}`. {did_you_mean(request.only, names)}")
    members = share_of(population, request.node, request.only) or population.members
    check_members(population, members, settings, contents.memories)
    if settings.host and population.prefix.lower() != settings.account.lower():
        terminal.notice(
            f"`{request.name}` was started with the account `{population.prefix}`, so its members keep their accounts, "
            f"such as {members[0].entry.account}. For a second crowd, name another store, as in --store second.db."
        )
    return min((each.entry for each in members), key=lambda entry: entry.key not in contents.memories)


def _require_on_the_server(entry: Entry, names: Sequence[str], contents: Contents) -> None:
    """An earlier store does not say which server and accounts it was for, so only the server can tell."""
    is_enrolled = any(each.key == entry.key for each in contents.roster)
    if not is_enrolled and entry.name.lower() not in (each.lower() for each in names):
        raise AnimaError(
            f"The store remembers {entry.name}, but the account {entry.account} has no such character on this server. "
            "Give the --account and the --host that the population was started with. If its characters are gone, "
            "and are to be made again, add --moved."
        )
