from django.apps import AppConfig


class BattlesConfig(AppConfig):
    name = "battles"

    def ready(self) -> None:
        # Imported for the job handlers and signal receivers that they register.
        from battles.runtime import logouts  # noqa: F401
        from battles.session import computer_turns, play  # noqa: F401
