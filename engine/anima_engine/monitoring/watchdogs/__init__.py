"""Watchdogs tell busy from productive, in the simulator and on a server alike. Each module here is one."""

from anima_engine.monitoring.watchdogs.blocking_menu import BlockingMenu
from anima_engine.monitoring.watchdogs.connection import Connection
from anima_engine.monitoring.watchdogs.died import Died
from anima_engine.monitoring.watchdogs.displaced import Displaced
from anima_engine.monitoring.watchdogs.dying import Dying
from anima_engine.monitoring.watchdogs.flipping import Flipping
from anima_engine.monitoring.watchdogs.futile_retry import FutileRetry
from anima_engine.monitoring.watchdogs.ghost import Ghost
from anima_engine.monitoring.watchdogs.idle import Idle
from anima_engine.monitoring.watchdogs.immobile import Immobile
from anima_engine.monitoring.watchdogs.losing_gold import Draining
from anima_engine.monitoring.watchdogs.no_effect import NoEffect
from anima_engine.monitoring.watchdogs.no_progress import NoProgress
from anima_engine.monitoring.watchdogs.overweight import Overweight
from anima_engine.monitoring.watchdogs.shortfall import Shortfall
from anima_engine.monitoring.watchdogs.starved_rule import Starved
from anima_engine.monitoring.watchdogs.under_share import UnderShare
from anima_engine.monitoring.watchdogs.undoing import Undoing
from anima_engine.monitoring.watchdogs.waiting import Waiting

WATCHDOGS = (
    Idle,
    Waiting,
    NoProgress,
    Shortfall,
    Displaced,
    Flipping,
    Undoing,
    Draining,
    FutileRetry,
    NoEffect,
    Starved,
    Immobile,
    BlockingMenu,
    Overweight,
    Died,
    Ghost,
    Dying,
    UnderShare,
    Connection,
)
