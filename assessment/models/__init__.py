from assessment.models.assignments import Assignment, Extension, LmsDueDate
from assessment.models.grades import Grade, Rationale, Release, ReleasedGrade
from assessment.models.jobs import Heartbeat, Job, Queue
from assessment.models.people import Course, Member, Person, Role
from assessment.models.questions import GraderVersion, Question, RubricVersion
from assessment.models.submissions import Draft, MarkingClaim, Submission, SubmissionText

__all__ = [
    "Assignment",
    "Course",
    "Draft",
    "Extension",
    "Grade",
    "GraderVersion",
    "Heartbeat",
    "Job",
    "LmsDueDate",
    "MarkingClaim",
    "Member",
    "Person",
    "Question",
    "Queue",
    "Rationale",
    "Release",
    "ReleasedGrade",
    "Role",
    "RubricVersion",
    "Submission",
    "SubmissionText",
]
