from pathlib import Path

import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_runtime.settings import load_settings


def loaded(folder, text, encoding="utf-8", **flags):
    (folder / "a.toml").write_bytes(text.encode(encoding))
    return load_settings(folder / "a.toml", **flags)


@pytest.mark.parametrize(
    "line",
    [
        r'maps = "C:\Games\Ultima Online"',
        r'maps = "C:\temp\new"',
        r'maps = "C:\Users\ann"',
        r'maps = "D:\"',
        r'store = "\\nas\bots.db"',
        r'password = "sesame\t"',
    ],
)
def test_a_backslash_between_double_quotes_is_named(tmp_path, line):
    with pytest.raises(AnimaError, match=r"line 2: .*backslash.*single quotes") as caught:
        loaded(tmp_path, f"port = 1\r\n{line}\r\n")
    assert "sesame" not in str(caught.value) and "UTF" not in str(caught.value)


@pytest.mark.parametrize(
    ("written", "value"),
    [(r"'C:\temp\new'", r"C:\temp\new"), (r'"C:\\temp\\"  # or "D:\x"', "C:\\temp\\"), (r'"\u00e9\""', 'é"')],
)
def test_a_backslash_that_is_written_rightly_is_kept(tmp_path, written, value):
    assert loaded(tmp_path, f'# store = "C:\\old"\nstore = {written}').store == value


def test_only_a_wrong_encoding_is_blamed_on_the_encoding(tmp_path):
    with pytest.raises(AnimaError, match="not in UTF-8"):
        loaded(tmp_path, "maps = 'Björn'", "cp1252")
    with pytest.raises(AnimaError, match=r"line 2.* once"):
        loaded(tmp_path, "port = 1\nport = 2")


def test_a_tilde_is_the_home_folder_wherever_a_path_is_set(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    settings = loaded(tmp_path, "maps = '~/uo'\npassword = '~'", store="~/a.db")
    assert (settings.maps, Path(settings.store), settings.password) == (str(tmp_path / "uo"), tmp_path / "a.db", "~")
    monkeypatch.setenv("ANIMA_SETTINGS", "~/a.toml")
    assert load_settings(None).maps == settings.maps


def test_an_address_with_its_port_is_told_to_part_them():
    with pytest.raises(AnimaError, match=r"only the address, 127\.0\.0\.1\. Give 2593 as the port"):
        load_settings(None, host="127.0.0.1:2593")
    assert load_settings(None, host="::1").host == "::1"
