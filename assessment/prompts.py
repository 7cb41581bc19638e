"""Formatted prompts on a site: their pictures, what is asked of them, and their HTML."""

import base64
from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from assessment.models import Picture
from scoring import question as scoring
from scoring.errors import InputError
from scoring.formats import pictures
from scoring.formatting import markdown

KEEP_UNUSED = timedelta(days=7)  # an editor or an import's preview may stand open meanwhile


@transaction.atomic
def store_pictures(*, uploaded: Iterable[pictures.Picture]) -> None:
    """It also drops the old uploads that no saved prompt took up."""
    now = timezone.now()
    Picture.objects.filter(is_used=False, uploaded_at__lt=now - KEEP_UNUSED).delete()
    for address, picture in sorted({picture.address: picture for picture in uploaded}.items()):
        Picture.objects.update_or_create(
            address=address, defaults={"uploaded_at": now}, create_defaults={"data": picture.data}
        )


def picture_faults(source: str) -> list[str]:
    """Why a prompt with this Markdown cannot be saved."""
    shown = markdown.pictures_of(source)
    if len(shown) > pictures.MAX_PER_PROMPT:
        return [f"A prompt holds {pictures.MAX_PER_PROMPT} pictures at most."]
    stored = Picture.objects.filter(address__in=_addresses(source))
    known = set(stored.values_list("address", flat=True))
    faults = []
    for number, picture in enumerate(shown, 1):
        if picture.address not in known:
            faults.append(
                f"Picture {number} of the prompt, “{picture.address[:80]}”, is not on this site. "
                "Upload it on the question’s page."
            )
        elif not picture.description:
            faults.append(
                f"Picture {number} of the prompt needs a description between its square brackets, "
                "for students who cannot see it."
            )
    return faults


def keep_pictures(*, definition: scoring.Question) -> None:
    """For good. Raises `InputError` if one is missing or not described, or there are too many."""
    if definition.prompt_format == "markdown":
        addresses = _addresses(definition.written_prompt)
        Picture.objects.filter(address__in=addresses, is_used=False).update(is_used=True)
        if faults := picture_faults(definition.written_prompt):
            raise InputError(faults[0])


def picture_files(source: str) -> dict[str, bytes]:
    """The pictures that this Markdown shows, by address."""
    stored = Picture.objects.filter(address__in=_addresses(source))
    return {address: bytes(data) for address, data in stored.values_list("address", "data")}


def as_html(source: str) -> str:
    """The pictures are inside it.

    No route serves them, so only who may open a page sees them, and a frame needs no cookie.
    """
    sources = {
        address: f"data:image/webp;base64,{base64.b64encode(data).decode()}"
        for address, data in picture_files(source).items()
    }
    return markdown.as_html(source, sources)


def _addresses(source: str) -> list[str]:
    return [picture.address for picture in markdown.pictures_of(source)[: pictures.MAX_PER_PROMPT]]
