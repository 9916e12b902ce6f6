"""What players say aloud, and who hears it. As on ServUO, a wall keeps it from other players, but not from a banker."""

from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import Player
from anima_simulator.world.core.signals import Signal
from anima_simulator.world.core.system import Core, System

Utterance = commands.Say | commands.Whisper


class Speech(System):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.keywords_spoken: Signal[[Player, commands.Say]] = Signal()
        self.spoken: Signal[[Player, Utterance, list[Player]]] = Signal()  # and who is in earshot

    def say(self, player: Player, speech: Utterance) -> None:
        if len(speech.text) > commands.LONGEST_SPEECH:
            return
        player.reveal()
        hearing = commands.WHISPER_REACH if isinstance(speech, commands.Whisper) else self._game.server.hearing
        visibility = self._visibility
        near = visibility.players_near(player.x, player.y, hearing)
        listeners = [each for each in near if visibility.can_reach(each, player.x, player.y, hearing)]
        for listener in listeners:
            listener.send(events.Speech(player.serial, player.name, speech.text))
        self.spoken.emit(player, speech, listeners)
        if isinstance(speech, commands.Say) and speech.keywords and not player.dead:
            self.keywords_spoken.emit(player, speech)
