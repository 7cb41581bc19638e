from api import scope
from tests import factories
from tests.api.calling import grade, hint


def test_grade_and_hint_left_out_of_scope_show_nowhere(api, assignment, monkeypatch):
    answer = factories.submission(assignment)
    records = {"grades": grade(answer), "hints": hint(answer)}
    for name, record in records.items():
        rows = getattr(scope, name)
        monkeypatch.setattr(
            scope, name, lambda who, rows=rows: rows(who).exclude(submission=answer)
        )
        assert api.ids(f"{name}/") == []
        assert api.get(f"{name}/{record.pk}/").status_code == 404
    shown = api.get(f"submissions/{answer.pk}/").json()
    assert (shown["status"], shown["grade"]) == ("pending", None)
    assert api.ids("submissions/", status="scored") == []
