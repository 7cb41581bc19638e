"""Gradeloop's own keys. Around a rotation, the old and the new one are both published."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from jwcrypto.jwk import JWK

from lms.models import ToolKey

NOTICE = timedelta(days=1)  # for platforms that cache our key set to see the new key
OVERLAP = timedelta(days=7)


def published() -> QuerySet[ToolKey]:
    if not ToolKey.objects.exists():
        _add(timedelta(0))
    return ToolKey.objects.exclude(published_until__lt=timezone.now())


def signing_key() -> ToolKey:
    return published().filter(signs_from__lte=timezone.now()).latest("pk")


def key_set() -> dict[str, list[dict[str, str]]]:
    return {
        "keys": [
            JWK.from_pem(key.public_pem.encode()).export_public(as_dict=True)
            | {"kid": key.kid, "alg": "RS256", "use": "sig"}
            for key in published()
        ]
    }


@transaction.atomic
def rotate(*, at_once: bool = False) -> ToolKey:
    """`at_once` is for a key that has leaked: the old ones are withdrawn with no overlap."""
    if at_once:
        ToolKey.objects.all().delete()
        return _add(timedelta(0))
    published().filter(published_until=None).update(
        published_until=timezone.now() + NOTICE + OVERLAP
    )
    return _add(NOTICE)


def _add(notice: timedelta) -> ToolKey:
    pair = JWK.generate(kty="RSA", size=2048)
    return ToolKey.objects.create(
        kid=pair.thumbprint(),  # the LTI library names a key by this too
        private_pem=pair.export_to_pem(private_key=True, password=None).decode(),
        public_pem=pair.export_to_pem().decode(),
        signs_from=timezone.now() + notice,
    )
