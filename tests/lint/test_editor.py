"""A real client drives `anima lsp` in another process."""

import asyncio
import json
import re
import subprocess
import sys

import pytest
from lsprotocol import types as t
from pygls.lsp.client import LanguageClient

from support import write

CLEAN = "rules:\n  nap: {priority: 4, cooldown: 1h, when: me.stamina < 5 && pack.ore > 0, do: doze}\n"


class Editor:
    def __init__(self, folder):
        self.client, self.folder = LanguageClient("test", "1"), folder
        self.published, self.version = asyncio.Queue(), 0
        self.client.feature(t.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: self.published.put_nowait(params))

    def uri(self, file):
        return (self.folder / file).as_uri()

    async def diagnostics(self, file):
        while (params := await asyncio.wait_for(self.published.get(), 30)).uri != self.uri(file):
            pass
        return list(params.diagnostics)

    async def open(self, file):
        item = t.TextDocumentItem(
            uri=self.uri(file), language_id="yaml", version=0, text=(self.folder / file).read_text()
        )
        self.client.text_document_did_open(t.DidOpenTextDocumentParams(text_document=item))
        return await self.diagnostics(file)

    async def type(self, file, text, then_see=None):
        self.version += 1
        document = t.VersionedTextDocumentIdentifier(uri=self.uri(file), version=self.version)
        change = t.TextDocumentContentChangeWholeDocument(text=text)
        self.client.text_document_did_change(
            t.DidChangeTextDocumentParams(text_document=document, content_changes=[change])
        )
        return await self.diagnostics(then_see or file)

    def at(self, file, line, character):
        return {
            "text_document": t.TextDocumentIdentifier(uri=self.uri(file)),
            "position": t.Position(line=line, character=character),
        }

    async def completions(self, file, text):
        await self.type(file, text)
        place = self.at(file, text.count("\n"), len(text.rpartition("\n")[2]))
        return {item.label for item in await self.client.text_document_completion_async(t.CompletionParams(**place))}


def test_an_editing_session(tmp_path):
    folder = write(
        tmp_path / "광산 shard #2/content",
        {"rules/survival.yaml": CLEAN, "procedures/doze.yaml": "about: Nods off\nsteps:\n  - wait 5s\n"},
    )
    rules, doze = "rules/survival.yaml", "procedures/doze.yaml"

    async def session():
        editor = Editor(folder)
        client = editor.client
        await client.start_io(sys.executable, "-m", "anima", "lsp")
        await client.initialize_async(
            t.InitializeParams(capabilities=t.ClientCapabilities(), root_uri=tmp_path.as_uri())
        )
        client.initialized(t.InitializedParams())
        assert await editor.open(rules) == await editor.open(doze) == []

        for typo, fixed in (("me.stamnia < 5", "stamina"), ("me.dead and true", "&&")):
            text = CLEAN.replace("me.stamina < 5", f"me.name != '\U0001f600' && {typo}")
            (found,) = await editor.type(rules, text)
            where = t.CodeActionParams(
                text_document=t.TextDocumentIdentifier(uri=editor.uri(rules)),
                range=found.range,
                context=t.CodeActionContext(diagnostics=[found]),
            )
            (action,) = await client.text_document_code_action_async(where)
            (edit,) = action.edit.changes[editor.uri(rules)]
            units = text.splitlines()[1].encode("utf-16-le")[
                2 * edit.range.start.character : 2 * edit.range.end.character
            ]
            assert (units.decode("utf-16-le"), edit.new_text) == ("stamnia" if fixed == "stamina" else "and", fixed)

        # The error goes at once, and the warning that it hid comes after.
        assert await editor.type(rules, CLEAN.replace("pack.ore > 0", "pack.ore < 0")) == []
        assert [each.code for each in await editor.diagnostics(rules)] == ["never-true"]
        assert await editor.type(rules, CLEAN) == []
        line = CLEAN.splitlines()[1]
        for word, told in (
            ("stamina", "How much stamina"),
            ("doze", "Nods off"),
            ("cooldown", "How long to wait"),
        ):
            hover = await client.text_document_hover_async(t.HoverParams(**editor.at(rules, 1, line.index(word) + 1)))
            assert told in hover.contents.value
        for word, file in (("doze", "procedures/doze.yaml"), ("ore", "game/metals.yaml")):
            found = await client.text_document_definition_async(
                t.DefinitionParams(**editor.at(rules, 1, line.index(word)))
            )
            assert found.uri.endswith(file)

        assert {"hits", "max_weight"} <= await editor.completions(doze, "needs: me.")
        assert {"ore", "shovel"} <= await editor.completions(doze, "needs: pack.o")
        assert {"go to a", "say", "wait"} <= await editor.completions(doze, "steps:\n  - ")
        assert {"minoc_bank"} <= await editor.completions(doze, "steps:\n  - go to ")
        (elsewhere,) = await editor.type(doze, "takes: {n: number}\nsteps: [wait n]", then_see=rules)
        assert elsewhere.code == "wrong-arguments"
        await client.shutdown_async(None)
        client.exit(None)
        await client.stop()

    asyncio.run(asyncio.wait_for(session(), 120))


