"""Content folder in, plan out: load, validate, resolve, compile."""

from pathlib import Path

from anima_engine.base.diagnostics import ContentError, Report
from anima_engine.compiler.source.files import read_layers, without_scenarios
from anima_engine.compiler.source.fingerprint import COMPILED, fingerprint


def compile_folder(folder: Path) -> bytes:
    """The plan's canonical bytes. Raises ContentError with every mistake found."""
    report = Report()
    own, bundled = read_layers(folder, report)
    own = without_scenarios(own)
    key = fingerprint([*own, *bundled])
    if not report.diagnostics and (plan := COMPILED.get(key)):
        return plan
    from anima_engine.compiler.pipeline import analyse
    from anima_engine.compiler.source.results import between_processes

    with between_processes(folder):
        analysis = analyse(own, bundled, report)
        plan = b"" if analysis.mistakes else analysis.sealed()
    if not plan:
        raise ContentError(analysis.mistakes)
    COMPILED.put({key: plan})
    return plan
