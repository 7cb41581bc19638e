"""Counts, in words."""

from django.utils.text import get_text_list


def counted(**counts: int) -> str:
    """Such as "30 answers and 1 mark", from plurals that end in s. A count of none is left out."""
    named = [
        f"{count:,} {name.removesuffix('s') if count == 1 else name}"
        for name, count in counts.items()
        if count
    ]
    return get_text_list([*named], "and")
