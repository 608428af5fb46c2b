from django.apps import AppConfig


class AdventureConfig(AppConfig):
    name = "battles.adventure"

    def ready(self) -> None:
        # Imported for the purpose that it registers.
        from battles.adventure import purpose  # noqa: F401
