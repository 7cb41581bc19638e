"""What a platform says in a launch or a roster, as far as Gradeloop uses it."""

import contextlib
import uuid
from typing import Annotated, Any

from django.utils.dateparse import parse_datetime
from django.utils.timezone import is_aware
from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, model_validator

from assessment.dates import Dates

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
AGS = "https://purl.imsglobal.org/spec/lti-ags/"
GROUPS = "https://purl.imsglobal.org/spec/lti-gs/"
NRPS = "https://purl.imsglobal.org/spec/lti-nrps/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"

SCORE, RESULTS, LINE_ITEMS = (f"{AGS}scope/{s}" for s in ("score", "result.readonly", "lineitem"))
READ_LINE_ITEMS = f"{LINE_ITEMS}.readonly"
ROSTER = f"{NRPS}scope/contextmembership.readonly"

ASSIGNMENT_PARAMETER = "gradeloop_assignment"
MOODLE_GROUPS, CANVAS_SECTIONS = GROUP_SOURCES = ("moodle_groups", "canvas_sections")
# Asked for at registration. A platform sends a variable that it does not know back unchanged.
CUSTOM_PARAMETERS = {
    "link_history": "$ResourceLink.id.history",
    "context_history": "$Context.id.history",
    MOODLE_GROUPS: "$Moodle.Person.userGroupIds",
    CANVAS_SECTIONS: "$Canvas.course.sectionIds",
    "canvas_section_restricted": "$Canvas.course.sectionRestricted",
    "opens_at": "$ResourceLink.available.startDateTime",
    "due_at": "$ResourceLink.submission.endDateTime",
    "closes_at": "$ResourceLink.available.endDateTime",
    "canvas_opens_at": "$Canvas.assignment.unlockAt.iso8601",
    "canvas_due_at": "$Canvas.assignment.dueAt.iso8601",
    "canvas_closes_at": "$Canvas.assignment.lockAt.iso8601",
}
MAX_HISTORY = 50
MAX_GROUPS = 200

Id = Annotated[str, Field(min_length=1, max_length=255, pattern=r"^[^\x00-\x1f]+$")]
Label = Annotated[str, AfterValidator(lambda text: " ".join(text.replace("\0", "").split())[:255])]
Url = Annotated[str, Field(max_length=4000, pattern=r"^https?://[^\x00-\x20]+$")]


class Claims(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_means_absent(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        # PHP writes an empty object as an empty list.
        return {name: value for name, value in data.items() if value not in (None, "", [])}


class Named(Claims):
    name: Label = ""
    given_name: Label = ""
    family_name: Label = ""

    @property
    def full_name(self) -> str:
        return self.name or f"{self.given_name} {self.family_name}".strip()[:255]


class GroupEnrolment(Claims):
    group_id: Id


class RosterEntry(Named):
    user_id: Id
    roles: list[str] = []
    status: str = "Active"
    lis_person_sourcedid: Label = ""
    group_enrollments: list[GroupEnrolment] = []  # of the Course Groups service, if asked for


class Place(Claims):
    """A course or an activity."""

    id: Id
    title: Label = ""
    label: Label = ""


class Product(Claims):
    product_family_code: Label = ""


class SchoolRecords(Claims):
    person_sourcedid: Label = ""  # the school's own ID, which the LMS's reports show too


class GradeService(Claims):
    scope: list[Id] = []
    lineitem: Url = ""
    lineitems: Url = ""


class RosterService(Claims):
    context_memberships_url: Url = ""


class DeepLinking(Claims):
    deep_link_return_url: Url
    accept_multiple: bool = False
    accept_lineitem: bool = True
    data: Any = None


class Launch(Named):
    sub: Id
    deployment: Id = Field(alias=f"{LTI}deployment_id")
    message_type: str = Field(alias=f"{LTI}message_type")
    roles: list[Label] = Field([], alias=f"{LTI}roles")
    context: Place | None = Field(None, alias=f"{LTI}context")
    link: Place | None = Field(None, alias=f"{LTI}resource_link")
    product: Product = Field(Product(), alias=f"{LTI}tool_platform")
    records: SchoolRecords = Field(SchoolRecords(), alias=f"{LTI}lis")
    presentation: Any = Field(None, alias=f"{LTI}launch_presentation")
    own_locale: Any = Field(None, alias="locale")  # OpenID's claim
    custom: dict[str, Any] = Field({}, alias=f"{LTI}custom")
    grades: GradeService = Field(GradeService(), alias=f"{AGS}claim/endpoint")
    roster: RosterService = Field(RosterService(), alias=f"{NRPS}claim/namesroleservice")
    groups: Any = Field(None, alias=f"{GROUPS}claim/groupsservice")
    deep_linking: DeepLinking | None = Field(None, alias=f"{DEEP_LINKING}deep_linking_settings")

    @property
    def activity_key(self) -> uuid.UUID | None:
        with contextlib.suppress(ValueError):
            return uuid.UUID(self._custom(ASSIGNMENT_PARAMETER))
        return None

    @property
    def locale(self) -> str:
        """One that is malformed is no reason to refuse a launch."""
        shown = self.presentation.get("locale") if isinstance(self.presentation, dict) else None
        return next((tag for tag in (shown, self.own_locale) if tag and isinstance(tag, str)), "")

    @property
    def dates(self) -> Dates:
        return Dates(self._date("opens_at"), self._date("due_at"), self._date("closes_at"))

    @property
    def roster_url(self) -> str:
        """Where the platform has the Course Groups service, it asks for each member's groups."""
        url = self.roster.context_memberships_url
        return f"{url}{'&' if '?' in url else '?'}groups=true" if url and self.groups else url

    @property
    def is_section_restricted(self) -> bool | None:
        said = str(self.custom.get("canvas_section_restricted")).lower()  # text, or a JSON boolean
        return {"true": True, "false": False}.get(said)

    def group_ids(self, parameter: str) -> list[str] | None:
        """None if the platform does not say. An empty value says that there are none."""
        value = self.custom.get(parameter)
        if not isinstance(value, str | int) or str(value).startswith("$"):
            return None
        ids = (part.strip() for part in str(value).split(","))
        return [part for part in ids if 0 < len(part) <= 255 and part.isprintable()][:MAX_GROUPS]

    def history(self, parameter: str) -> list[str]:
        """The ids of what this link or course was copied from, the nearest first."""
        ids = (part.strip() for part in self._custom(parameter).split(","))
        return [part for part in ids if part and part.isprintable()][:MAX_HISTORY]

    def _date(self, parameter: str) -> AwareDatetime | None:
        for name in (f"canvas_{parameter}", parameter):  # Canvas's own is the one for this student
            with contextlib.suppress(ValueError):
                if (found := parse_datetime(self._custom(name))) and is_aware(found):
                    return found
        return None

    def _custom(self, name: str) -> str:
        value = self.custom.get(name)
        return value.strip() if isinstance(value, str) and not value.startswith("$") else ""
