from django.apps import AppConfig

from lms.student_pages.pacing import OpenPages


class LmsConfig(AppConfig):
    name = "lms"
    verbose_name = "LMS"

    def ready(self) -> None:
        self.open_pages = OpenPages()
