from django.apps import AppConfig


class OperationsConfig(AppConfig):
    name = "operations"

    def ready(self) -> None:
        from operations.monitoring.health import BrokerWatch

        self.broker_watch = BrokerWatch()
