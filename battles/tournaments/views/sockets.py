from django.http import QueryDict
from django.utils.html import format_html

from battles.runtime.sockets import LiveSocket
from battles.tournaments.models import Tournament
from battles.tournaments.services import hosting
from battles.tournaments.services.locking import group_of
from battles.tournaments.views.regions import DESK, PROJECTOR, Regions, regions_of, tabs_of


class TournamentSocket(LiveSocket):
    """Keeps an event's page, desk or projector current, a changed region at a time."""

    _players = 0

    @property
    def settle_seconds(self) -> float:  # type: ignore[override]
        """A big event has more changes and more pages open, so each page waits longer."""
        return 0.25 + self._players / 40

    def admit(self) -> list[str] | None:
        self._sent: Regions = {}
        self._seen = QueryDict(self.scope["query_string"]).get("seen")
        tournament = self._tournament()
        return [group_of(tournament.pk)] if tournament else None

    def fragments(self) -> str:
        if (tournament := self._tournament()) is None:
            return ""
        self._players = tournament.players.count()
        view, number = self.route["view"], min(self.route["number"], tournament.round)
        regions = regions_of(tournament, view, number, self.account, self.render)
        # A page that is already current is left alone, with whatever is being typed into it.
        shown = regions if not self._sent and self._seen == str(tournament.revision) else self._sent
        self._sent = regions
        return "".join(
            format_html('<div id="{}" hx-swap-oob="innerHTML">{}</div>', name, html)
            for name, html in regions.items()
            if html != shown.get(name)
        )

    def _tournament(self) -> Tournament | None:
        """The event, if it has this view and the visitor may have it."""
        tournament = Tournament.objects.select_related("host").filter(pk=self.route["code"]).first()
        if tournament is None:
            return None
        views = [*tabs_of(tournament), PROJECTOR]
        if hosting.may_run(self.account, tournament):
            views.append(DESK)
        return tournament if self.route["view"] in views else None
