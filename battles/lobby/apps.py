from django.apps import AppConfig
from django.db.models.signals import post_migrate


class LobbyConfig(AppConfig):
    name = "battles.lobby"

    def ready(self) -> None:
        # Imported for the purposes and job handlers that they register.
        from battles.lobby import matches, practice, queue, tidying  # noqa: F401
        from battles.lobby.formats import add_bundled_formats

        post_migrate.connect(add_bundled_formats, sender=self)
