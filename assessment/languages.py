"""The language in which a student is addressed, and numbers as that language writes them.

No middleware picks a language, so whatever does not ask for one here stays in English.
"""

import contextlib

from django.conf import settings
from django.utils import translation
from django.utils.formats import number_format
from django.utils.translation import gettext

from assessment.models import Member, Question
from scoring.scale import format_score


def first_supported(*tags: str) -> str:
    """One of `settings.LANGUAGES`, or nothing. A tag may be written as `pt-BR` or as `pt_br`."""
    for tag in tags:
        with contextlib.suppress(LookupError):
            return translation.get_supported_language_variant(tag.replace("_", "-").lower())
    return ""


def for_student(member: Member, question: Question) -> str:
    """That of their last launch, or else the question's."""
    return (
        member.language
        or first_supported(question.rubric.definition.language)
        or settings.LANGUAGE_CODE
    )


def local_count(count: int) -> str:
    return number_format(count, force_grouping=True)


def local_score(score: float) -> str:
    return number_format(format_score(score))


def out_of(score: float, max_score: float) -> str:
    """Such as `1.5 of 3`."""
    numbers = {"score": local_score(score), "max_score": local_score(max_score)}
    return gettext("%(score)s of %(max_score)s") % numbers
