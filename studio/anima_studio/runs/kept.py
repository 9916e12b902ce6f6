"""The runs of one content folder: those that are kept in it, and those that this studio is playing."""

import re
import secrets
import threading
import time
from pathlib import Path

import msgspec
from msgspec.structs import asdict, replace

from anima_engine.base.diagnostics import AnimaError, own_fault
from anima_engine.base.files import write_whole
from anima_engine.base.json_type import Json
from anima_engine.base.ticks import HOUR_MS, MINUTE_MS
from anima_engine.plan.model import Plan
from anima_engine.plan.scenario import Scenario
from anima_studio.runs.format import FORMAT, VERSION, Details, Label
from anima_studio.runs.playing import Play

MOST_RUNS, MOST_BYTES = 100, 300_000_000
_MOST_AT_ONCE = 4
_ID = re.compile(r"[0-9a-f]{8}")
_CUT_SHORT = "It was cut short when the studio ended, or another studio is playing it."
_LEFT_OVER_S = 86_400


class KeptRuns:
    def __init__(self, content: Path, maps: Path | None, store: str) -> None:
        self._folder = content / ".anima" / "runs"  # the compiler passes over names that begin with a dot
        self.maps, self.store = maps, store
        self._lock = threading.RLock()
        self._playing: dict[str, tuple[Play, threading.Thread]] = {}

    def _path(self, id: str, ending: str) -> Path:
        if not (_ID.fullmatch(id) and (self._folder / f"{id}.json").is_file()):
            raise AnimaError("There is no such run. It may have been deleted.")
        return self._folder / f"{id}.{ending}"

    def label(self, id: str) -> Label:
        with self._lock:
            data, is_ours = self._path(id, "json").read_bytes(), id in self._playing
        try:
            written = msgspec.json.decode(data, type=Json)
            if written.get("format") == FORMAT and written.get("version") != VERSION:
                return Label(id=id, who="", state="failed", error="A later Anima kept this run. Upgrade to open it.")
            label = replace(msgspec.convert(written, Label), id=id)
        except msgspec.DecodeError:
            return Label(id=id, who="", state="failed", error="The file of this run is damaged. Delete the run.")
        return replace(label, state="failed", error=_CUT_SHORT) if label.state == "playing" and not is_ours else label

    def labels(self) -> list[Label]:
        """The newest first."""
        with self._lock:
            found = [self.label(each.stem) for each in self._folder.glob("*.json") if _ID.fullmatch(each.stem)]
        return sorted(found, key=lambda each: -each.began_s)

    def shown(self, label: Label) -> Json:
        playing = self._playing.get(label.id)
        return {**asdict(label), "progress": playing[0].progress if playing else 0}

    def details(self, id: str) -> Details:
        if (label := self.label(id)).state not in ("done", "stopped"):
            raise AnimaError(label.error or "That run is still being played.")
        return Details(self._path(id, "zip"))

    def _save(self, label: Label) -> None:
        write_whole(self._folder / f"{label.id}.json", msgspec.json.encode(label))

    def start(
        self, plan: Plan, who: str, hours: float, seed: int = 1, tries: int = 1, start_hour: int | None = None
    ) -> str:
        if who not in plan.personas and who not in plan.populations:
            raise AnimaError(f"There is no character or population called `{who}`.")
        if who in plan.populations and tries > 1:
            raise AnimaError("A population is played once at a time. Play it again with another seed.")
        called = who.replace("_", " ").capitalize() if who in plan.populations else plan.personas[who].name
        label = Label(id="", who=who, called=called, hours=hours, seed=seed, tries=tries, start_hour=start_hour)
        return self._begin(replace(label, plan=plan.digest), plan)

    def start_scenario(self, plan: Plan, id: str, scenario: Scenario, seed: int, digest: str) -> str:
        """`digest` is that of the content without its scenarios, by which a later edit is noticed."""
        hours, called = max(scenario.lasts_ms or 0, MINUTE_MS) / HOUR_MS, f"Scenario “{id.replace('_', ' ')}”"
        label = Label(id="", who=scenario.persona, called=called, hours=hours, seed=seed, scenario=id, plan=digest)
        return self._begin(label, plan, scenario)

    def _begin(self, label: Label, plan: Plan, scenario: Scenario | None = None) -> str:
        label.id, label.began_s = secrets.token_hex(4), time.time()
        with self._lock:
            if len(self._playing) >= _MOST_AT_ONCE:
                raise AnimaError(f"{_MOST_AT_ONCE} runs are being played already. Stop one, or wait for it to end.")
            self._folder.mkdir(parents=True, exist_ok=True)
            write_whole(self._folder / ".gitignore", b"*\n")
            self._make_room()
            self._save(label)
            play = Play(label, plan, self.maps, self.store, scenario)
            thread = threading.Thread(target=self._work, args=(label.id, play), daemon=True)
            self._playing[label.id] = play, thread
            thread.start()
        return label.id

    def _make_room(self) -> None:
        """The oldest runs go, but never one that the author has named, nor one that cannot be read."""
        for partial in self._folder.glob(".*.partial"):
            if not self._playing and time.time() - partial.stat().st_mtime > _LEFT_OVER_S:
                partial.unlink()
        labels = self.labels()
        sizes = {each.id: sum(file.stat().st_size for file in self._folder.glob(f"{each.id}.*")) for each in labels}
        spare = [each.id for each in labels if each.who and not each.name and each.id not in self._playing]
        doomed = []
        while len(sizes) >= MOST_RUNS or sum(sizes.values()) > MOST_BYTES:
            if not spare:
                raise AnimaError("There is no room for another run. Delete some of those that you have named.")
            doomed.append(spare.pop())
            del sizes[doomed[-1]]
        for id in doomed:
            self.delete(id)

    def _work(self, id: str, play: Play) -> None:
        ending: Json
        try:
            figures = play.write(self._folder / f"{id}.zip")
            ending = {"figures": figures, "state": "done" if play.progress == 1 else "stopped"}
        except AnimaError as error:
            ending = {"state": "failed", "error": str(error)}
        except Exception as error:
            ending = {"state": "failed", "error": f"{own_fault(error)} Please report it."}
        with self._lock:
            try:
                self._save(replace(self.label(id), **ending))
            except AnimaError:  # it has been deleted meanwhile, or the disk is full
                (self._folder / f"{id}.zip").unlink(missing_ok=True)
            finally:
                del self._playing[id]

    def stop(self, id: str) -> None:
        if playing := self._playing.get(id):
            playing[0].stopping.set()

    def wait(self) -> None:
        for _, thread in [*self._playing.values()]:
            thread.join()

    def stop_all(self) -> None:
        for id in [*self._playing]:
            self.stop(id)
        self.wait()

    def rename(self, id: str, name: str) -> None:
        with self._lock:
            if not (label := self.label(id)).who:
                raise AnimaError(label.error)
            self._save(replace(label, name=name.strip()))

    def delete(self, id: str) -> None:
        with self._lock:
            self.stop(id)
            self._path(id, "zip").unlink(missing_ok=True)
            self._path(id, "json").unlink()
