import pytest

from assessment import drafts
from tests import factories
from tests.samples import OSMOSIS, PUMPS, VESICLES

pytestmark = pytest.mark.django_db


@pytest.mark.django_db(transaction=True)
def test_of_two_pages_that_save_at_once_one_is_refused(assignment, student):
    seat = {"assignment": assignment, "member": student}
    over = drafts.save(**seat, text=OSMOSIS).version
    results = factories.at_once(
        lambda: drafts.save(**seat, text=PUMPS, over=over),
        lambda: drafts.submit(**seat, text=VESICLES, over=over),
    )
    (refused,) = [result for result in results if isinstance(result, drafts.UnseenText)]
    assert refused.saved == drafts.saved_text(**seat)
    assert refused.saved in results


def test_an_attempt_made_on_a_students_behalf_leaves_their_draft(assignment, student):
    drafts.save(assignment=assignment, member=student, text=PUMPS)
    factories.submission(assignment, OSMOSIS, student)
    assert assignment.drafts.get().text == PUMPS
