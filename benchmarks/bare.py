"""The yardstick: a Channels consumer with no game in it, on the same database and layer.

It commits each choice through the ORM and, once a turn, pushes one rendered 4 KB fragment to each
player. Run as `python -m benchmarks.bare PORT`.
"""

import sys
from typing import Any

import django
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import connection, models, transaction
from django.template import Context, Template

django.setup()

TABLES = 1000
ROWS = [{"name": f"Row {number}", "value": number} for number in range(24)]
FRAGMENT = Template(
    '<section data-turn="{{ turn }}">{% for row in rows %}'
    '<button class="move" form="answer" name="answer" value="{{ turn }}:{{ row.value }}" '
    'title="One line of a fragment of about four kilobytes, as a battle page has"><b>{{ row.name }}'
    "</b></button>{% endfor %}</section>"
)


class Table(models.Model):
    turn = models.IntegerField(default=0)
    waiting = models.CharField(max_length=40, blank=True)

    class Meta:
        app_label = "benchmarks"

    def __str__(self) -> str:
        return f"Table {self.pk}"


@database_sync_to_async
@transaction.atomic
def commit(number: int, choice: str) -> int | None:
    table = Table.objects.select_for_update().get(pk=number)  # type: ignore[attr-defined]
    table.turn, table.waiting = (table.turn + 1, "") if table.waiting else (table.turn, choice)
    table.save()
    return None if table.waiting else int(table.turn)


class BareConsumer(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.table = self.scope["path"].strip("/")
        await self.channel_layer.group_add(self.table, self.channel_name)
        await self.accept()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if turn := await commit(int(self.table), text_data or ""):
            await self.channel_layer.group_send(self.table, {"type": "played", "turn": turn})

    async def played(self, message: dict[str, Any]) -> None:
        await self.send(FRAGMENT.render(Context({"turn": message["turn"], "rows": ROWS})))


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "websocket":
        await BareConsumer()(scope, receive, send)
    else:
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body"})


if __name__ == "__main__":
    from daphne.server import Server

    if Table._meta.db_table not in connection.introspection.table_names():
        with connection.schema_editor() as editor:
            editor.create_model(Table)
        Table._default_manager.bulk_create(Table(pk=number) for number in range(TABLES))
    Server(application, endpoints=[f"tcp:port={int(sys.argv[1])}:interface=127.0.0.1"]).run()
