"""Mending slips of spelling towards a question's own words, and never a real word."""

import functools
import re
from collections.abc import Iterable, Iterator

import numpy as np
import regex
from rapidfuzz import process
from rapidfuzz.distance import OSA

from scoring.reading.rewriting import Edit
from scoring.text import Span

MIN_LETTERS = 5
MIN_LETTERS_WITHOUT_LIST = 8
MAX_LETTERS = 40
MAX_SLIPS = 200  # different words looked into in one answer, which bounds its cost
ENDING = 3  # terms differ by one letter here: pentane and pentyne, maltose and maltase
RIVAL_CENTIBELS = 100  # a word at least a tenth as common as the rubric's may have been meant
UNLISTED = 800  # centibels below certainty: the lists end at one word in a hundred million

# Words in lower case, or with one capital. `tRNA`, `H2SO4` and `row_count` are not words.
_WORD = regex.compile(rf"(?<!\w)\p{{L}}\p{{Ll}}{{{MIN_LETTERS - 1},{MAX_LETTERS}}}(?!\w)")
_DOUBLED = re.compile(r"(.)\1+")


class WordList:
    """wordfreq's words as sorted hashes, which take a tenth of the memory of its dictionary."""

    def __init__(self, bands: list[list[str]]) -> None:
        hashes = np.fromiter((hash(word) for band in bands for word in band), np.int64)
        order = hashes.argsort()
        self._hashes = hashes[order]
        self._rarity = np.arange(len(bands), dtype=np.int16).repeat([*map(len, bands)])[order]
        self.alphabet = {letter for band in bands[:450] for word in band for letter in word}

    def rarity(self, words: Iterable[str]) -> np.ndarray:
        """Each word's frequency, in centibels below 1."""
        hashes = np.fromiter(map(hash, words), np.int64)
        places = self._hashes.searchsorted(hashes).clip(max=len(self._hashes) - 1)
        return np.where(self._hashes[places] == hashes, self._rarity[places], UNLISTED)


@functools.lru_cache(maxsize=8)
def word_list(language: str) -> WordList | None:
    """Only wordfreq's large lists will do: its small ones lack most terms of any subject."""
    import wordfreq

    path = wordfreq.available_languages("large").get({"no": "nb"}.get(language, language))
    return WordList(wordfreq.read_cBpack(path)) if path else None


def is_look_alike(typed: str, wanted: str, language: str) -> bool:
    """Whether each is one word, a letter apart, and the typed one too common to be a slip."""
    typed, wanted = (text.strip(". ").casefold() for text in (typed, wanted))
    if not (typed.isalpha() and wanted.isalpha()) or OSA.distance(typed, wanted) != 1:
        return False
    listed = word_list(language)
    if listed is None:
        return False
    typed_rarity, rarity = listed.rarity([typed, wanted])
    return bool(typed_rarity < min(rarity + RIVAL_CENTIBELS, UNLISTED))


class Speller:
    def __init__(self, texts: Iterable[str], language: str) -> None:
        self._language = language
        self._known = {
            word.casefold(): word.lower()
            for text in texts
            for word in regex.findall(r"\p{L}+", text)
        }
        # A slip keeps its first letter, or `aseptate` would be one for `septate`.
        self._by_initial: dict[str, dict[str, str]] = {}
        for word, spelt in self._known.items():
            if len(word) >= MIN_LETTERS and _WORD.fullmatch(spelt):
                self._by_initial.setdefault(word[0], {})[word] = _undoubled(word)
        self._meant = functools.lru_cache(maxsize=4096)(self._find_meant)

    def edits(self, text: str) -> Iterator[Edit]:
        slips: set[str] = set()
        for found in _WORD.finditer(text):
            word = found[0].casefold()
            if word in self._known or not (near := self._near(word)):
                continue
            slips.add(word)
            if len(slips) > MAX_SLIPS:
                return
            if meant := self._meant(word, near):
                yield Edit(Span(*found.span()), found[0][0] + self._known[meant][1:])

    def _near(self, word: str) -> str | None:
        """The one known word that is a single edit away, apart from doubled letters."""
        close = process.extract(
            _undoubled(word), self._by_initial.get(word[0], {}), scorer=OSA.distance, score_cutoff=1
        )
        distances = {known: OSA.distance(word, known) for _, _, known in close}
        least = min(distances.values(), default=0)
        nearest = [known for known, distance in distances.items() if distance == least]
        return nearest[0] if len(nearest) == 1 and least <= 2 else None

    def _find_meant(self, word: str, known: str) -> str | None:
        typed, wanted = _undoubled(word), _undoubled(known)
        listed = word_list(self._language)
        if listed is None:
            return known if typed == wanted and len(known) >= MIN_LETTERS_WITHOUT_LIST else None
        typed_rarity, rarity = listed.rarity([word, known])
        if typed_rarity < UNLISTED:  # it is a real word
            return None
        if _differ_in_ending(typed.removesuffix("s"), wanted.removesuffix("s")):
            return None
        # `nitrte` is as near to `nitrite` as to `nitrate`. Another form of the word is no rival.
        rivals = [near for near in _neighbours(word, listed.alphabet) if not near.startswith(known)]
        limit = min(rarity + RIVAL_CENTIBELS, UNLISTED)
        return None if (listed.rarity(rivals) < limit).any() else known


def _undoubled(word: str) -> str:
    return _DOUBLED.sub(lambda run: run[1], word)


def _differ_in_ending(typed: str, wanted: str) -> bool:
    return (
        len(typed) == len(wanted)
        and typed[:-ENDING] == wanted[:-ENDING]
        and sorted(typed) != sorted(wanted)
    )


def _neighbours(word: str, alphabet: set[str]) -> Iterator[str]:
    for place in range(1, len(word) + 1):
        head, tail = word[:place], word[place:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in alphabet:
            yield head + letter + tail
            yield head + letter + tail[1:]
