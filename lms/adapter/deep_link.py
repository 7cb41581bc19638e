"""The signed message that hands chosen activities back to the platform."""

from collections.abc import Sequence
from typing import Any, cast

from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource

from assessment.models import Activity
from lms import claims, tool
from lms.adapter.client import identity
from lms.adapter.services import line_item
from lms.models import Registration


def response_token(
    registration: Registration,
    deployment: str,
    settings: claims.DeepLinking,
    activities: Sequence[Activity],
) -> str:
    resources = []
    for activity in activities:
        resource = DeepLinkResource().set_title(activity.title).set_url(tool.url("launch"))
        resource.set_custom_params({claims.ASSIGNMENT_PARAMETER: str(activity.key)})
        if activity.is_graded and settings.accept_lineitem:
            resource.set_lineitem(line_item(activity, registration))
        resources.append(resource)
    link = DeepLink(identity(registration), deployment, cast(Any, settings.model_dump()))
    message = link.get_message_jwt(resources)
    # The library writes absent `data` as null, which Brightspace refuses.
    return str(
        link.encode_jwt({name: value for name, value in message.items() if value is not None})
    )
