"""Notices a text in another language, such as an answer that the English encoder cannot read."""

import functools

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from scoring.text import words

# Misspelt English often looks a little more like another language, so only a text that is
# almost certainly in another one counts.
MIN_WORDS = 4
MAX_CHANCE = 0.001


@functools.cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def is_not_in(text: str, language: str) -> bool:
    prose = [word for word in words(text) if len(word) > 1 or not word.isascii()]
    if sum(not word.isdigit() for word in prose) < MIN_WORDS:
        return False
    return bool(dict(_identifier().rank(text.lower()))[language] < MAX_CHANCE)
