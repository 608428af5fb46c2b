"""Replays, from the stored events and public views alone."""

from functools import cached_property

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.vary import vary_on_headers

from battles.engine.views import View
from battles.models import Battle
from battles.session.modes import MODES, offers_play_from, offers_review
from battles.session.viewer_state import ViewerState, lines_of
from battles.web import layout
from battles.web.access import open_battle
from battles.web.choices import number_from
from battles.web.log import LogEntry, log_entries
from battles.web.rosters import Roster, rosters_of
from trainers.views.access import account_of


class Replay:
    """The battle after decision `at`, with the log from decision `seen` on."""

    def __init__(self, battle: Battle, *, at: int, near: int, seen: int) -> None:
        self._battle, self._seen = battle, seen
        self.viewer_state = ViewerState.of(battle, None)
        self.last = battle.decision - 1
        self.at, self.near = min(at, self.last), near
        self._viewpoint = layout.Viewpoint.of(battle, None, near)

    @cached_property
    def view(self) -> View:
        return self._battle.decisions.get(number=self.at).view

    @property
    def fighters(self) -> list[layout.Fighter]:
        return layout.fighters(self._viewpoint, self.view)

    @property
    def shows_catch(self) -> bool:
        return self._battle.ending == "captured" and self.at == self.last

    @property
    def rosters(self) -> list[Roster]:
        url = reverse("battles:teams", args=[self._battle.pk], query={"at": self.at})
        return rosters_of(self._viewpoint, self.view, url)

    @cached_property
    def log(self) -> list[LogEntry]:
        rows = self._battle.decisions.filter(number__range=(self._seen, self.at))
        lines = lines_of(self._battle, None, rows.values_list("events", flat=True))
        return log_entries(self._viewpoint, lines)

    @property
    def can_be_taken_over(self) -> bool:
        return offers_play_from(self._battle)

    @property
    def trainers(self) -> list[layout.Trainer]:
        return layout.trainers(self.viewer_state, self.near)

    @property
    def names(self) -> list[str]:
        return self.viewer_state.names[::-1] if self.near else self.viewer_state.names


@vary_on_headers("HX-Request")
def replay(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle, side = open_battle(battle_id, account_of(request))
    if not battle.finished:
        return redirect(battle)
    at = number_from(request.GET.get("at")) or 0
    if turn := number_from(request.GET.get("turn")):
        at = battle.decisions.filter(turn__lt=turn).latest("number").number
    near = {"1": 0, "2": 1}.get(request.GET.get("side", ""), side or 0)
    if getattr(request, "htmx", False):
        step = Replay(battle, at=at, near=near, seen=at)
        return render(request, "battles/replay_step.html", {"screen": step})
    context = {
        "screen": Replay(battle, at=at, near=near, seen=0),
        "reviewable": side is not None and offers_review(battle),
        "sequel": MODES[battle.mode].sequel(battle),
    }
    return render(request, "battles/replay.html", context)


def download_log(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle, _ = open_battle(battle_id, account_of(request))
    viewer_state = ViewerState.of(battle, None)
    text = [
        f"{viewer_state.settings.title}: {' vs '.join(viewer_state.names)}",
        f"{battle.started:%Y-%m-%d %H:%M} UTC",
        "",
    ]
    for line, event in viewer_state.lines():
        if line:
            text.append(f"\n{line}" if event.kind == "turn" else line)
    download = {"Content-Disposition": f'attachment; filename="battle-{battle.pk}.txt"'}
    return HttpResponse("\n".join(text) + "\n", "text/plain; charset=utf-8", headers=download)
