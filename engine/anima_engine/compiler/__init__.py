"""Content folder in, plan out: load, validate, resolve, compile."""

from pathlib import Path

from anima_engine.compiler import cache
from anima_engine.compiler.sources import BUNDLED_PREFIX, read_folder
from anima_engine.diagnostics import Report
from anima_engine.files import BUNDLED_CONTENT


def compile_folder(folder: Path) -> bytes:
    """The plan's canonical bytes. Raises ContentError with every mistake found."""
    report = Report()
    own = read_folder(folder, report)
    bundled = [] if folder.resolve() == BUNDLED_CONTENT else read_folder(BUNDLED_CONTENT, report, BUNDLED_PREFIX)
    key = cache.key([*own, *bundled])
    if not report.diagnostics and (plan := cache.fetch(key)):
        return plan
    from anima_engine.compiler.building import (
        build,
    )  # the parsers take longer to import than a cached run takes

    plan = build(own, bundled, report)
    cache.store(key, plan)
    return plan
