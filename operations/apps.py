from django.apps import AppConfig
from django.conf import settings
from django.core.signals import got_request_exception
from django.db.backends.signals import connection_created
from django.db.models.signals import post_delete, post_save, pre_save

from operations import home


class OperationsConfig(AppConfig):
    name = "operations"

    def ready(self) -> None:
        from operations import lockouts
        from operations.backup import withdrawals
        from operations.monitoring.health import BrokerWatch
        from operations.monitoring.writes import WriteWatch

        self.broker_watch = BrokerWatch()
        self.write_watch = WriteWatch()
        got_request_exception.connect(self.write_watch.note_failure)
        pre_save.connect(lockouts.lift_on_new_password, sender=settings.AUTH_USER_MODEL)
        connection_created.connect(home.close_database)
        pre_save.connect(withdrawals.note_changed_person, sender=settings.AUTH_USER_MODEL)
        post_delete.connect(withdrawals.note_deleted_person, sender=settings.AUTH_USER_MODEL)
        post_save.connect(withdrawals.note_saved_token, sender="api.Token")
        post_delete.connect(withdrawals.note_deleted_key, sender="lms.ToolKey")
