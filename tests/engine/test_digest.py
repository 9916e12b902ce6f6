"""The fingerprint of a run."""

import hashlib
import json

import pytest

from anima_engine.base.digest import Digest
from anima_engine.protocol import commands, events


@pytest.mark.parametrize("text", ["Hail", 'a "b"\\\n\x1f', "Grüß dich", "\x7f", "\ud800"])
def test_whatever_is_said_it_is_the_hash_of_plain_ascii_json(text):
    heard, said, digest = events.Speech(7, "Ann", text), commands.Say("Aye"), Digest()
    digest.add(250, 1, [heard], [said])
    plain = json.dumps([250, 1, "Speech", heard, "Say", said], separators=(",", ":"))
    assert digest.hex() == hashlib.sha256(plain.encode()).hexdigest()
