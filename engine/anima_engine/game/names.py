"""Which names a server takes for a new character or account. ServUO, RunUO and ModernUO judge them alike."""

import re

from anima_engine.game.model import Names

_SHORTEST, _LONGEST = 2, 16
_WORDS_OF_LETTERS = re.compile(r"[A-Za-z]+(?:[ .'-][A-Za-z]+)*[.'-]?")


def why_name_is_refused(name: str, rules: Names) -> str:
    lowered = name.lower()
    if lowered in _lowered(rules.allowed):
        return ""
    if not (_SHORTEST <= len(name) <= _LONGEST and _WORDS_OF_LETTERS.fullmatch(name)):
        return (
            f"A name must be {_SHORTEST} to {_LONGEST} plain letters, with at most one space, dash, full stop or "
            "apostrophe between two words."
        )
    for start in _lowered(rules.refused_starts):
        if lowered.startswith(start):
            return f'A name may not begin with "{name[: len(start)]}".'
    refused = _lowered(rules.refused_words)
    for word in re.findall(r"[A-Za-z]+", name):
        if word.lower() in refused:
            return f'A name may not have the word "{word}" in it.'
    return ""


def why_account_is_refused(account: str, rules: Names) -> str:
    for sign in account:
        if sign in (rules.refused_in_accounts or ""):
            return f"An account's name may not have {'a space' if sign == ' ' else f'the sign {sign}'} in it."
    if account != account.strip(" "):
        return "An account's name may not begin or end with a space."
    return "An account's name may not end with a full stop." if account.endswith(".") else ""


def _lowered(words: list[str] | None) -> list[str]:
    return [word.lower() for word in words or ()]
