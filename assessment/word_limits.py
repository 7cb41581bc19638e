"""The least and the most words that an answer may have."""

import regex
from django.utils.translation import gettext

from assessment.languages import local_count
from assessment.models import Assignment
from scoring.errors import InputError

_UNSPACED = r"\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}"
# Words as a person counts them, so "don't" and "3.5" are one each. The student's page counts with
# this pattern too, so it must mean the same in JavaScript.
WORD = rf"[{_UNSPACED}]|[\p{{L}}\p{{N}}][^\s{_UNSPACED}]*"


def count_words(text: str) -> int:
    return len(regex.findall(WORD, text))


def check(assignment: Assignment, text: str) -> None:
    """Raises `InputError` if the text has too few words or too many."""
    least, most = assignment.min_words, assignment.max_words
    if not (least or most):
        return
    count = count_words(text)
    if least and count < least:
        raise InputError(
            gettext(
                "The answer is too short. "
                "Its word count is %(count)s, and the minimum is %(least)s."
            )
            % {"count": local_count(count), "least": local_count(least)}
        )
    if most and count > most:
        raise InputError(
            gettext(
                "The answer is too long. Its word count is %(count)s, and the maximum is %(most)s."
            )
            % {"count": local_count(count), "most": local_count(most)}
        )
