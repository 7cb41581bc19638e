import shutil

import pytest
from django.core.management import call_command

from assessment.models import Person, SubmissionText
from operations.backup import archive, erasures
from privacy import retention, tombstones
from scoring.errors import InputError
from tests import factories
from tests.privacy.driving import erase

pytestmark = pytest.mark.django_db(transaction=True)


def test_restore_into_a_new_home_erases_again(
    assignment, file, lose_site, settings, tmp_path, capsys
):
    leaving, staying = factories.submission(assignment), factories.submission(assignment)
    call_command("backup", file)
    erase(leaving)
    settings.MEDIA_ROOT = tmp_path / "new home" / "models"
    lose_site()
    call_command("restore", file)
    assert "erased again: 1" in capsys.readouterr().err
    assert [text.submission for text in SubmissionText.objects.all()] == [staying]
    assert not Person.objects.filter(name=leaving.member.person.name).exists()
    assert len(tombstones.read(tombstones.folder())) == 1  # for the next restore


def test_erasures_are_known_from_newer_backups_and_a_moved_home(assignment, file, tmp_path):
    answer = factories.submission(assignment)
    call_command("backup", file)
    manifest = archive.manifest_of(file)
    erase(answer)
    erased, newer = {tombstones.name_for(answer.member.person)}, tmp_path / "newer.zip"
    call_command("backup", newer)
    moved = shutil.move(tmp_path / "home", tmp_path / "moved")
    (tmp_path / "other.zip").write_text("Not a backup")
    assert erasures.known(file, manifest, []) == erased

    newer = newer.rename(moved / "newer.zip")
    assert erasures.known(file, manifest, []) == set()
    assert erasures.known(file, manifest, [newer]) == erased
    assert erasures.known(file, manifest, [moved]) == erased
    for wrong in (tmp_path, tmp_path / "other.zip", tmp_path / "missing"):
        with pytest.raises(InputError):
            erasures.known(file, manifest, [wrong])


def test_another_sites_person_of_the_same_number_is_spared(student):
    elsewhere = Person(pk=student.person_id)
    assert erasures.repeat({tombstones.name_for(elsewhere)}) == []


def test_worker_erases_again_after_the_database_alone_was_put_back(assignment):
    leaving, staying = factories.submission(assignment), factories.submission(assignment)
    tombstones.write([tombstones.name_for(leaving.member.person)])
    retention.run()
    assert [text.submission for text in SubmissionText.objects.all()] == [staying]
