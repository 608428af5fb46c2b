from django.apps import AppConfig


class AdventureConfig(AppConfig):
    name = "battles.adventure"

    def ready(self) -> None:
        # Imported for the mode that it registers.
        from battles.adventure import mode  # noqa: F401
