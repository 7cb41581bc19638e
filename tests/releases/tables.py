"""Which tables a release's site may leave empty. Every other one has to have rows."""

_SIGN_INS = "It tracks sign-ins for a lockout, and backups leave it out."
_UNUSED = "Django makes it and Gradeloop never fills it, since rights come from roles in courses."

MAY_BE_EMPTY = {
    "assessment.heartbeat": "It says which processes are running now.",
    "assessment.markingclaim": "A marker's claim lapses in minutes.",
    "lms.accesstoken": "The LMS's token lapses in an hour.",
    "lms.login": "The launch that follows deletes it.",
    "lms.ticket": "It works once, to open a teacher's tab.",
    "sessions.session": "A session lapses in hours.",
    "privacy.doomedfile": "A row goes with its file, just after the commit that made it.",
    "axes.accessattempt": _SIGN_INS,
    "axes.accessattemptexpiration": _SIGN_INS,
    "axes.accessfailurelog": _SIGN_INS,
    "axes.accesslog": _SIGN_INS,
    "auth.group": _UNUSED,
    "auth.group_permissions": _UNUSED,
    "assessment.person_groups": _UNUSED,
    "assessment.person_user_permissions": _UNUSED,
}


def wrongly_empty(rows):
    """`rows` is what `visit.rows` gives."""
    return sorted(label for label in rows if not rows[label] and label not in MAY_BE_EMPTY)
