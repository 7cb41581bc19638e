"""The comment that goes with a score: the marker's, and whatever a teacher typed in the LMS."""

import re
from collections.abc import Collection

from scoring.errors import InputError
from scoring.formats.banks.markup import html_text

_HTML = re.compile(r"</(p|div|span|li|a|b|i|em|strong)>|<br\b", re.IGNORECASE)


def beside_theirs(*, ours: str, held: str, sent_before: Collection[str]) -> str:
    """For a gradebook with one field for feedback, which every score replaces, as Moodle's is.

    `held` is what the field has now. Our earlier comments leave it, and the rest stays first.
    """
    theirs = _plain(held)
    for comment in filter(None, map(str.strip, (*sent_before, ours))):
        # An editor in the LMS may have changed the spaces and the line breaks.
        words = r"\s+".join(map(re.escape, comment.split()))
        theirs = re.sub(rf"\n*^{words}[ \t]*$", "", theirs, flags=re.MULTILINE)
    return "\n\n".join(filter(None, (theirs.strip(), ours.strip())))


def _plain(feedback: str) -> str:
    """Moodle hands out its editor's HTML, and would show the tags if a tool sent them back."""
    try:
        return html_text(feedback) if _HTML.search(feedback) else feedback.replace("\r\n", "\n")
    except InputError:
        return feedback
