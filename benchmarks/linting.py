"""The language server after an edit, and a lint with nothing prepared of far more content and rules."""

import asyncio
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from anima_engine.agent.all_features import VERBS
from anima_engine.compiler.source.files import FOLDERS
from measuring import module_process, side_by_side, verdict

ROOT = Path(__file__).parents[1]
CONTENT = ROOT / "content"
EDITED = ("professions/miner.yaml", "procedures/mine_ore.yaml", "game/trade.yaml")
RULE_COUNTS = (100, 200, 400, 800)


def cold_lint(folder: Path) -> float:
    with tempfile.TemporaryDirectory() as empty:
        return module_process("anima", "lint", str(folder), ANIMA_CACHE_DIR=empty, ANIMA_PREPARED_DIR=empty)[0]


def edited(text: str, number: int) -> str:
    """Still correct after the edit, so that every check of meaning runs."""
    changed = re.sub(r"(items > 1|spot for 1|most_entries: |digging_tool >= )\d+", rf"\g<1>{number}", text, count=1)
    assert changed != text
    return changed


def multiplied(folder: Path, times: int) -> None:
    """Copies with their ids renamed, and every condition made distinct so that nothing is parsed only once."""
    shutil.copytree(CONTENT, folder)
    behaviour = [path for kind in FOLDERS if kind != "game" for path in (CONTENT / kind).rglob("*.yaml")]
    behaviour = [path for path in behaviour if "comes_with" not in path.read_text()]  # a copy would come too, and clash
    game = [CONTENT / "game" / name for name in ("metals.yaml", "messages.yaml", "items.yaml", "mining.yaml")]
    # A word that is also a key, such as a skill or a vendor, or a verb, goes on meaning the original.
    everything = "\n".join(path.read_text() for path in (*CONTENT.rglob("*.yaml"), *CONTENT.rglob("*.json")))
    taken = {*re.findall(r'(\w+)"?:', everything), *(form.syntax.split()[0] for form in VERBS.values())}
    ids = re.compile(rf"(?<![\w.])({'|'.join(path.stem for path in behaviour if path.stem not in taken)})\b")
    for copy in range(1, times):
        for path in behaviour:
            text = ids.sub(rf"\1_{copy}", path.read_text())
            text = re.sub(r"(?m)^sketch:.*\n(?: .*\n)*", "", text)  # the ground is drawn once
            text = re.sub(r"(?m)^(\s*(?:when|until|needs): [a-z(].*)$", rf"\1 && time.elapsed != {copy}", text)
            (folder / path.relative_to(CONTENT)).with_stem(f"{path.stem}_{copy}").write_text(text)
        for path in game:
            text = re.sub(r"(?m)^  (\w+):", rf"  \1_{copy}:", path.read_text())
            (folder / "game" / f"{path.stem}_{copy}.yaml").write_text(text)


def on_one_fact(number: int) -> str:
    return f"when: me.gold == {number}, do: linger, with: {{spot: minoc_bank}}"


def all_different(number: int) -> str:
    return f"when: params.limit_{number} < me.gold, do: linger, with: {{spot: minoc_bank}}"


def buying_and_selling(number: int) -> str:
    if number % 2:
        return f"when: pack.bandage == {number}, do: shop, with: {{goods: bandage, count: {number + 1}}}"
    return f"when: pack.bandage == {5000 + number}, do: sell_goods, with: {{goods: bandage, keep: {number}}}"


def with_many_rules(folder: Path, rule: Callable[[int], str], size: int) -> Path:
    rules = "".join(f"  rule_{number}: {{priority: 5, {rule(number)}}}\n" for number in range(size))
    params = ", ".join(f"{name}: {number}" for number, name in enumerate(re.findall(r"params\.(\w+)", rules)))
    files = {
        "personas/busy.yaml": "name: Busy\nprofession: busy\nhome: minoc_bank\n",
        "professions/busy.yaml": f"skills: {{mining: {{start: 50}}, healing: {{start: 50}}}}\nparams: {{{params}}}\n"
        f"rules:\n{rules}  idle: {{priority: 9, do: rest}}\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def growth() -> dict[str, list[float]]:
    """Seconds for each of RULE_COUNTS, by the shape of the rules."""
    seconds = {}
    for shape in (on_one_fact, all_different, buying_and_selling):
        with tempfile.TemporaryDirectory() as scratch:
            folders = (with_many_rules(Path(scratch, str(size)), shape, size) for size in RULE_COUNTS)
            seconds[shape.__name__.replace("_", " ")] = [cold_lint(folder) for folder in folders]
    return seconds


async def edit_latencies() -> dict[str, float]:
    client, published = LanguageClient("benchmark", "1"), asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: published.put_nowait(params))
    await client.start_io(sys.executable, "-m", "anima", "lsp")
    await client.initialize_async(types.InitializeParams(capabilities=types.ClientCapabilities()))
    latencies = {}
    for file in EDITED:
        uri, text, seconds = (CONTENT / file).as_uri(), (CONTENT / file).read_text(), []
        item = types.TextDocumentItem(uri=uri, language_id="yaml", version=0, text=text)
        client.text_document_did_open(types.DidOpenTextDocumentParams(text_document=item))
        await published.get()
        for version in range(1, 22):
            changed = edited(text, version + 10)
            document = types.VersionedTextDocumentIdentifier(uri=uri, version=version)
            change = types.TextDocumentContentChangeWholeDocument(text=changed)
            began = time.perf_counter()
            client.text_document_did_change(
                types.DidChangeTextDocumentParams(text_document=document, content_changes=[change])
            )
            assert not (await published.get()).diagnostics
            seconds.append(time.perf_counter() - began)
        latencies[file] = median(seconds) * 1000
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return latencies


def main() -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        large = Path(scratch, "content")
        multiplied(large, 13)  # part of game/ cannot be repeated
        sizes = [sum(path.stat().st_size for path in folder.rglob("*.yaml")) for folder in (CONTENT, large)]
        seconds = side_by_side(
            {
                "anima lint": lambda: cold_lint(CONTENT),
                f"anima lint, {sizes[1] / sizes[0]:.1f} times the bytes": lambda: cold_lint(large),
            },
            rounds=3,
        )
    latencies = asyncio.run(edit_latencies())
    print("Linting the bundled content")
    for name, cost in seconds.items():
        print(f"  {name:40}{cost:6.2f} s of CPU")
    for file, ms in latencies.items():
        print(f"  {'editing ' + file:40}{ms:6.0f} ms")
    by_shape = growth()
    print(f"{'A cold lint, by the rules in one profession':42}" + "".join(f"{size:6}" for size in RULE_COUNTS))
    for shape, costs in by_shape.items():
        print(f"  {shape:40}" + "".join(f"{cost:6.2f}" for cost in costs) + " s of CPU")
    ours, tenfold = seconds.values()
    return all(
        [
            verdict("the editor has its answer in under 100 ms", max(latencies.values()) < 100),
            verdict("ten times the content in at most twelve times the time", tenfold <= 12 * ours),
            verdict(
                "twice the rules in at most 2.3 times the time",
                all(costs[-1] <= 2.3 * costs[-2] for costs in by_shape.values()),
            ),
        ]
    )
