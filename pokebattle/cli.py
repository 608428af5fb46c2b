"""The `pokebattle` command, which `manage.py` also runs."""

import gc
import io
import os
import sys
from contextlib import ExitStack
from importlib.metadata import version

import django
from django.conf import settings
from django.core import management
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, OperationalError, connection

from pokebattle.hosting.locks import preparing_the_database, using_the_data
from pokebattle.hosting.services import reach_database

OUR_APPS = ("battles", "pokebattle", "pokedex", "trainers")
LISTED_FIRST = ("serve", "play")
WITHOUT_DATABASE = {"check", "help", "import_sprites", "makemigrations", "simulate"}
DJANGOS_WITH_DATABASE = {"changepassword", "clearsessions", "createsuperuser", "dumpdata"}


def main() -> None:
    # Our garbage seldom forms a cycle, so frequent collections would find little.
    gc.set_threshold(20_000)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pokebattle.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that cannot show é is no reason to stop.
        sys.stdout.reconfigure(errors="replace")
    try:
        _run(sys.argv[1:])
    except (management.CommandError, ImproperlyConfigured, DatabaseError, OSError) as error:
        if "--traceback" in sys.argv or (message := _explain(error)) is None:
            raise
        sys.exit(message)
    except KeyboardInterrupt:
        sys.exit(130)


def _run(arguments: list[str]) -> None:
    django.setup()
    # What is loaded by now stays, and scanning it at exit would take a fifth of a short command.
    gc.freeze()
    if arguments in ([], ["help"], ["--help"], ["-h"]):
        print(_overview())
        return
    if arguments in (["version"], ["--version"]):
        print(version("pokebattle"))
        return
    name = arguments[0]
    if name != "help" and name not in management.get_commands():
        print(f"There is no command {name!r}.\n\n{_overview()}", file=sys.stderr)
        sys.exit(2)
    acts = name != "help" and not {"--help", "-h"} & set(arguments)
    with ExitStack() as held:
        if acts and name not in WITHOUT_DATABASE:
            reach_database()
            if name != "restore":
                held.enter_context(using_the_data())
        if acts and name in DJANGOS_WITH_DATABASE:
            from pokedex.importing.bundled import prepare_database

            with preparing_the_database():
                prepare_database()
        management.execute_from_command_line()


def our_commands() -> list[str]:
    apps = management.get_commands()
    ours = [name for name, app in apps.items() if app.partition(".")[0] in OUR_APPS]
    ours.remove("migrate")
    return sorted(ours, key=lambda name: ((*LISTED_FIRST, name).index(name), name))


def _overview() -> str:
    apps, ours = management.get_commands(), our_commands()
    width = max(map(len, ours))
    return "\n".join(
        [
            "Usage: pokebattle COMMAND [--help]\n",
            *(
                f"  {name:{width}}  {management.load_command_class(apps[name], name).help}"
                for name in ours
            ),
            "\nDjango’s own commands work too, such as createsuperuser and check --deploy.",
            "`pokebattle help --commands` lists them all.",
        ]
    )


def _explain(error: Exception) -> str | None:
    """None for what can only be a bug, which deserves its traceback."""
    if isinstance(error, OSError):
        place = f"{error.filename}: " if error.filename else ""
        return f"{place}{error.strerror}." if error.strerror else None
    if isinstance(error, DatabaseError):
        # SQLite reports a damaged file with the base class.
        if type(error) not in (DatabaseError, OperationalError):
            return None
        place = str(settings.DATA_DIR) if connection.vendor == "sqlite" else "DATABASE_URL"
        cause = str(error).strip().partition("\n")[0]
        hint = " Is the disk full or read-only?" if "I/O" in cause or "open" in cause else ""
        return f"The database in {place} can’t be used: {cause}.{hint}"
    return str(error)
