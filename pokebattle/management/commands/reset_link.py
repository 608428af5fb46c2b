from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from common.errors import RefusedError
from pokebattle.hosting.addresses import public_origin
from pokedex.importing.bundled import prepare_database
from trainers.accounts.passwords import reset_path
from trainers.models import Account


class Command(BaseCommand):
    help = "Print a link that sets an account's password, once."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--port", type=int, default=8000, help="the server's, if not 8000")

    def handle(self, *args: Any, name: str, port: int, **options: Any) -> None:
        prepare_database()
        account = Account.objects.named(name).first() if name.isprintable() else None
        if account is None:
            admins = ", ".join(Account.objects.admins().values_list("username", flat=True))
            raise CommandError(f"There is no account called {name!r}. Admins: {admins or 'none'}.")
        try:
            path = reset_path(account)
        except RefusedError as refusal:
            raise CommandError(refusal) from None
        self.stdout.write(f"This link sets the password of {account}. It works once, for a day:")
        self.stdout.write(public_origin(port) + path)
