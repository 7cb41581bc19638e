"""Erases again the people whom an older copy of the database has brought back."""

from collections.abc import Collection

from django.db import transaction

from assessment.models import Person
from assessment.models.people import ERASED
from privacy import erasure, people, tombstones
from privacy.models import Erasure
from privacy.tally import Tally


def erase_again(names: Collection[str]) -> int:
    """Returns how many people the tombstones in `names` recognise."""
    erased = Person.objects.filter(platform=ERASED).values_list("username", flat=True)
    missed = {name for name in names if name.startswith(tombstones.OF_ERASURE)} - set(erased)
    if not missed:
        return 0
    returned = [
        person for person in people.known().iterator() if tombstones.name_for(person) in missed
    ]
    if not returned:
        return 0
    with transaction.atomic():
        tally = Tally()
        for start in range(0, len(returned), erasure.PEOPLE_AT_ONCE):
            tally.add(erasure.erase_people(returned[start : start + erasure.PEOPLE_AT_ONCE]))
        tally.add_to(Erasure(cause=Erasure.Cause.REQUEST))
    return len(returned)
