"""All that the student's scripts say. They get it with the page, and fill in `%(name)s`."""

MESSAGES = {
    "offline": "The server cannot be reached. Your text is still here: try again in a moment.",
    "notSubmitted": "Your last answer did not arrive. The connection is back, so submit it again.",
    "draftSaved": "Draft saved",
    "draftNotSaved": "Draft not saved. %(reason)s",
    "submitting": "Submitting…",
    "submitted": "Submitted",
    "sameAsLast": "This is the same as your last attempt. Revise it first.",
    "chooseFirst": "There is another version of your answer. Choose which to keep first.",
    "nothingSubmitted": "Nothing was submitted. %(reason)s",
    "ahead": "There are %(count)s answers ahead of yours.",
    "characters": "%(count)s of %(limit)s characters",
    "wordsAtLeast": "Words: %(count)s (at least %(least)s)",
    "wordsAtMost": "Words: %(count)s (at most %(most)s)",
    "wordsBetween": "Words: %(count)s (from %(least)s to %(most)s)",
}
