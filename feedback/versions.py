"""A question's policy versions: which one serves and why, and when to train another."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from assessment import jobs, model_files
from assessment.models import Question, Role, RubricVersion, Submission
from assessment.models.judge import judge_in_use
from feedback.agent import STATE_VERSION, Agent
from feedback.models import PolicyVersion
from feedback.policy import AgentPolicy, Order, OrderPolicy, RulePolicy
from scoring import question as scoring
from scoring.errors import ModelError

logger = logging.getLogger(__name__)

MAX_IDEAS = 30
# Training is due again once the answers, or the grader's marks, have grown by both of these.
GROWTH, MIN_NEW = 2, 20
REST_AFTER_FAILURE = timedelta(hours=1)  # or every answer would start another try


@dataclass(frozen=True)
class Serving:
    reason: str
    version: PolicyVersion | None = None  # the newest, if it fits. With none, the rule serves
    agent: Agent | None = None  # with none, that version's best fixed order serves

    @property
    def policy(self) -> RulePolicy:
        if self.agent:
            return AgentPolicy(self.agent)
        return OrderPolicy(Order(**self.version.report["order"])) if self.version else RulePolicy()


ReadAgent = Callable[[str], Agent]  # from a file's name; a worker passes one that remembers


def read_agent(name: str) -> Agent:
    """Raises `ModelError` if the file is missing or damaged."""
    return Agent.load(model_files.read(name))


def serving(rubric: RubricVersion, read: ReadAgent = read_agent) -> Serving:
    if reason := why_no_training(rubric.definition):
        return Serving(reason)
    of_question = PolicyVersion.objects.filter(question=rubric.question_id).select_related("rubric")
    version = of_question.exclude(file="").first()
    if version is None:
        if (last := of_question.first()) is None:
            return Serving(
                "No policy has been trained yet. Training follows soon after publishing."
            )
        if _was_erased(last):
            return Serving(f"{last} was deleted, since it learned from an answer that was erased.")
        return Serving(f"Training stopped, as {last.report['skipped']}.")
    if _is_of_earlier_release(version):
        return Serving(
            f"{version} was retired, since an upgrade of Gradeloop changed how answers are read. "
            "Another is trained while the question is in use."
        )
    if not _fits(version, rubric):
        return Serving(
            f"{version} was retired, since the ideas, misconceptions or scale have changed."
        )
    ours, fixed = (version.report["policies"][name]["mean_revisions"] for name in ("dqn", "order"))
    figures = (
        f"Simulated students needed {ours:.2f} revisions with it, and {fixed:.2f} with that order."
    )
    if ours > fixed:
        return Serving(f"{version} is worse than the best fixed order. {figures}", version)
    try:
        agent = read(version.file.name or "")
    except ModelError as error:
        logger.error("%s cannot serve: %s", version, error)
        return Serving(f"{version} cannot be used: {error}.", version)
    return Serving(f"{version} is no worse than the best fixed order. {figures}", version, agent)


def why_no_training(question: scoring.Question) -> str:
    if question.kind == "essay":
        return "An essay’s hints follow its weakest trait, and need no training."
    if len(question.rubric_ideas) < 2:
        return "With fewer than two ideas, there is nothing to choose between."
    if len(question.rubric_ideas) > MAX_IDEAS:
        return f"No policy is trained for more than {MAX_IDEAS} ideas."
    return ""


def is_stale(question: Question) -> bool:
    if not question.published_at or why_no_training(question.rubric.definition):
        return False
    last = question.policies.first()
    if last is None or _was_erased(last) or not _fits(last, question.rubric):
        return True
    if _is_of_earlier_release(last):
        return True
    marks = [grader.mark_count if grader else 0 for grader in (last.grader, question.grader)]
    counts = ((last.answer_count, answers_of(question).count()), marks)
    return any(now >= max(GROWTH * then, then + MIN_NEW) for then, now in counts)


def train_if_stale(*, question: Question) -> None:
    job = jobs.not_done(jobs.Kind.TRAIN_HINTS, question)
    has_rested = (
        job
        and job.status == jobs.Status.FAILED
        and (job.started_at or job.created_at) < timezone.now() - REST_AFTER_FAILURE
    )
    if (job is None or has_rested) and is_stale(question):
        jobs.queue_hint_training(question=question)


def answers_of(question: Question) -> QuerySet[Submission]:
    """First attempts, since later ones have had hints."""
    return Submission.objects.filter(
        assignment__question=question, member__role=Role.STUDENT, attempt=1, answer__isnull=False
    ).exclude(pk__in=jobs.crashing())


def add_version(*, agent: Agent | None, **facts: Any) -> PolicyVersion:
    file = model_files.save("policies", agent.dump()) if agent else ""
    return PolicyVersion.objects.create(file=file, **facts)


def drop_old_files(*, question: Question) -> None:
    """A worker may still be reading the one before the newest."""
    for version in question.policies.exclude(file="")[2:]:
        PolicyVersion.objects.filter(pk=version.pk).update(file="")
        version.file.delete(save=False)


def _was_erased(newest: PolicyVersion) -> bool:
    """Nothing but an erasure takes the file of a question's newest version."""
    return not newest.file and "skipped" not in newest.report


def _is_of_earlier_release(version: PolicyVersion) -> bool:
    return (version.judge_revision, version.state_version) != (judge_in_use(), STATE_VERSION)


def _fits(version: PolicyVersion, rubric: RubricVersion) -> bool:
    """Other hints or key phrases leave what it learned true enough."""
    old, new = version.rubric.definition, rubric.definition
    ideas = [[(idea.text, idea.points) for idea in side.rubric_ideas] for side in (old, new)]
    wrong = [[(each.text, each.deduction) for each in side.misconceptions] for side in (old, new)]
    return ideas[0] == ideas[1] and wrong[0] == wrong[1] and old.marked_like(new)
