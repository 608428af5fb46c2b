from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "battles.tournaments"

    def ready(self) -> None:
        # Imported for the purpose, job handlers and signal receiver that they register.
        from battles.tournaments import entering, purpose, rehearsal, rounds  # noqa: F401
