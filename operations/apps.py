from django.apps import AppConfig
from django.db.backends.signals import connection_created

from operations import home


class OperationsConfig(AppConfig):
    name = "operations"

    def ready(self) -> None:
        from operations.monitoring.health import BrokerWatch

        self.broker_watch = BrokerWatch()
        connection_created.connect(home.close_database)
