"""Reads what a page posts outside a Django form."""

from django.http import QueryDict

MAX_DIGITS = 17  # a longer number could overflow the database's integers


def ids(data: QueryDict, name: str, most: int | None = 500) -> list[int]:
    """From repeated fields, or from one with spaces between them. Anything else is passed over."""
    parts = " ".join(data.getlist(name)).split()[:most]
    return [int(part) for part in parts if part.isdecimal() and len(part) <= MAX_DIGITS]
