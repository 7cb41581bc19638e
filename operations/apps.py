from django.apps import AppConfig
from django.conf import settings
from django.db.backends.signals import connection_created
from django.db.models.signals import post_delete, post_save, pre_save

from operations import home


class OperationsConfig(AppConfig):
    name = "operations"

    def ready(self) -> None:
        from operations.backup import withdrawals
        from operations.monitoring.health import BrokerWatch

        self.broker_watch = BrokerWatch()
        connection_created.connect(home.close_database)
        pre_save.connect(withdrawals.note_changed_person, sender=settings.AUTH_USER_MODEL)
        post_delete.connect(withdrawals.note_deleted_person, sender=settings.AUTH_USER_MODEL)
        post_save.connect(withdrawals.note_saved_token, sender="api.Token")
        post_delete.connect(withdrawals.note_deleted_key, sender="lms.ToolKey")
