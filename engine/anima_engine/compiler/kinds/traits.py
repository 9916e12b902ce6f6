"""Compiles traits: named sets of params."""

from collections.abc import Mapping, Sequence

from anima_engine.base.diagnostics import Mistake, Report, did_you_mean
from anima_engine.base.structs import Scalar
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.params_and_memory import typed_value
from anima_engine.compiler.source.files import BUNDLED_PREFIX
from anima_engine.compiler.source.nodes import Map, section


def compile_traits(
    documents: Mapping[str, Map], declared: Sequence[Mapping[str, str]], catalogue: Catalogue, report: Report
) -> dict[str, dict[str, Scalar]]:
    """`declared` holds the types of each profession's params."""
    traits: dict[str, dict[str, Scalar]] = {id: {} for id in documents}
    for id, document in documents.items():
        written = section(document, "params")
        for name, value in written.items():
            types = sorted({each[name] for each in declared if name in each})
            with report.catching():
                if len(types) == 1:
                    traits[id][str(name)] = typed_value(value, written.spans[name], types[0], catalogue)
                elif "params" in catalogue.uncertain or name.span.file.startswith(BUNDLED_PREFIX):
                    continue
                elif types:
                    message = f"`{name}` holds different kinds of value in different professions."
                    raise Mistake(name.span, "wrong-type", message, "Give them different names.")
                else:
                    advice = did_you_mean(name, {known for each in declared for known in each})
                    raise Mistake(name.span, "unknown-name", f"No profession has a param called `{name}`.", advice)
    return traits
