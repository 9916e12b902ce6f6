"""Watchdogs tell busy from productive, in the simulator and on a server alike. Each module here is one."""

from anima_engine.monitoring.watchdogs.draining import Draining
from anima_engine.monitoring.watchdogs.dying import Dying
from anima_engine.monitoring.watchdogs.flipping import Flipping
from anima_engine.monitoring.watchdogs.futile_retry import FutileRetry
from anima_engine.monitoring.watchdogs.idle import Idle
from anima_engine.monitoring.watchdogs.no_effect import NoEffect
from anima_engine.monitoring.watchdogs.no_progress import NoProgress
from anima_engine.monitoring.watchdogs.overweight import Overweight
from anima_engine.monitoring.watchdogs.starved import Starved
from anima_engine.monitoring.watchdogs.under_share import UnderShare

WATCHDOGS = (Idle, NoProgress, Flipping, Draining, FutileRetry, NoEffect, Starved, Overweight, Dying, UnderShare)
