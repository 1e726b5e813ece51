"""Text as a row of words, the same however a recogniser or a typist spelled it."""

import unicodedata
from itertools import groupby

import regex
from anyascii import anyascii

Words = tuple[str, ...]

# Where Unicode lets a line break after any character, as in Chinese and Japanese, each is a word.
_WORD = regex.compile(
    r"\d+(?:[.,:]\d+)*|[\p{L}&&[\p{lb=ID}\p{lb=CJ}]]|[[\p{L}\p{M}]--[\p{lb=ID}\p{lb=CJ}]]+", regex.VERSION1
)
_UNSPOKEN = regex.compile(r"['’ʼ\p{Cf}]")


def words(text: str) -> Words:
    return tuple(_WORD.findall(_UNSPOKEN.sub("", unicodedata.normalize("NFKC", text).casefold())))


def sound(said: Words) -> str:
    """Roughly how they sound, in Latin letters, so that a wrong accent or a homophone changes little."""
    return " ".join(anyascii(word).lower() for word in said)


def letters(text: str) -> str:
    """From a to z, with no gaps. A doubled letter sounds like a single one."""
    return "".join(each for each, _ in groupby(regex.findall("[a-z]", anyascii(text).lower())))
