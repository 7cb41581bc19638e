import itertools
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from assessment import grade_history, questions, submissions
from assessment.models import Activity, Course, Member, Person, Queue, Role
from lms import links
from tests.samples import OSMOSIS, membrane
from workers import runner
from workers.worker import Worker

_numbers = itertools.count(1)


def member(course, role=Role.STUDENT):
    number = next(_numbers)
    person = Person.objects.create_user(f"person-{number}", name=f"Sample {role} {number}")
    return Member.objects.create(course=course, person=person, role=role)


def assignment(course=None, title="Membranes", **changes):
    course = course or Course.objects.create(title=f"Course {next(_numbers)}")
    question = questions.create_question(course=course, title=title, definition=membrane(**changes))
    questions.set_published(question=question, published=True)
    return question.assignments.get()


def activity(course=None, title="Worksheet", titles=("Osmosis", "Pumps", "Vesicles"), **fields):
    """Graded work with a question of three points for each of the titles."""
    course = course or Course.objects.create(title=f"Course {next(_numbers)}")
    chosen = [assignment(course, name).question for name in titles]
    made = links.set_questions(chosen=chosen, course=course, purpose="graded", title=title)
    Activity.objects.filter(pk=made.pk).update(**fields)
    return Activity.objects.get(pk=made.pk)


def make_graded(assignment):
    assignment.activity.purpose = Activity.Purpose.GRADED
    assignment.activity.save()
    return assignment


def submission(assignment, text=OSMOSIS, by=None):
    by = by or member(assignment.question.course)
    return submissions.submit(assignment=assignment, member=by, text=text)


def mark(submission, score, marker=None, **more):
    marker = marker or member(submission.member.course, Role.ASSISTANT).person
    return grade_history.record_mark(submission=submission, marker=marker, score=score, **more)


def work():
    """Do every job that is due, as the workers would."""
    worker = Worker()
    while any([runner.run_next(worker, queue) for queue in Queue]):  # noqa: C419
        pass


def at_once(*steps):
    """Run each step in a thread with a connection of its own. An exception is a result."""
    barrier = Barrier(len(steps))

    def run(step):
        barrier.wait()
        try:
            return step()
        except Exception as error:
            return error
        finally:
            connection.close()

    with ThreadPoolExecutor(len(steps)) as pool:
        return list(pool.map(run, steps))
