"""The demo's accounts let anybody on the machine sign in, so a real site must not keep them."""

from assessment.models import Person

PLATFORM = "demo"


def switch_off() -> bool:
    """A real site that grew out of a demo keeps its data, but no demo account signs in.

    Returns whether one could until now.
    """
    return bool(Person.objects.filter(platform=PLATFORM, is_active=True).update(is_active=False))
