from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "battles.review"

    def ready(self) -> None:
        # Imported for the job handler and the mode that they register.
        from battles.review import analysis  # noqa: F401
        from battles.review.practice import play_from  # noqa: F401
