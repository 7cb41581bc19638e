"""All that the student's scripts say. They get it with the page, and fill in `%(name)s`."""

from django.utils.translation import gettext_lazy

MESSAGES = {
    "offline": gettext_lazy(
        "The server cannot be reached. Your text is still here: try again in a moment."
    ),
    "notSubmitted": gettext_lazy(
        "Your last answer did not arrive. The connection is back, so submit it again."
    ),
    "draftSaved": gettext_lazy("Draft saved"),
    "draftNotSaved": gettext_lazy("Draft not saved. %(reason)s"),
    "submitting": gettext_lazy("Submitting…"),
    "submitted": gettext_lazy("Submitted"),
    "sameAsLast": gettext_lazy("This is the same as your last attempt. Revise it first."),
    "chooseFirst": gettext_lazy(
        "There is another version of your answer. Choose which to keep first."
    ),
    "nothingSubmitted": gettext_lazy("Nothing was submitted. %(reason)s"),
    "ahead": gettext_lazy("There are %(count)s answers ahead of yours."),
    "characters": gettext_lazy("%(count)s of %(limit)s characters"),
    "wordsAtLeast": gettext_lazy("Words: %(count)s (at least %(least)s)"),
    "wordsAtMost": gettext_lazy("Words: %(count)s (at most %(most)s)"),
    "wordsBetween": gettext_lazy("Words: %(count)s (from %(least)s to %(most)s)"),
}
