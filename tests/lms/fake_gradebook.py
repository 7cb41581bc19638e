"""The gradebook of the fake platform, and what a teacher can do to it.

Moodle's rules were seen on Moodle 4.5. Canvas's were read in its `scores_controller`,
`results_controller`, `Submission` and `Lti::Result`.
"""

import json
import threading
from datetime import datetime

CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"
COLUMN_MAXIMUM = 10
REASON = "Reason"  # no header: it goes into the status line


class Refusal(Exception):
    pass


def require(condition, status, message):
    if not condition:
        raise Refusal(status, {"error": message}, {})


class FakeGradebook:
    """A cell is a column and a student's id. A grade is a share of the column's maximum."""

    def __init__(self, kind):
        self.kind = kind
        self.gradebook = {}  # what people see; None in a cell that was emptied
        self.feedback = {}  # Moodle's one field, or the last comment of a tool in Canvas
        self.stamps, self.posts = {}, []
        self.unenrolled, self.deleted_columns = set(), set()
        self.overridden, self.locked = {}, set()  # Moodle's; the first has the hidden raw grades
        self.excused, self.threads, self.attempts = set(), {}, {}  # Canvas's
        self.allowed_attempts, self.unpublished, self.has_concluded = None, set(), False
        self.unapplied = {}  # what Canvas's results show of a post that left the grade alone
        self.stops_at_maximum = False  # as a column does that takes no extra credit
        self._turn = threading.RLock()

    def override(self, cell, share):
        with self._turn:
            if self.kind == "moodle":
                self.overridden.setdefault(cell, self.gradebook.get(cell))
            self.gradebook[cell] = share
            self.unapplied.pop(cell, None)

    def type_feedback(self, cell, text):
        """In a column that the tool made, where it overrides nothing."""
        self.gradebook.setdefault(cell, None)
        self.feedback[cell] = text

    def take_off_override(self, cell):
        with self._turn:
            if cell in self.overridden:
                self.gradebook[cell] = self.overridden.pop(cell)

    def excuse(self, cell):
        """It clears the score. With no score to clear, nothing that a tool can read changes."""
        self.excused.add(cell)
        if cell in self.gradebook:
            self.gradebook[cell] = None

    def reset_course(self):
        """Every id stays the same."""
        with self._turn:
            for held in (self.gradebook, self.feedback, self.stamps, self.overridden, self.locked):
                held.clear()

    def results(self, column, user=None):
        self._check_column(column)
        with self._turn:
            cells = [cell for cell in self.gradebook if cell[0] == column]
            return [self._result(cell) for cell in cells if user in (None, cell[1])]

    def take_score(self, column, score):
        self._check_column(column)
        cell = (column, score["userId"])
        stamp = datetime.fromisoformat(score["timestamp"]).timestamp()
        with self._turn:
            (self._as_moodle if self.kind == "moodle" else self._as_canvas)(cell, score, stamp)
            if self.stops_at_maximum and self.gradebook.get(cell):
                self.gradebook[cell] = min(self.gradebook[cell], 1)
            self.stamps[cell] = stamp
            self.posts.append(score)

    def _require(self, condition, status, message):
        """Moodle refuses in the status line, and Canvas in JSON of two shapes."""
        if condition:
            return
        if self.kind == "moodle":
            raise Refusal(status, [], {REASON: message})
        errors = [{"message": message}] if status == 404 else {"type": "fault", "message": message}
        raise Refusal(status, {"errors": errors}, {})

    def _check_column(self, column):
        missing = "The specified resource does not exist."
        if self.kind == "moodle":
            missing = f"Not Found: Grade item {column} doesn't exist."
        self._require(column not in self.deleted_columns, 404, missing)
        self._require(not self.has_concluded, 422, "This course has concluded.")

    def _result(self, cell):
        result = {"userId": cell[1]}
        share = self.unapplied.get(cell, self.gradebook[cell])
        if share is not None:
            score = round(share * COLUMN_MAXIMUM, 5)
            result |= {"resultScore": score, "resultMaximum": COLUMN_MAXIMUM}
            if comment := self.feedback.get(cell):
                result["comment"] = comment
        return result

    def _as_moodle(self, cell, score, stamp):
        self._require(
            cell[1] not in self.unenrolled, 400, f"Incorrect score received{json.dumps(score)}"
        )
        self._require(int(stamp) > int(self.stamps.get(cell, 0)), 409, "an earlier timestamp")
        if cell in self.locked:
            raise Refusal(500, [], {})
        share = _share(score, ["FullyGraded"])
        if cell in self.overridden:
            self.overridden[cell] = share
        else:
            self.gradebook[cell], self.feedback[cell] = share, score.get("comment")

    def _as_canvas(self, cell, score, stamp):
        self._require(cell[0] not in self.unpublished, 422, "This assignment is still unpublished")
        self._require(
            cell[1] not in self.unenrolled, 422, "User not found in course or is not a student"
        )
        self._require(stamp >= self.stamps.get(cell, 0), 400, "timestamp before last updated")
        is_new = score.get(CANVAS_SUBMISSION, {}).get("new_submission", True)
        used = self.attempts.get(cell, 0)
        self._require(
            not is_new or self.allowed_attempts is None or used < self.allowed_attempts,
            422,
            "The maximum number of allowed attempts has been reached for this submission",
        )
        self.attempts[cell] = used + is_new
        if score.get(CANVAS_SUBMISSION, {}).get("preserve_score"):
            self.gradebook.setdefault(cell, None)
            self.unapplied[cell] = None
            return
        keeps_grade = score.get(CANVAS_SUBMISSION, {}).get("prioritize_non_tool_grade")
        if keeps_grade and self.gradebook.get(cell) is not None:
            self.unapplied[cell] = _share(score, ["FullyGraded"])
            return
        self.unapplied.pop(cell, None)
        self.gradebook[cell] = _share(score, ["FullyGraded", "PendingManual"])
        self.excused.discard(cell)
        if comment := score.get("comment"):
            self.feedback[cell] = comment
            self.threads.setdefault(cell, []).append(comment)


def _share(score, accepted_progress):
    is_graded = score["gradingProgress"] in accepted_progress and "scoreGiven" in score
    return score["scoreGiven"] / score["scoreMaximum"] if is_graded else None
