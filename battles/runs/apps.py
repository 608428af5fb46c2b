from django.apps import AppConfig


class RunsConfig(AppConfig):
    name = "battles.runs"

    def ready(self) -> None:
        # Imported for the mode that it registers.
        from battles.runs import mode  # noqa: F401
