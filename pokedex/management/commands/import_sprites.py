from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from pokedex.pictures.sprite_sources import SpriteError
from pokedex.pictures.sprites import import_sprites


class Command(BaseCommand):
    help = "Put the Pokémon's pictures into the data folder."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "source",
            nargs="?",
            help="a folder, archive or web address laid out as PokeAPI/sprites; "
            "without one they are downloaded",
        )

    def handle(self, *args: Any, source: str | None, **options: Any) -> None:
        try:
            count = import_sprites(source)
        except (SpriteError, OSError) as error:
            raise CommandError(error) from None
        if count.damaged:
            self.stderr.write(f"Skipped as damaged or too large: {', '.join(count.damaged)}")
        self.stdout.write(
            f"Imported {count.stored} of {count.wanted} sprites into {settings.SPRITES_DIR}."
        )
