"""The parts of the world that all its systems work with."""

from collections.abc import Mapping

from anima_engine.base.rng import Rng
from anima_engine.base.seeds import stream
from anima_engine.game.index import Game
from anima_engine.plan.places import Location
from anima_engine.terrain.movement import Ground
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import CreatureMobile, Player
from anima_simulator.world.core.items import Items
from anima_simulator.world.core.locations import Locations
from anima_simulator.world.core.prompts import Prompts
from anima_simulator.world.core.properties import Properties
from anima_simulator.world.core.serials import Serials
from anima_simulator.world.core.skills import Skills
from anima_simulator.world.core.visibility import Visibility
from anima_simulator.world.core.vitals import Vitals


class Core:
    """In a world that `is_coarse`, those who only mill about move seldom, and further at a time."""

    def __init__(self, game: Game, places: Mapping[str, Location], ground: Ground, seed: int, is_coarse: bool) -> None:
        self.game, self.ground = game, ground
        self._seed, self.is_coarse = seed, is_coarse
        self.clock = Clock()
        self.serials = Serials()
        self.players: list[Player] = []  # online or not
        self.living: dict[int, CreatureMobile] = {}  # the creatures, by serial
        self.locations = Locations(places, ground)
        self.prompts = Prompts(game, self.serials)
        self.visibility = Visibility(game, ground, self.clock, self.players)
        self.items = Items(game, self.clock, self.serials, self.visibility, self.rng("goods"))
        self.properties = Properties(game, self.rng("properties"))
        self.skills = Skills(game, self.clock)
        self.vitals = Vitals(game, self.clock, self.visibility, self.skills)

    def rng(self, part: str) -> Rng:
        return stream(self._seed, f"world/{part}")


class System:
    """One of the game's rules, such as banking. Any other system that it needs is handed to it by name."""

    def __init__(self, core: Core) -> None:
        self._game, self._ground = core.game, core.ground
        self._clock, self._serials = core.clock, core.serials
        self._living, self._locations = core.living, core.locations
        self._prompts, self._visibility = core.prompts, core.visibility
        self._items, self._is_coarse = core.items, core.is_coarse
        self._skills, self._vitals = core.skills, core.vitals
        self._properties = core.properties
