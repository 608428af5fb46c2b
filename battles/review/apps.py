from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "battles.review"

    def ready(self) -> None:
        # Imported for the job handler that it registers.
        from battles.review import analysis  # noqa: F401
