from feedback import hints
from feedback.models import HintOutcome
from tests import factories
from tests.api.calling import hint


def test_hint_shows_what_came_of_it(api, assignment):
    given = hint(factories.submission(assignment))
    reply = api.get(f"hints/{given.pk}/").json()
    assert (reply["text"], reply["resolved"], reply["unhelpful"]) == (given.text, None, False)
    hints.mark_unhelpful(hint=given)
    HintOutcome.objects.create(hint=given, revised=True, resolved=True, gain=0.3)
    reply = api.get(f"hints/{given.pk}/").json()
    assert (reply["resolved"], reply["unhelpful"]) == (True, True)
