"""Asks a server what it is, so that the content can be compiled for it."""

import asyncio
import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from anima import inputs
from anima.render import terminal
from anima_engine.base.diagnostics import AnimaError, Report
from anima_engine.base.files import BUNDLED_CONTENT
from anima_engine.compiler.source.files import SERVER_VARIABLE, read_layers
from anima_engine.compiler.source.overlay import layer, profiles_in
from anima_engine.compiler.source.profiles import Profile, offering
from anima_engine.game.eras import ERAS
from anima_engine.plan.model import Plan
from anima_runtime.session.connection import Lost
from anima_runtime.session.login import look_at_the_server
from anima_runtime.session.reconnect import cannot_log_in
from anima_runtime.settings import Settings
from anima_runtime.wire.login import PRACTICE_SHARD, era_of

USUAL = Profile("servuo", ERAS[-1])  # what the bundled game facts describe
_WAIT_SECONDS = 5


class Found(NamedTuple):
    server: str | None
    era: str | None
    is_practice: bool = False
    names: Sequence[str] = ()  # of the account's characters

    @property
    def profile(self) -> Profile:
        return Profile(self.server or USUAL.server, self.era or USUAL.era)

    def __str__(self) -> str:
        server = self.server or "a server that no profile describes"
        return f"This is {server}, " + (f"in the era {self.era}." if self.era else "and it does not say its era.")

    def differs_from(self, chosen: str) -> bool:
        return any(found not in (None, given) for found, given in zip(self[:2], chosen.split(), strict=False))


def recognise(settings: Settings, folder: Path, seconds: float | None = None) -> Found:
    """Raises Lost or AnimaError if the login fails."""
    try:
        shard, listed = asyncio.run(asyncio.wait_for(look_at_the_server(settings), seconds))
    except TimeoutError:
        raise Lost("the server had not answered when the time for this run was up") from None
    era, documents = era_of(listed.features), profiles_in(*read_layers(folder, Report()))
    fitting = offering([(city.x, city.y) for city in listed.starts], documents)
    return Found(next(fitting, None), era, shard == PRACTICE_SHARD, listed.names)


def plan_for(found: Found, plan: Plan, folder: Path | None) -> Plan:
    """The same content, compiled for the server that was found, unless a profile was chosen or there is no folder."""
    if plan.game.server.profile or folder is None or found.profile == USUAL:
        return plan
    if not layer(*read_layers(folder, Report()), Report()).documents["profile"]:  # a world that stands alone
        return plan
    os.environ[SERVER_VARIABLE] = str(found.profile)
    return inputs.find_plan(folder, None)


def visit(settings: Settings, folder: Path | None, seconds: float | None) -> Found:
    """A server that refuses the login is never asked again."""
    told = ""
    while True:
        try:
            return recognise(settings, folder or BUNDLED_CONTENT, seconds)
        except Lost as lost:
            if not settings.wait_for_server:
                raise AnimaError(cannot_log_in(lost)) from None
            if told != str(lost):
                terminal.notice(f"Waiting for the server: {lost}. Anima keeps trying, and plays once it is there.")
            told = str(lost)
        time.sleep(_WAIT_SECONDS)


def fitted(found: Found, plan: Plan, folder: Path | None) -> Plan:
    if chosen := plan.game.server.profile:
        if found.differs_from(chosen):
            terminal.notice(f"{found} The content was made for `{chosen}`. Correct `server`, if that is a slip.")
    elif found.profile != USUAL:
        plan = plan_for(found, plan, folder)
        doing = "Anima is playing by its rules." if plan.game.server.profile else "The plan was not made for it."
        terminal.notice(f"{found} {doing} Put `server: {found.profile}` in anima.yaml, so that lint knows too.")
    return plan
