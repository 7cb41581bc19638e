from lms.admin import courses, platforms

__all__ = ["courses", "platforms"]
