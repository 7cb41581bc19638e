from lms.models.courses import Context, CopyRequest, ResourceLink
from lms.models.deliveries import Delivery
from lms.models.launches import FailedLaunch, Login, Ticket
from lms.models.platforms import AccessToken, Platform, Registration, ToolKey

__all__ = [
    "AccessToken",
    "Context",
    "CopyRequest",
    "Delivery",
    "FailedLaunch",
    "Login",
    "Platform",
    "Registration",
    "ResourceLink",
    "Ticket",
    "ToolKey",
]
