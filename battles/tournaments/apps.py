from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "battles.tournaments"

    def ready(self) -> None:
        # Imported for the mode, jobs and hooks that they register.
        from battles.tournaments import mode, rehearsal  # noqa: F401
        from battles.tournaments.selectors import calls  # noqa: F401
        from battles.tournaments.services import accounts, entering, rounds  # noqa: F401
