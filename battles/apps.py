from django.apps import AppConfig


class BattlesConfig(AppConfig):
    name = "battles"

    def ready(self) -> None:
        # Imported for the job handlers and signal receivers that they register.
        from battles import play, thinking  # noqa: F401
        from battles.live import sessions  # noqa: F401
