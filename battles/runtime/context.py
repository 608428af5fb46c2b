"""What a process gives the battles that it plays. It is passed in, so all run the same path."""

from dataclasses import dataclass, field
from typing import Self

from django.http import HttpRequest

from battles.runtime.feeds import Feed
from battles.runtime.health import Health
from battles.runtime.presence import Place
from battles.runtime.search import InProcessSearch, PooledSearch, Search
from battles.runtime.writer import Writer


@dataclass(frozen=True, kw_only=True)
class Runtime:
    """The defaults suit a console or a command."""

    feeds: dict[str, Feed] = field(default_factory=dict)
    """By id, the battles that its sockets have open."""
    writer: Writer = field(default_factory=Writer)
    search: Search = field(default_factory=InProcessSearch)
    computer_pace: float = 0
    """Seconds between decisions when computers fight each other."""
    presences: dict[str, Place] = field(default_factory=dict)
    """Its open sockets by their keys, which its scheduler renews."""
    health: Health = field(default_factory=Health)

    @classmethod
    def for_server(cls) -> Self:
        """People come first: search runs elsewhere, and computers take their time."""
        return cls(search=PooledSearch(), computer_pace=0.25)


def runtime_of(request: HttpRequest) -> Runtime:
    """The ASGI application puts its own in every scope."""
    return getattr(request, "scope", {}).get("runtime") or Runtime()
