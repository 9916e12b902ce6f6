"""Content folder in, plan out: load, validate, resolve, compile."""

from pathlib import Path

from anima_engine.base.diagnostics import Report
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
    from anima_engine.compiler.source.remembered import between_processes
    from anima_engine.plan.format import encode

    with between_processes(folder):
        plan = encode(analyse(own, bundled, report).plan)
    COMPILED.put({key: plan})
    return plan
