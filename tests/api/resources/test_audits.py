from assessment.models import Job
from tests.api.calling import audit


def test_requests_for_an_audit_merge(api, question):
    assert [api.post("audits/", question=question.pk).status_code for _ in range(2)] == [202, 202]
    assert question.jobs.get(kind=Job.Kind.AUDIT).state == {"trigger": "demand"}


def test_started_audit_appears_once_it_has_finished(api, question):
    audit(question)
    since = api.post("audits/", question=question.pk).json()["queued_at"]
    audit(question, finished_at=None)
    assert api.ids("audits/", since=since) == []
    done = audit(question, verdict="fail")
    assert api.ids("audits/", since=since) == api.ids("audits/", verdict="fail") == [done.pk]
