"""What the compiler and the linter have to say, in the shapes that the page shows."""

import re
import threading
from contextlib import suppress
from pathlib import Path

from anima_engine.base.diagnostics import AnimaError, ContentError, Diagnostic, Mistake, Report, offered_fix
from anima_engine.base.encodings import text_of
from anima_engine.base.files import BUNDLED_CONTENT
from anima_engine.base.json_type import Json
from anima_engine.compiler import compile_folder
from anima_engine.compiler.pipeline import Analysis, analyse, analyse_folder
from anima_engine.compiler.source import yaml_edits
from anima_engine.compiler.source.files import CATALOGUE, PROFILE_CATALOGUE, Source, read_layers, without_scenarios
from anima_engine.compiler.source.overlay import is_own
from anima_engine.compiler.source.results import between_processes
from anima_engine.plan.format import decode
from anima_engine.plan.model import Plan
from anima_engine.plan.places import laid_out
from anima_engine.plan.scenario import Scenario
from anima_lint import fixing
from anima_lint.analysis.directory import Directory
from anima_lint.language_server.names import candidates
from anima_lint.linting import lint_folder
from anima_studio.choices import fact_labels
from anima_studio.clause_choices import Names
from anima_studio.files import kind_of, stamp_of
from anima_studio.form_schema import form_schema
from anima_studio.sound_part import SoundPart, blamed, mend_first, sound_part

_FOUND, _OFFERED = 30, 200