def framed(message):
    body = message if isinstance(message, bytes) else json.dumps({"jsonrpc": "2.0", **message}).encode()
    return b"Content-Length: %d\r\n\r\n%b" % (len(body), body)


def opening(uri, text=""):
    document = {"uri": uri, "languageId": "yaml", "version": 0, "text": text}
    return {"method": "textDocument/didOpen", "params": {"textDocument": document}}


def served(*messages, then=b""):
    """What the server sends, and what it says on stderr."""
    sent = b"".join(map(framed, [{"id": 1, "method": "initialize", "params": {"capabilities": {}}}, *messages]))
    done = subprocess.run([sys.executable, "-m", "anima", "lsp"], input=sent + then, capture_output=True, timeout=120)
    bodies = re.split(rb"(?s)Content-Length.*?\r\n\r\n", done.stdout)[1:]
    return [json.loads(body) for body in bodies], done.stderr.decode()


def codes_in(messages):
    return [each["code"] for message in messages for each in message.get("params", {}).get("diagnostics", ())]


@pytest.mark.parametrize("file", ["100%41/procedures/rest.yaml", "procedures/e\u0301te\u0301/rest.yaml"])
def test_unsaved_edits_are_seen_whatever_a_folder_is_called(tmp_path, file):
    uri = (write(tmp_path, {file: "steps: [wait 5s]"}) / file).as_uri()
    assert codes_in(served(opening(uri, "steps: [wiat 5s]"))[0]) == ["unknown-verb"]


def test_an_old_section_is_fixed_by_rewriting_the_unsaved_text_with_its_own_line_ends(tmp_path):
    uri = (write(tmp_path, {"game/ours.yaml": ""}) / "game/ours.yaml").as_uri()
    start = {"line": 0, "character": 0}
    where = {"textDocument": {"uri": uri}, "range": {"start": start, "end": start}, "context": {"diagnostics": []}}
    text = "talents:\r\n  peacemaking: {reach: 12}  # loud"
    messages, _ = served(opening(uri, text), {"id": 2, "method": "textDocument/codeAction", "params": where})
    (action,) = next(each["result"] for each in messages if each.get("id") == 2)
    (edit,) = action["edit"]["changes"][uri]
    assert action["title"] == "Rewrite this file"
    assert edit["range"] == {"start": start, "end": {"line": 2, "character": 0}}
    assert edit["newText"] == "interactions:\r\n  peacemaking: {within: 12}  # loud"


def test_malformed_messages_are_answered_or_ignored_and_the_work_goes_on(tmp_path):
    file = write(tmp_path, {"procedures/rest.yaml": ""}) / "procedures/rest.yaml"
    change = {"textDocument": {"uri": file.as_uri(), "version": 1}, "contentChanges": [{"text": "a"}]}
    messages, said = served(
        b"{nope",
        b"[1]",
        b"\xff",
        {"id": 2, "method": "textDocument/hover", "params": {}},
        {"method": "textDocument/didChange", "params": change},
        opening((tmp_path / ("a" * 300) / "personas/a.yaml").as_uri()),
        opening(file.as_uri(), "steps: [wiat 5s]"),
    )
    assert said == "" and codes_in(messages) == ["unknown-verb"]
    assert [each["error"]["code"] for each in messages if each.get("id") == 2] == [-32602]
    assert "window/showMessage" not in {each.get("method") for each in messages}


def test_a_message_of_impossible_length_is_named():
    assert served(then=b"Content-Length: 99999999999999999999\r\n\r\n{}")[1].startswith("The editor announced")
