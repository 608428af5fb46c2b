from django.apps import AppConfig


class ShowdownConfig(AppConfig):
    name = "battles.showdown"

    def ready(self) -> None:
        # Imported for what it registers.
        from battles.showdown import pruning  # noqa: F401
