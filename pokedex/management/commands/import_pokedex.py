from typing import Any

from django.core.management.base import BaseCommand

from pokedex.preparation import prepare_database


class Command(BaseCommand):
    help = "Load the bundled data."

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database()
