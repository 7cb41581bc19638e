from assessment.models.activities import Activity, Extension, LmsDates
from assessment.models.assignments import Assignment
from assessment.models.checks import IdeaCheck, MarkingStep
from assessment.models.grades import Appeal, Grade, Rationale, Release, ReleasedGrade, UndoneMark
from assessment.models.imports import Import
from assessment.models.jobs import Heartbeat, Job, Queue
from assessment.models.judgements import StoredJudgement
from assessment.models.opinions import StoredOpinion
from assessment.models.people import Course, CourseGroup, Member, Person, Role
from assessment.models.pictures import Picture
from assessment.models.questions import GraderVersion, Question, RubricVersion, Tryout
from assessment.models.rubric_drafts import RubricDraft
from assessment.models.submissions import Draft, MarkingClaim, Submission, SubmissionText
from assessment.models.totals import Total, TotalPart
from assessment.models.trust import BlindSample, RandomDraw, ReleaseSwitch, SampledAnswer

__all__ = [
    "Activity",
    "Appeal",
    "Assignment",
    "BlindSample",
    "Course",
    "CourseGroup",
    "Draft",
    "Extension",
    "Grade",
    "GraderVersion",
    "Heartbeat",
    "IdeaCheck",
    "Import",
    "Job",
    "LmsDates",
    "MarkingClaim",
    "MarkingStep",
    "Member",
    "Person",
    "Picture",
    "Question",
    "Queue",
    "RandomDraw",
    "Rationale",
    "Release",
    "ReleaseSwitch",
    "ReleasedGrade",
    "Role",
    "RubricDraft",
    "RubricVersion",
    "SampledAnswer",
    "StoredJudgement",
    "StoredOpinion",
    "Submission",
    "SubmissionText",
    "Total",
    "TotalPart",
    "Tryout",
    "UndoneMark",
]
