"""Hits, stamina, mana and weight."""

from anima_engine.game.index import Game
from anima_engine.protocol import events
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import HITS, INTELLIGENCE, MANA, STRENGTH, CreatureMobile, Mobile, Player
from anima_simulator.world.core.signals import Signal
from anima_simulator.world.core.skills import Skills
from anima_simulator.world.core.visibility import Visibility


class Vitals:
    def __init__(self, game: Game, clock: Clock, visibility: Visibility, skills: Skills) -> None:
        self._hides_the_limit = game.server.hides_the_carry_limit
        self._clock, self._visibility = clock, visibility
        self._skills = skills
        self._sight = game.server.sight
        self._rules = game.character
        self._magic = game.magic
        self.hits_reached_zero: Signal[[Player]] = Signal()

    def maximum(self, player: Player, pool: int) -> int:
        return self._rules.max_hits(player.stats[STRENGTH]) if pool == HITS else player.stats[pool]

    def weight(self, player: Player) -> int:
        stones = self._rules.body_weight + player.pack.stones + player.pack.contents_stones
        for pile in player.worn.values():
            stones += pile.stones
        return stones + (player.in_hand.stones if player.in_hand else 0)

    def max_weight(self, player: Player) -> int:
        return self._rules.max_weight(player.stats[STRENGTH])

    def send_status(self, player: Player) -> None:
        (strength, dexterity, intelligence), (hits, stamina, mana) = player.stats, player.pools
        pools = hits, self.maximum(player, HITS), stamina, dexterity, mana, intelligence
        limit = 0 if self._hides_the_limit else self.max_weight(player)
        player.send(events.Status(strength, dexterity, intelligence, *pools, self.weight(player), limit))

    def change(self, player: Player, pool: int, points: int) -> None:
        most = self.maximum(player, pool)
        player.pools[pool] = max(min(player.pools[pool] + points, most), 0)
        player.send(events.Vital(player.serial, events.POOLS[pool], player.pools[pool], most))
        if pool == HITS and points:
            for other in player.players_in_view.values():
                other.send(self.health_of(player))
        if pool == HITS and not player.pools[HITS]:
            if not player.dead:
                self.hits_reached_zero.emit(player)
        elif player.pools[pool] < most and not player.regenerating[pool]:
            player.regenerating[pool] = True
            rate = self._mana_a_second(player) if pool == MANA else self._rules.regeneration[pool]
            self._clock.after(round(1000 / rate), self._regenerate, player, pool)

    def health_of(self, being: Player | CreatureMobile) -> events.Vital:
        if isinstance(being, Player):
            return events.Vital(being.serial, "hits", being.pools[HITS], self.maximum(being, HITS))
        return events.Vital(being.serial, "hits", max(being.hits, 0), being.most_hits)

    def heal(self, patient: Mobile, hits: int) -> None:
        """Poison stops all healing."""
        if isinstance(patient, Player) and not patient.dead:
            self.change(patient, HITS, 0 if patient.poisoned else hits)
        elif isinstance(patient, CreatureMobile):
            self.set_hits(patient, min(patient.hits + hits, patient.most_hits))

    def set_hits(self, creature: CreatureMobile, hits: int) -> None:
        creature.hits = hits
        for player in self._visibility.players_near(creature.x, creature.y, self._sight):
            player.send(self.health_of(creature))

    def stat_changed(self, player: Player, stat: int) -> None:
        self.change(player, stat, 0)
        self.send_status(player)

    def _mana_a_second(self, player: Player) -> float:
        if self._magic is None:
            return self._rules.regeneration[MANA]
        base, per_skill, per_intelligence = self._magic.regeneration
        skill = self._skills.value(player, self._magic.rest)
        earned = per_skill * skill + per_intelligence * player.stats[INTELLIGENCE]
        return max(base + (2 * earned if player.in_trance else earned), 0.001)

    def _regenerate(self, player: Player, pool: int) -> None:
        player.regenerating[pool] = False
        if not player.dead and player.pools[pool] < self.maximum(player, pool):
            self.change(player, pool, 0 if pool == HITS and player.poisoned else 1)
