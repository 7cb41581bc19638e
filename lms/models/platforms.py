import re

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

MOODLE_TOKEN_PATH = "/mod/lti/token.php"
_HOST = r"[a-z0-9_]([a-z0-9_.-]*[a-z0-9])?"
_ORIGIN = re.compile(rf"https?://{_HOST}(:\d+)?(?=/|$)", re.IGNORECASE)


def origin_of(url: str) -> str:
    """Scheme, host and port, fit for a header. Empty if this is no web address."""
    found = _ORIGIN.match(url)
    return found[0].lower() if found else ""


def check_addresses(lines: str) -> None:
    for address in lines.split():
        if not origin_of(address):
            raise ValidationError(f"“{address}” is not an address such as https://lms.example.edu.")


def check_hosts(lines: str) -> None:
    for host in lines.split():
        if not re.fullmatch(_HOST, host, re.IGNORECASE):
            raise ValidationError(f"“{host}” is not a bare host name such as lms.example.edu.")


class Platform(models.Model):
    """One LMS. Its people and courses are the same under each of its registrations."""

    name = models.CharField(max_length=100)
    addresses = models.TextField(
        validators=[check_addresses],
        help_text="Where people open the LMS, such as https://lms.example.edu, one to a line. "
        "Only these sites may show Gradeloop in a frame.",
    )
    allowed_hosts = models.TextField(
        blank=True,
        validators=[check_hosts],
        help_text="Gradeloop contacts only public addresses, over HTTPS. Name any host of this "
        "LMS that is on a private network or has no certificate, one to a line.",
    )
    active = models.BooleanField(default=True, help_text="If off, nothing is launched or sent.")
    invitation = models.CharField(max_length=50, blank=True, editable=False)
    invited_until = models.DateTimeField(null=True, editable=False)

    def __str__(self) -> str:
        return self.name

    @property
    def label(self) -> str:
        """What `Person.platform` holds for its people."""
        return f"lti:{self.pk}"

    @property
    def origins(self) -> list[str]:
        return [origin_of(address) for address in self.addresses.split()]


class Registration(models.Model):
    """Gradeloop as one client of a platform."""

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="registrations")
    issuer = models.CharField(max_length=255, help_text="Also called the platform ID.")
    client_id = models.CharField("client ID", max_length=255)
    deployments = models.TextField(
        "deployment IDs",
        blank=True,
        help_text="One to a line. A launch from any other shows under Failed launches, "
        "where you can allow it.",
    )
    auth_url = models.CharField("authentication URL", max_length=1000, validators=[check_addresses])
    token_url = models.CharField("access token URL", max_length=1000, validators=[check_addresses])
    key_set_url = models.CharField("key set URL", max_length=1000, validators=[check_addresses])
    audience = models.CharField(
        "token audience",
        max_length=255,
        blank=True,
        help_text="Only if it is not the access token URL, as in Brightspace.",
    )
    paused_until = models.DateTimeField(default=timezone.now, editable=False)
    # What the LMS called itself in its last launch, such as "moodle". Open edX does not say.
    product = models.CharField(max_length=255, blank=True, editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["issuer", "client_id"], name="one_client")]

    def __str__(self) -> str:
        return f"Client {self.client_id}"

    @property
    def is_canvas(self) -> bool:
        """Until a launch has named the product, the issuer that every Canvas uses stands in."""
        return self.product == "canvas" or self.issuer == "https://canvas.instructure.com"

    @property
    def is_moodle(self) -> bool:
        """Its token URL gives away a fork with another name, and a site that has not launched."""
        return self.product == "moodle" or MOODLE_TOKEN_PATH in self.token_url

    @property
    def token_audience(self) -> str:
        """Older versions of Canvas register with a bare host, but want the token URL."""
        is_bare_host = self.is_canvas and "://" not in self.audience
        return self.token_url if is_bare_host else self.audience or self.token_url

    @property
    def deployment_ids(self) -> list[str]:
        return [line.strip() for line in self.deployments.splitlines() if line.strip()]


class AccessToken(models.Model):
    """In the database, so that all workers share it."""

    registration = models.ForeignKey(Registration, models.CASCADE, related_name="access_tokens")
    scopes = models.CharField(max_length=255)
    token = models.TextField()
    expires_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["registration", "scopes"], name="one_access_token")
        ]

    def __str__(self) -> str:
        return f"Access token {self.pk}"


class ToolKey(models.Model):
    """A key pair with which Gradeloop signs."""

    kid = models.CharField("key ID", max_length=100, unique=True)
    private_pem = models.TextField()
    public_pem = models.TextField()
    signs_from = models.DateTimeField()
    published_until = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-pk"]
        verbose_name = "key"

    def __str__(self) -> str:
        return self.kid
