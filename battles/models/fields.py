from typing import Any, TypeVar

import msgspec
from django.db import models

T = TypeVar("T")


class StructField(models.Field[T, T]):
    """Typed JSON in a text column.

    PostgreSQL's own JSON type would reorder keys, and a state must load exactly as it was saved.
    """

    def __init__(self, shape: Any = Any, **options: Any) -> None:
        self._decode = msgspec.json.Decoder(shape).decode
        super().__init__(**{"editable": False, **options})

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, text: str | None, *_: Any) -> Any:
        return None if text is None else self._decode(text)

    def to_python(self, value: Any) -> Any:
        return self._decode(value) if isinstance(value, str) else value

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else msgspec.json.encode(value).decode()

    def value_to_string(self, obj: models.Model) -> str:
        return self.get_prep_value(self.value_from_object(obj)) or "null"
