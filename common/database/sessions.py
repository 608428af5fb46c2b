"""Django's database sessions, which every page and socket reads, with that query prepared."""

from datetime import datetime
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from common.database.prepared import Prepared

_data = Prepared(
    lambda key, now: Session.objects.filter(pk=key, expire_date__gt=now).values_list(
        "session_data"
    ),
    str,
    datetime,
)


# Its name is part of what signs a session, so another would log everyone out.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        found = _data(self.session_key or "", timezone.now())
        return self.decode(found[0][0]) if found else super().load()
