"""Everything that the page can ask for."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Self

from msgspec import Meta

from anima_engine.base.diagnostics import AnimaError, ContentError
from anima_engine.base.json_type import Json
from anima_engine.compiler.source import yaml_edits
from anima_runtime.store.status_and_orders import Boards
from anima_simulator.inspect.plain_words import explained
from anima_simulator.scenarios.run import try_scenario
from anima_studio import guide, new_character, new_scenario
from anima_studio.checking import Checker
from anima_studio.files import ContentFiles
from anima_studio.map_tiles import GroundTiles
from anima_studio.playing import Play
from anima_studio.practice import PracticeRuns

_PLAYS_KEPT = 6


def edited(text: str, action: yaml_edits.Action, path: yaml_edits.Path, value: Any = None) -> str:
    try:
        return yaml_edits.edited(text, action, path, value)
    except yaml_edits.UnsafeEdit:
        raise AnimaError("The form cannot make that change safely. Make it under YAML.") from None


class Studio:
    """`command` starts Anima's command line."""

    def __init__(self, folder: Path, maps: Path | None, boards: Boards, command: list[str]) -> None:
        self._files = ContentFiles(folder)
        self._maps = maps
        self._boards = boards
        self._checker = Checker(self._files.folder, maps)
        self._practice = PracticeRuns(command, self._files.folder, maps, boards.store)
        self.ground = GroundTiles(partial(self._checker.last_sound_plan, fresh=False), maps)
        self._plays: dict[int, Play] = {}
        self._play_ids = count(1)

    def __enter__(self) -> Self:
        threading.Thread(target=self._warm_up, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._practice.stop_all()

    def _warm_up(self) -> None:
        with suppress(AnimaError):  # the page will ask again, and be told
            self._checker.analysis()

    def calls(self) -> dict[str, Callable[..., Any]]:
        files, checker = self._files, self._checker
        methods: tuple[Callable[..., Any], ...] = (
            *(files.read, files.save, files.remove, files.undo, edited, guide.page),
            *(checker.contents, checker.places, checker.names, checker.form, checker.lint, checker.complete),
            *(self.about, self.search, self.offer, self.new_character, self.new_file),
            *(self.play, self.progress, self.cancel, self.day, self.why, self.new_scenario),
            *(self.running, self.practise, self._practice.stop, self._boards.tell),
        )
        return {each.__name__: each for each in methods}

    def about(self) -> Json:
        return {"folder": str(self._files.folder), "has_maps": bool(self._maps)}

    def search(self, words: str) -> Json:
        return {"names": self._checker.find(words), "guide": guide.search(words)}

    def offer(self, job: str) -> Json:
        return new_character.offer(self._checker.last_sound_plan(), job)

    def new_character(self, name: str, job: str, home: str, activities: dict[str, int]) -> str:
        plan = self._checker.last_sound_plan()
        if home and home not in plan.locations:
            raise AnimaError(f"There is no place called `{home}`. Click one on the map.")
        return self._files.create("persona", name, new_character.persona_text(plan, name, job, home, activities))

    def new_file(self, kind: str, name: str, values: Json) -> str:
        return self._files.create(kind, name, yaml_edits.document(values))

    def play(self, name: str, hours: Annotated[float, Meta(ge=0.01, le=24)], seed: int = 1) -> int:
        id = next(self._play_ids)
        for each in self._plays.values():
            each.cancel()
        self._plays = dict(list(self._plays.items())[1 - _PLAYS_KEPT :])
        self._plays[id] = Play(self._checker.plan, name, hours, seed, self._maps, self._boards.store)
        return id

    def _play(self, id: int) -> Play:
        if id not in self._plays:
            raise AnimaError("That run is no longer kept. Play it again.")
        return self._plays[id]

    def progress(self, id: int) -> Json:
        return self._play(id).status

    def cancel(self, id: int) -> None:
        self._play(id).cancel()

    def day(self, id: int, character: str) -> Json:
        return self._play(id).day(character)

    def why(self, id: int, character: str, at_s: float) -> Json:
        return explained(self._play(id).moment(character, at_s)[0])

    def new_scenario(self, id: int, character: str, at_s: float) -> Json:
        """The file, and why it fails if it does: a scenario cannot hold all that led up to a moment."""
        decision, held = self._play(id).moment(character, at_s)
        text = new_scenario.scenario_text(self._checker.plan(), decision, held)
        file = self._files.create("scenario", f"{character} {decision.rule} at {decision.t_ms // 1000}s", text)
        try:
            plan, scenarios = self._checker.with_scenarios()
        except ContentError as error:
            return {"file": file, "failure": error.diagnostics[0].message}
        failure = try_scenario(plan, scenarios[Path(file).stem], 1, "", self._maps).failure
        return {"file": file, "failure": failure.message if failure else ""}

    def running(self) -> Json:
        return {"runs": self._boards.runs(fresh=False), "practice": self._practice.running()}

    def practise(self, name: str) -> None:
        self._checker.plan()
        self._practice.start(name)
