from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "battles.tournaments"

    def ready(self) -> None:
        # Imported for the purpose, jobs and hooks that they register.
        from battles.tournaments import calls, entering, purpose, rehearsal, rounds  # noqa: F401
