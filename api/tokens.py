"""Making, recognising and revoking tokens."""

import hashlib
import secrets
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from api.models import Token
from assessment.models import Person
from scoring.errors import InputError

PREFIX = "glt_"  # so that a secret scanner can spot one
MAX_LIVE = 20
USE_NOTED_EVERY = timedelta(minutes=1)  # or each read would be a write


@transaction.atomic
def issue(*, owner: Person, name: str, days: int, may_write: bool) -> str:
    """Returns the secret, which is stored nowhere.

    Raises `InputError` if the name is taken, or the owner has too many tokens.
    """
    Person.objects.select_for_update(no_key=True).get(pk=owner.pk)
    names = list(live().filter(owner=owner).values_list("name", flat=True))
    if name in names:  # as when the page that shows the secret is reloaded
        raise InputError(f"You already have a token named “{name}”. Revoke it, or pick a new name.")
    if len(names) >= MAX_LIVE:
        raise InputError(f"You have {MAX_LIVE} tokens, which is the limit. Revoke one first.")
    secret = PREFIX + secrets.token_urlsafe(32)
    Token.objects.create(
        owner=owner,
        name=name,
        digest=_digest(secret),
        opening=secret[: len(PREFIX) + 4],
        may_write=may_write,
        expires_at=timezone.now() + timedelta(days=days),
    )
    return secret


def redeem(secret: str) -> Token | None:
    """The live token with this secret, whose use is noted."""
    usable = live().filter(owner__is_active=True).select_related("owner")
    token, now = usable.filter(digest=_digest(secret)).first(), timezone.now()
    if token and (token.last_used_at is None or now - token.last_used_at > USE_NOTED_EVERY):
        Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


def revoke(*, token: Token) -> None:
    if token.revoked_at is None:
        token.revoked_at = timezone.now()
        token.save(update_fields=["revoked_at"])  # whose signal keeps it revoked after a restore


def revoke_on_new_password(instance: Person, update_fields: Any, **signal: Any) -> None:
    """For `pre_save`, since Django's pages and commands each set passwords in their own way.

    Whoever knew the old password could have made a token with it.
    """
    if instance.pk and sets_password(instance, update_fields):
        outdated = live().filter(owner=instance).exclude(owner__password=instance.password)
        outdated.update(revoked_at=timezone.now())


def sets_password(person: Person, update_fields: Any) -> bool:
    """Whether a save of these fields can give the person another password."""
    if update_fields is None:
        return True
    # At a sign-in, Django may store the same password under a stronger hash.
    is_rehashed = person.has_usable_password() and not vars(person).get("_password")
    return "password" in update_fields and not is_rehashed


def live() -> QuerySet[Token]:
    return Token.objects.filter(revoked_at=None, expires_at__gt=timezone.now())


def _digest(secret: str) -> str:
    """256 random bits cannot be guessed, so a slow, salted hash would add nothing."""
    return hashlib.sha256(secret.encode()).hexdigest()
