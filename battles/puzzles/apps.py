from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "battles.puzzles"

    def ready(self) -> None:
        # Imported for the mode that it registers.
        from battles.puzzles import mode  # noqa: F401
