"""Whether the LMS lets an activity's grades in, and what a teacher can do if it does not."""

from assessment.models import Activity
from lms import claims
from lms.adapter.services import NO_COLUMN, NOT_AN_ASSIGNMENT, Column
from lms.errors import ServiceOff
from lms.models import Registration, ResourceLink
from lms.models.platforms import MOODLE_TOKEN_PATH


def obstacle(activity: Activity) -> str:
    """Why graded work's grades cannot reach the LMS, as far as its last launch shows."""
    link = ResourceLink.objects.filter(activity=activity, retired=False).first()
    if not (link and activity.is_graded):
        return ""
    if claims.SCORE not in link.scopes:
        return switched_off(link.registration)
    if link.line_item_url:
        return ""
    if link.registration.is_canvas:
        return NOT_AN_ASSIGNMENT
    return "" if claims.LINE_ITEMS in link.scopes else NO_COLUMN


def switched_off(registration: Registration) -> str:
    remedy = "Its administrator can allow the tool to use the Assignment and Grade Services."
    if registration.is_moodle:
        remedy = (
            "In the tool’s settings, under Services, Moodle’s administrator can set “IMS LTI "
            "Assignment and Grade Services” to “Use this service for grade sync and column "
            "management”."
        )
    return (
        f"The LMS does not let Gradeloop send scores. {remedy} Then open this activity in the LMS, "
        "and any released grades follow."
    )


def note_launch(link: ResourceLink, service: claims.GradeService) -> bool:
    """Sets the link's fields without saving. Returns whether the launch brought something new."""
    if not service.scope:
        if link.registration.is_moodle:  # others may leave the service out of some launches
            link.scopes = []
        return False
    before = (set(link.scopes), link.line_item_url)
    link.scopes, link.line_items_url = service.scope, service.lineitems
    link.line_item_url = service.lineitem or link.line_item_url
    return before != (set(link.scopes), link.line_item_url)


def look_again(link: ResourceLink) -> None:
    """For a link whose last launch had no service. It may have been switched on since.

    Only Moodle can be asked without a launch, because its addresses follow from the registration.

    Raises `ServiceOff` if it is still off, and `LmsError` as `Column.find_or_create` does.
    """
    registration = link.registration
    site, path, _ = registration.token_url.partition(MOODLE_TOKEN_PATH)
    if not path or len(registration.deployment_ids) != 1:
        raise ServiceOff(switched_off(registration))
    (tool_type,) = registration.deployment_ids
    course = f"{site}/mod/lti/services.php/{link.context.lms_id}"
    link.line_items_url = f"{course}/lineitems?type_id={tool_type}"
    link.scopes = [claims.SCORE, claims.RESULTS, claims.READ_LINE_ITEMS]  # the least that it grants
    link.line_item_url = Column(link).find_or_create()
    link.save(update_fields=["scopes", "line_items_url", "line_item_url"])
