"""Content folder in, plan out: load, validate, resolve, compile."""

from pathlib import Path

from anima_engine.compiler import cache
from anima_engine.compiler.sources import read_layers, without_scenarios
from anima_engine.diagnostics import Report


def compile_folder(folder: Path) -> bytes:
    """The plan's canonical bytes. Raises ContentError with every mistake found."""
    report = Report()
    own, bundled = read_layers(folder, report)
    own = without_scenarios(own)
    key = cache.key([*own, *bundled])
    if not report.diagnostics and (plan := cache.fetch(key)):
        return plan
    from anima_engine.compiler.building import (
        build,
    )  # the parsers take longer to import than a cached run takes

    plan = build(own, bundled, report)
    cache.store(key, plan)
    return plan
