"""Marks the texts that a student's page translates. `scoring` itself always speaks English."""


def gettext_noop(text: str) -> str:
    """`makemessages` finds the texts by this name, as it does with Django's own function."""
    return text
