"""Korean particles come in pairs, and the sound before one decides which of the two it is."""

import re

SYLLABLES = "\uac00-\ud7a3"
_FIRST = 0xAC00
_FINALS, _FINAL_L = 28, 8
_SYLLABLE = re.compile(f"[{SYLLABLES}]")
# How digits and foreign names end when they are read out in Korean.
_ENDS_IN_L = re.compile(r"([178]|le?)$")
_ENDS_IN_A_CONSONANT = re.compile(r"([036]|[mn]e?|ng|ck|[aeiou][bckpt])$")


def is_syllable(character: str) -> bool:
    return bool(_SYLLABLE.match(character))


def fitting(word: str, after_a_consonant: str, after_a_vowel: str) -> str:
    word = re.sub(r"\W+$", "", word.lower())
    if is_syllable(word[-1:]):
        final = (ord(word[-1]) - _FIRST) % _FINALS
        is_l, is_consonant = final == _FINAL_L, final > 0
    else:
        is_l = bool(_ENDS_IN_L.search(word))
        is_consonant = is_l or bool(_ENDS_IN_A_CONSONANT.search(word))
    if is_l and after_a_consonant.startswith("으"):  # this one only parts consonants, and an l needs no parting
        return after_a_vowel
    return after_a_consonant if is_consonant else after_a_vowel
