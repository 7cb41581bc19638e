"""What the sample site gives today, for later versions to be compared with."""

from django.test import Client
from django.urls import reverse

from api import tokens
from assessment.models import Activity, Assignment, GraderVersion, Question
from feedback.agent import Agent
from feedback.situation import Situation
from feedback.state import state_of
from review.exchange import question_transfer
from robustness import audits
from scoring.grader import Answer
from tests import samples
from tests.releases import other_questions
from workers.worker import Worker

PROBES = [
    "The membrane is on that page.",
    samples.OSMOSIS,
    samples.VESICLES,
    f"{samples.OSMOSIS} {samples.PUMPS}",
    f"{samples.PUMPS} {samples.VESICLES}",
    f"{samples.OSMOSIS} {samples.PUMPS} {samples.VESICLES}",
]


def record(folder, assignment_id, teacher):
    """The assignment is the one that has a hint policy, an audit and a link to the LMS."""
    assignment, worker = Assignment.objects.get(pk=assignment_id), Worker()
    question = assignment.question
    token = tokens.issue(owner=teacher, name="Throwaway", days=36_500, may_write=False)
    (folder / "questions.yaml").write_text(question_transfer.as_yaml(question.course))
    return {
        "access": {"teacher": teacher.pk, "throwaway_token": token},
        "files": {"policy": question.policies.get().file.name},
        "choices": _choices(worker, question),
        "graders": _graders(worker),
        "pages": _pages(assignment),
        "exports": _exports(folder, assignment, teacher),
    }


def _choices(worker, question):
    grader = worker.grader_for(question.rubric, question.grader)
    agent = Agent.load(question.policies.get().file.read())
    choices = []
    for text, result in zip(PROBES, grader.grade(list(map(Answer, PROBES))), strict=True):
        situation = Situation(grader.question, Answer(text), result)
        state, mask = state_of(situation), situation.mask
        action = agent.values.best(state, mask)
        choices.append({"state": state.tolist(), "mask": mask.tolist(), "action": action})
    return choices


def _graders(worker):
    """By its title, each question's newest version. A language model's needs its server."""
    found, kinds = {}, set()
    for question in Question.objects.order_by("pk"):
        if question.rubric.definition.judge == "llm":
            continue
        version = GraderVersion.objects.filter(rubrics__question=question).latest("pk")
        results = worker.grader_for(question.rubric, version).grade(list(map(Answer, PROBES)))
        grades = [
            {"text": text, "score": result.score, "raw_score": result.raw_score}
            for text, result in zip(PROBES, results, strict=True)
        ]
        found[question.title] = {"file": version.file.name, "grades": grades}
        kinds.add(version.kind)
    if missing := set(GraderVersion.Kind.values) - kinds:
        raise SystemExit(f"The sample site has no grader of these kinds: {sorted(missing)}")
    return found


def _pages(assignment):
    question, worksheet = assignment.question, Activity.objects.get(title="Worksheet")
    answer = assignment.submissions.get(member__person__subject="student-1")
    essay, judged = (Question.objects.get(title=title) for title in ("Essay", "Language model"))
    pages = [
        ("admin:index", [], str(question.course)),
        ("admin:course", [question.course_id], str(question)),
        ("admin:assessment_question_change", [question.pk], samples.FIELDS["prompt"]),
        ("admin:assessment_assignment_grades", [assignment.pk], "Sample student-1"),
        ("admin:assessment_activity_grades", [worksheet.pk], "Pupil 1"),
        ("admin:assessment_submission_change", [answer.pk], "on page 1"),
        ("admin:robustness_audit_change", [audits.standing(question).pk], str(question)),
        ("admin:feedback_hints", [question.pk], str(question.policies.get())),
        ("admin:feedback_model", [judged.pk], other_questions.FEEDBACK),
        ("admin:lms_delivery_changelist", [], "Sample student-1"),
        ("lms:preview", [essay.assignments.get().pk], "data:image/webp"),
        ("api:grade-list", [], '"is_mark":true'),
        ("api:total-list", [], '"max_score":'),
    ]
    for version in Question.objects.order_by("pk").values_list("rubrics__graders", flat=True):
        pages.append(("admin:assessment_graderversion_change", [version], f"Grader {version}"))
    return {reverse(name, args=args): text for name, args, text in pages}


def _exports(folder, assignment, teacher):
    """The address of each, by the name of its file."""
    worksheet, audit = Activity.objects.get(title="Worksheet"), audits.standing(assignment.question)
    addresses = {
        "grades.csv": reverse("admin:export_grades", args=[assignment.pk, "csv"]),
        "totals.csv": reverse("admin:export_totals", args=[worksheet.pk, "csv"]),
        "audit.json": reverse("admin:robustness_audit_file", args=[audit.pk, "json"]),
    }
    browser = Client()
    browser.force_login(teacher)
    (folder / "exports").mkdir()
    for name, address in addresses.items():
        reply = browser.get(address)
        assert reply.status_code == 200, address
        (folder / "exports" / name).write_bytes(reply.content)
    return addresses
