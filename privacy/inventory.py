"""What the site stores. Every table belongs to one kind, and a test holds that."""

from dataclasses import dataclass

from django.apps import apps

UNTIL_EXPIRY = ""  # the retention setting decides
NOWHERE = "Nowhere."


@dataclass(frozen=True)
class Kind:
    name: str
    what: str
    why: str
    erasure: str
    tables: str  # the labels of its models
    counted: int = 1  # how many of those, from the first, make up its count
    kept: str = UNTIL_EXPIRY
    goes: str = NOWHERE

    @property
    def labels(self) -> list[str]:
        return self.tables.split()

    def count(self) -> int:
        models = map(apps.get_model, self.labels[: self.counted])
        return sum(model._default_manager.count() for model in models)


KINDS = (
    Kind(
        "People",
        "Name, the LMS’s and the school’s ids for them, their roles, groups and language. A local "
        "account also has a username, an address and a password hash. An imported student has the "
        "sheet’s address and id.",
        "To know whose work it is, and who may see it.",
        "A number takes the place of the identity.",
        "assessment.Person assessment.Member assessment.CourseGroup",
        goes="The id goes to the LMS with each grade. Names are in teachers’ exports and the API.",
    ),
    Kind(
        "Answers",
        "The text of each attempt, and numbers that sum up its meaning.",
        "To grade it, and to learn from its mark.",
        "Deleted.",
        "assessment.SubmissionText api.Receipt",
        goes="Teachers’ exports and the API. If the site has a language model, its server gets the "
        "answers to the questions that use it, with no name or id.",
    ),
    Kind(
        "Verdicts",
        "The judge’s chances that an answer shows or contradicts each idea, and where. No text.",
        "So that no answer has to be judged twice.",
        "Deleted.",
        "assessment.StoredJudgement",
        kept="Until the answer goes, or an upgrade brings a new judge",
    ),
    Kind(
        "A language model’s verdicts",
        "Its verdict on each idea and where, or why it gave none, with the model’s name. No text.",
        "So that no answer has to be sent twice.",
        "Deleted. What the model’s server has logged is out of Gradeloop’s reach.",
        "assessment.StoredOpinion",
    ),
    Kind(
        "Drafts",
        "What a student has typed and not submitted.",
        "So that no typing is lost.",
        "Deleted.",
        "assessment.Draft",
    ),
    Kind(
        "Evidence and comments",
        "Where an answer shows each idea, and the teacher’s comment.",
        "To explain a grade.",
        "Deleted with the student. A teacher’s comments outlast the teacher.",
        "assessment.Rationale",
        goes="A released comment goes to the LMS. Teachers’ exports and the API.",
    ),
    Kind(
        "Checks by idea",
        "Whether a marker found each idea in an answer, who that was, and when.",
        "To add up a mark, and to teach the grader.",
        "Deleted with the student. A teacher’s checks outlast the teacher.",
        "assessment.IdeaCheck",
    ),
    Kind(
        "Appeals",
        "Why a student asks for another look.",
        "For the teacher who looks.",
        "The reason is deleted, and so is an appeal that is still open.",
        "assessment.Appeal",
    ),
    Kind(
        "Hints given",
        "Each answer’s hint, and whether it helped.",
        "To choose the next hint, and to train hint policies.",
        "Deleted.",
        "feedback.GivenHint feedback.HintOutcome feedback.UnhelpfulHint",
        goes="The API.",
    ),
    Kind(
        "Feedback by a language model",
        "What the school’s model wrote about an answer, with its name, and why it was withheld.",
        "For the student to read beside a hint, and for the teacher to check.",
        "Deleted.",
        "feedback.ModelFeedback",
        goes="The API. To write it, the answer goes to the language model’s server.",
    ),
    Kind(
        "Grade history",
        "Scores, marks, releases, totals and blind samples, with their times.",
        "To show how each grade came about.",
        "Stays, under a number.",
        "assessment.Grade assessment.Submission assessment.UndoneMark assessment.Release "
        "assessment.ReleasedGrade assessment.Total assessment.TotalPart assessment.BlindSample "
        "assessment.RandomDraw assessment.SampledAnswer",
        kept="For good",
        goes="Released grades go to the LMS. Teachers’ exports and the API.",
    ),
    Kind(
        "Deliveries",
        "What was sent to each student’s cell in the gradebook.",
        "To report a submission, and to send each grade once.",
        "Deleted, and nothing more is sent. The LMS keeps what it has.",
        "lms.Delivery",
        kept="As long as the person",
        goes="The LMS.",
    ),
    Kind(
        "Extensions and due dates",
        "One student’s own dates, extra attempts or excuse.",
        "To decide whether an answer is taken.",
        "Deleted.",
        "assessment.Extension assessment.LmsDates",
        counted=2,
        kept="As long as the person",
    ),
    Kind(
        "Graders and hint policies",
        "Files of numbers derived from answers, fine-tuning checkpoints, and reports with no text.",
        "To grade and to choose hints.",
        "Files that may have learned from the person are deleted and rebuilt. Reports stay.",
        "assessment.GraderVersion feedback.PolicyVersion",
        counted=2,
        kept="Files: until replaced, or until an answer that they learned from goes",
    ),
    Kind(
        "Audit examples",
        "Answers, with the edits that fooled the grader.",
        "To show how a question can be gamed.",
        "Deleted. The audit’s figures stay.",
        "robustness.AuditTrial",
        kept="Until the answer goes, or its grader version is audited again",
        goes="Audit reports that teachers download.",
    ),
    Kind(
        "Groups for fairness checks",
        "The groups that the school has put each student in, such as their first language.",
        "So that audits can compare how groups are treated. Never for grading.",
        "Deleted. An audit’s figures for groups of ten or more stay.",
        "robustness.FairnessGroup",
        kept="As long as the person, or until an administrator removes the column",
        goes="Figures for groups of ten or more are in administrators’ audit reports.",
    ),
    Kind(
        "Audits and their mail",
        "Figures, the schedule, the addresses that get mail, and the teachers that it names. No "
        "student’s text.",
        "To tell administrators of weak graders.",
        "The person’s name and address are removed.",
        "robustness.Audit robustness.AuditSchedule robustness.Notice",
        kept="For good",
        goes="The mail server.",
    ),
    Kind(
        "Questions and courses",
        "Prompts, rubrics, their authors and settings. An answer may be made a reference.",
        "They are what is asked and graded.",
        "They stay. A reference that is the person’s answer, word for word, is removed.",
        "assessment.Question assessment.RubricVersion assessment.Activity assessment.Assignment "
        "assessment.Course assessment.ReleaseSwitch lms.Context lms.ResourceLink "
        "lms.CopyRequest",
        kept="For good",
        goes="Titles go to the LMS. Question files and the API.",
    ),
    Kind(
        "Imports",
        "Who imported a file and when, and the numbers of the rows that it added. No text.",
        "So that an import can be undone.",
        "Stays, under a number.",
        "assessment.Import",
        kept="As long as its course, or its question",
    ),
    Kind(
        "Pictures",
        "The pictures in prompts, without their cameras’ notes or who uploaded them.",
        "They are part of what is asked.",
        "They stay.",
        "assessment.Picture",
        kept="For good. One that no saved prompt shows goes with the first upload after a week",
        goes="Question files.",
    ),
    Kind(
        "Work in progress",
        "Jobs, tried and drafted rubrics, who is marking what, and what they can undo. A "
        "step-through of hints quotes answers.",
        "So that work survives a crash.",
        "All that concerns or may quote the person is deleted.",
        "assessment.Job assessment.Tryout assessment.RubricDraft assessment.MarkingClaim "
        "assessment.MarkingStep",
        kept="About a day. A failed job stays until it is tried again",
    ),
    Kind(
        "Sessions and launches",
        "Who is signed in, and launches that are under way.",
        "To let people in.",
        "Deleted.",
        "sessions.Session lms.Login lms.Ticket",
        counted=3,
        kept="Up to 12 hours",
    ),
    Kind(
        "Failed sign-ins and launches",
        "The username that was typed, the network address and the browser; a launch’s fault.",
        "To stop password guessing, and to mend a connection.",
        "Those that name the person are deleted.",
        "axes.AccessAttempt lms.FailedLaunch axes.AccessFailureLog axes.AccessLog "
        "axes.AccessAttemptExpiration",
        counted=4,
    ),
    Kind(
        "API tokens",
        "Each token’s name, owner, last use and a hash of its secret.",
        "To let a program act for a teacher.",
        "Deleted.",
        "api.Token",
        kept="As long as the person",
    ),
    Kind(
        "Changes by staff",
        "Who changed which person, membership, setting or mark’s points, and when.",
        "To trace a change.",
        "The name is removed.",
        "admin.LogEntry",
        kept="For good",
    ),
    Kind(
        "Erasures",
        "When, by whom and how much. Never whose. An empty file for each person lets a restore "
        "erase them again. Other such files keep it from bringing back old passwords and tokens.",
        "To show that a request was met.",
        "Stays.",
        "privacy.Erasure privacy.DoomedFile privacy.DataPolicy",
        kept="For good",
    ),
    Kind(
        "Connections and keys",
        "LMS registrations, signing keys and the state of workers. Nothing about people.",
        "To run the site.",
        "Stays.",
        "lms.Registration lms.Platform lms.AccessToken lms.ToolKey assessment.Heartbeat "
        "auth.Group auth.Permission contenttypes.ContentType",
        kept="Until replaced",
        goes="Public keys are published.",
    ),
)
