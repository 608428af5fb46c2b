from django.apps import AppConfig
from django.db.models.signals import post_migrate


class LobbyConfig(AppConfig):
    name = "battles.lobby"

    def ready(self) -> None:
        # Imported for the modes and job handlers that they register.
        from battles.lobby import practice  # noqa: F401
        from battles.lobby.formats.offered import add_bundled_formats
        from battles.lobby.matchmaking import cleanup, matches, queue  # noqa: F401

        post_migrate.connect(add_bundled_formats, sender=self)
