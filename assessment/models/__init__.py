from assessment.models.assignments import Assignment, Draft, Submission, SubmissionText
from assessment.models.grades import Grade, Rationale, Release, ReleasedGrade
from assessment.models.jobs import Heartbeat, Job, Queue
from assessment.models.people import Course, Member, Person, Role
from assessment.models.questions import GraderVersion, Question, RubricVersion

__all__ = [
    "Assignment",
    "Course",
    "Draft",
    "Grade",
    "GraderVersion",
    "Heartbeat",
    "Job",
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