class Checker:
    """One folder, as the workspace last saw it. Pages call from several threads, so they take turns to compile."""

    def __init__(self, folder: Path, maps: Path | None) -> None:
        self._folder, self.maps = folder, maps
        self._lock = threading.RLock()
        self._analysis: Analysis | None = None
        self._compiled: tuple[bytes, Plan] | None = None

    def analysis(self, fresh: bool = False) -> Analysis:
        if fresh or self._analysis is None:
            with self._lock:
                self._analysis = analyse_folder(self._folder)
        return self._analysis

    def _decoded(self, data: bytes) -> Plan:
        with self._lock:
            if self._compiled is None or self._compiled[0] != data:
                self._compiled = data, decode(data)
            return self._compiled[1]

    def sound_part(self) -> SoundPart:
        with self._lock, between_processes(self._folder):
            return sound_part(*read_layers(self._folder, Report()))

    def plan(self, name: str = "") -> Plan:
        """With the name of a persona or a population, only the mistakes that bear on that one stand in the way."""
        with self._lock:
            try:
                return self._decoded(compile_folder(self._folder))
            except ContentError as error:
                if not name:
                    raise mend_first(blamed(error.diagnostics[0], self.analysis())) from None
            (part := self.sound_part()).check_for(name)
            return self._decoded(part.analysis.sealed())

    def last_sound_plan(self, fresh: bool = True) -> Plan:
        """Without the files that have mistakes."""
        if self._compiled and not fresh:
            return self._compiled[1]
        with self._lock:
            with suppress(ContentError):
                return self._decoded(compile_folder(self._folder))
            with suppress(ContentError):
                return self._decoded(self.sound_part().analysis.sealed())
            return self._compiled[1] if self._compiled else self._decoded(compile_folder(BUNDLED_CONTENT))

    def with_scenario(self, id: str) -> tuple[Plan, Scenario]:
        with self._lock:
            (part := self.sound_part()).check_for(id, ("scenario",))
            plan, scenarios = part.analysis.runnable()
        if id not in scenarios:
            raise AnimaError(f"There is no scenario called `{id}`.")
        return plan, scenarios[id]

    def with_draft(self, scenario: str) -> tuple[Plan, Scenario]:
        """Compiles the text of a scenario that has not been saved."""
        report, draft = Report(), Source("scenario", "draft", "scenarios/draft.yaml", scenario.encode())
        with self._lock:
            part = self.sound_part()
            analysis = analyse([*without_scenarios(part.own), draft], part.bundled, report)
            plan, scenarios = analysis.runnable()
        return plan, scenarios["draft"]

    def plan_with(self, file: str, text: str) -> Plan:
        """With `text` standing in for one file, and without the others that have mistakes."""
        draft = Source(kind_of(file), Path(file).stem, file, text.encode(errors="replace"))
        with self._lock:
            own, bundled = read_layers(self._folder, Report())
            part = sound_part([*(each for each in own if each.file != file), draft], bundled)
            part.check_for(draft.id, (draft.kind,))
            return decode(part.analysis.sealed())

    def contents(self) -> list[Json]:
        """Every file, with a line about it."""
        documents = self.analysis(fresh=True).content.documents
        own, bundled = read_layers(self._folder, Report())
        replaced, listed = {(each.kind, each.id) for each in own if each.kind not in ("game", "rules")}, []
        for source in (*own, *(each for each in bundled if (each.kind, each.id) not in replaced)):
            if source.kind not in (CATALOGUE, PROFILE_CATALOGUE, "setting"):
                written: Json = documents.get(source.kind, {}).get(source.id) or {}
                facts = {key: str(written.get(key, "")) for key in ("name", "about", "voice", "profession", "town")}
                listed.append({"file": source.file, "kind": source.kind, "id": source.id, **facts})
        return listed

    def places(self) -> list[Json]:
        plan, written = self.last_sound_plan(), self.analysis().content.documents["location"]
        return [
            {
                "id": id,
                "at": each.at[:2],
                "area": each.area,
                "town": each.town,
                "tags": [*each.tags, *(post.vendor for post in each.vendors)],
                "file": written[id].span.file if id in written else "",
            }
            for id, each in laid_out(plan.locations, plan.game.server.facet).items()
        ]

    def names(self) -> Json:
        """For the forms' menus."""
        analysis = self.analysis()
        return {
            "takes": {id: each.get("takes", {}) for id, each in analysis.content.documents["procedure"].items()},
            "file_takes": {
                id: {name: type for each in layers for name, type in each.get("takes", {}).items()}
                for id, layers in analysis.content.rule_files.items()
            },
        }

    def form(self, file: str, text: str) -> Json:
        """Without `values` if the text is not sound enough to fill in a form."""
        with suppress(Mistake):
            if isinstance(values := yaml_edits.values_of(text) or {}, dict):
                rules = values["rules"] if isinstance(values.get("rules"), dict) else {}
                whens = {name: each.get("when") for name, each in rules.items() if isinstance(each, dict)}
                names = Names(self.last_sound_plan(fresh=False), file, values, {})
                worded = {name: names.words(when) for name, when in whens.items() if isinstance(when, str)}
                return {"schema": form_schema(kind_of(file)), "values": values, "in_words": worded}
        return {"schema": form_schema(kind_of(file))}

    def lint(self, file: str = "", text: str = "") -> list[Json]:
        """Of the whole folder, with `text` standing in for one file."""
        data, labels = text.encode(errors="replace"), fact_labels()
        with self._lock:
            findings = lint_folder(self._folder, {file: data}, self.maps)
            self._analysis = findings.analysis

        def shown(found: Diagnostic) -> Json:
            span, before = found.span, findings.data.get(found.span.file, b"")
            edits = offered_fix(found)
            can_fix = is_own(span.file) and edits and all(each.span.file == span.file for each in edits)
            fix = None
            if can_fix:
                label = "Fix it" if found.fix else f"Fix it: {labels.get(edits[0].text, edits[0].text)}"
                fix = {"label": label, "text": text_of(fixing.apply(before, list(edits))), "stamp": stamp_of(before)}
            return {
                **span._asdict(),
                **{key: getattr(found, key) for key in ("code", "message", "help", "length", "severity")},
                "path": yaml_edits.path_at(text, span.line, span.column) if span.file == file else None,
                "fix": fix,
            }

        # Those of the open file come first, so that a flood elsewhere cannot crowd them out.
        ordered = sorted(
            (blamed(it, findings.analysis) for it in findings.diagnostics), key=lambda it: it.span.file != file
        )
        return [shown(each) for each in ordered[:_OFFERED]]

    def complete(self, file: str, before: str) -> list[Json]:
        """`before` is the line up to the cursor."""
        start = re.sub(r"\w*$", "", before)
        word = before[len(start) :]
        names = {each.text: each for each in reversed(candidates(self.analysis(), kind_of(file), start))}
        fitting = sorted((each for each in names.values() if word in each.text), key=lambda each: each.text.find(word))
        return [{"label": each.text, "detail": each.kind, "info": each.about} for each in fitting[:_OFFERED]]

    def find(self, words: str) -> list[Json]:
        directory = Directory(self.analysis())
        found = directory.search(words)[:_FOUND] if words.strip() else []
        return [{"name": each.name, "kind": each.kind, "about": directory.about(each)} for each in found]
