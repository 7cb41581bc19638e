"""Notices an answer that the English encoder cannot read."""

import functools

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from scoring.text import words

# Misspelt English often looks a little more like another language, so only a text that is
# almost certainly not English counts.
MIN_WORDS = 4
MAX_ENGLISH_CHANCE = 0.001


@functools.cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def is_not_english(text: str) -> bool:
    prose = [word for word in words(text) if len(word) > 1 or not word.isascii()]
    if sum(not word.isdigit() for word in prose) < MIN_WORDS:
        return False
    return bool(dict(_identifier().rank(text.lower()))["en"] < MAX_ENGLISH_CHANCE)
