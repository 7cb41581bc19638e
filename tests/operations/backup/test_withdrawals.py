import pytest
from django.contrib.auth.hashers import make_password
from django.core.management import call_command

from api import tokens
from assessment.models import Person
from lms import keys
from tests.api.calling import secret_of

pytestmark = pytest.mark.django_db(transaction=True)


def change(person, **fields):
    for name, value in fields.items():
        setattr(person, name, value)
    person.save()


def test_restore_gives_back_no_access_that_was_taken_away(
    file, lose_site, settings, tmp_path, capsys
):
    names = ("kept", "reset", "demoted", "off", "deleted")
    kept, reset, demoted, off, deleted = (
        Person.objects.create_superuser(name, password="first") for name in names
    )
    change(kept, password=make_password("second"))  # which the backup knows
    live, revoked, outdated = secret_of(kept), secret_of(kept), secret_of(reset)
    leaked = keys.signing_key().kid
    call_command("backup", file)

    kept.password = make_password("second")
    kept.save(update_fields=["password"])  # as a sign-in does, for a stronger hash
    tokens.revoke(token=tokens.redeem(revoked))
    change(reset, password=make_password("second"))
    change(demoted, is_superuser=False)
    change(off, is_active=False)
    deleted.delete()
    keys.rotate(at_once=True)
    settings.MEDIA_ROOT = tmp_path / "new home" / "models"
    lose_site()
    call_command("restore", file)

    assert "`gradeloop changepassword reset`" in capsys.readouterr().err
    assert [bool(tokens.redeem(secret)) for secret in (live, revoked, outdated)] == [
        True,
        False,
        False,
    ]
    restored = Person.objects.in_bulk(field_name="username")
    assert restored["kept"].check_password("second")
    assert not restored["reset"].has_usable_password()
    assert {name for name in names if not restored[name].is_active} == {"off", "deleted"}
    assert {name for name in names if not restored[name].is_superuser} == {"demoted"}
    assert keys.signing_key().kid != leaked
