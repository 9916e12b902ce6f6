"""Watchdogs tell busy from productive, in the simulator and on a server alike. Each module here is one."""

from importlib import import_module
from pkgutil import iter_modules

from anima_engine.journal.problems import DEPTH
from anima_engine.monitoring.watchdogs.watchdog import Watchdog

for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")

WATCHDOGS = sorted(Watchdog.__subclasses__(), key=lambda kind: DEPTH[kind.code])  # from effects to causes
