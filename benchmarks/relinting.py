"""The answer to an edit in a folder from `anima init`, in the editor and the terminal, beside the last release."""

import asyncio
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from pathlib import Path

import psutil
from lsprotocol import types
from pygls.lsp.client import LanguageClient

from measuring import RELEASE, module_process, released, side_by_side, verdict

KEYSTROKES = 8
# What is replaced in each file, and by what. It stays correct, so that every check of meaning runs.
EDITS = {
    "procedures/cry_news.yaml": ("wait 30s", "wait {}s"),
    "professions/crier.yaml": ("do: cry_news", "do: cry_news\n    when: me.gold < {}"),
    "personas/wanda.yaml": ("Loud", "{} years old, loud"),
}
# Files that `anima init` does not write. Far more is worked out from these.
LATER_FILES = {
    "locations/well.yaml": "at: [2503, 552]\ntags: [well]\ntown: Town {}\n",
    "game/ours.yaml": "items: {{pickaxe: {{weight: {}}}}}\n",
}
_numbers = count(31)  # no text comes twice


class Author:
    """Has a folder from their own version's `anima init`, and a cache that has seen it."""

    def __init__(self, folder: Path, settings: dict[str, str]) -> None:
        self._folder, self._settings = folder / "content", settings
        self._environment = {key: it for key, it in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"} | settings
        command = [sys.executable, "-m", "anima", "init", str(folder)]
        subprocess.run(command, env=self._environment, check=True, capture_output=True)
        self._texts = {file: (self._folder / file).read_text() for file in EDITS}
        self._lint()

    def _lint(self) -> float:
        return module_process("anima", "lint", "--strict", str(self._folder), **self._settings)[0]

    def _edited(self, file: str) -> str:
        if file in LATER_FILES:
            return LATER_FILES[file].format(next(_numbers))
        old, new = EDITS[file]
        assert old in self._texts[file]
        return self._texts[file].replace(old, new.format(next(_numbers)))

    def lint_after_editing(self, file: str) -> float:
        (self._folder / file).write_text(self._edited(file))
        return self._lint()

    def marks_after_editing(self, file: str) -> float:
        (self._folder / file).parent.mkdir(exist_ok=True)
        (self._folder / file).write_text(self._edited(file))
        return asyncio.run(self._type_in(file))

    async def _type_in(self, file: str) -> float:
        """The language server's CPU seconds for each edit."""
        client, published = LanguageClient("benchmark", "1"), asyncio.Queue()
        client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: published.put_nowait(params))
        await client.start_io(sys.executable, "-m", "anima", "lsp", env=self._environment)
        await client.initialize_async(types.InitializeParams(capabilities=types.ClientCapabilities()))
        uri = (self._folder / file).as_uri()
        item = types.TextDocumentItem(uri=uri, language_id="yaml", version=0, text=self._edited(file))
        client.text_document_did_open(types.DidOpenTextDocumentParams(text_document=item))
        await published.get()
        before = _cpu_of_children()
        for version in range(1, KEYSTROKES + 1):
            document = types.VersionedTextDocumentIdentifier(uri=uri, version=version)
            change = types.TextDocumentContentChangeWholeDocument(text=self._edited(file))
            client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
            assert not (await published.get()).diagnostics
        await client.shutdown_async(None)  # by its answer, all that the edits set off has been done
        seconds = _cpu_of_children() - before
        client.exit(None)
        await client.stop()
        return seconds / KEYSTROKES


def _cpu_of_children() -> float:
    return sum(sum(each.cpu_times()[:2]) for each in psutil.Process().children(recursive=True))


def _worst_ratio(
    title: str, measure: Callable[[Author, str], float], authors: dict[str, Author], files: Iterable[str], rounds: int
) -> float:
    print(f"{title:44}{'now':>8}{RELEASE:>9}")
    ratios = []
    for file in files:
        now, then = side_by_side({name: partial(measure, it, file) for name, it in authors.items()}, rounds).values()
        ratios.append(now / then)
        print(f"  {file:42}{now * 1000:8.0f}{then * 1000:9.0f} ms of CPU{now / then:7.2f}")
    return max(ratios)


def main() -> bool:
    with tempfile.TemporaryDirectory() as scratch, released() as settings:
        authors = {
            "now": Author(Path(scratch, "now"), {"ANIMA_CACHE_DIR": str(Path(scratch, "cache"))}),
            RELEASE: Author(Path(scratch, "then"), settings),
        }
        marks = _worst_ratio("The editor's marks after an edit", Author.marks_after_editing, authors, EDITS, 1)
        lint = _worst_ratio("`anima lint` after an edit", Author.lint_after_editing, authors, EDITS, 3)
        _worst_ratio("The editor's marks, in files added later", Author.marks_after_editing, authors, LATER_FILES, 1)
    return all(
        [
            verdict(f"the editor's marks in at most 0.15 of the CPU of {RELEASE}", marks <= 0.15),
            verdict(f"`anima lint` in at most 0.33 of the CPU of {RELEASE}", lint <= 0.33),
        ]
    )
