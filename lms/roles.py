"""From LTI roles to one of ours. Roles in the institution or the system count for nothing."""

from collections.abc import Collection

from assessment.models import Role

MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"
ASSISTING = ("Instructor#TeachingAssistant", "Instructor#Grader")


def role_of(lti_roles: Collection[str]) -> Role | None:
    """None for somebody with no part to play, such as an observer."""
    if TEST_USER in lti_roles:
        return Role.TEST_STUDENT
    # Bare names such as `Learner` are an older way to write a course role.
    held = {role.removeprefix(MEMBERSHIP).lstrip("#/") for role in lti_roles}
    # Canvas adds the main role to an assistant's sub-role. Open edX gives that sub-role to
    # learners who moderate the forum, and they must not mark their classmates.
    assists = any(role.startswith(ASSISTING) for role in held)
    if assists and ("Instructor" in held or "Learner" not in held):
        return Role.ASSISTANT
    if held & {"Instructor", "Administrator"}:
        return Role.INSTRUCTOR
    if "ContentDeveloper" in held:
        return Role.DESIGNER
    return Role.STUDENT if "Learner" in held else None
