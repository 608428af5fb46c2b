"""One viewer's battle screen, in parts. Page, HTMX response and socket push all render these."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.functional import cached_property

from battles import remarks
from battles.engine.views import View
from battles.live import presence
from battles.models import Battle
from battles.pages import layout
from battles.purposes import PURPOSES, offers_review
from battles.scenes import Scene


class Player(NamedTuple):
    name: str
    place: str
    state: str
    seconds: int | None
    ticking: bool
    remark: str


@lru_cache(maxsize=1024)
def _hints_url(battle_id: str) -> str:
    return reverse("battles:hints", args=[battle_id])


class Screen:
    phrases = remarks.PHRASES

    def __init__(self, battle: Battle, viewer: int | None, *, seen: int = 0) -> None:
        """`seen` is the first decision whose lines the page does not hold yet."""
        self._battle = battle
        self.seen = seen
        self.scene = Scene(battle, viewer)
        self.near = viewer or 0
        self.seats = battle.seats

    @property
    def view(self) -> View:
        return self.scene.view

    @property
    def fighters(self) -> list[layout.Fighter]:
        return layout.fighters(self.scene.world, self.view, self.near)

    @cached_property
    def log(self) -> list[layout.LogEntry]:
        return layout.log_entries(self.scene.world, self.scene.lines(self.seen), self.near)

    @cached_property
    def menu(self) -> layout.Menu:
        return layout.menu(self.scene.world, self.view)

    @property
    def has_bag(self) -> bool:
        """Its button keeps its place even while nothing in it would help."""
        return bool(self.menu.items or (self.menu.moves and self.seats[self.near].entrant.bag))

    @property
    def hints_url(self) -> str:
        return _hints_url(self.scene.id)

    @property
    def may_start_clock(self) -> bool:
        scene = self.scene
        untimed = scene.seconds_left is None and not scene.finished
        return untimed and scene.viewer is not None and scene.between_people

    @property
    def foe_name(self) -> str:
        return self.scene.names[1 - self.near]

    @cached_property
    def present(self) -> set[int]:
        return presence.at_battle(self.scene.id)

    @property
    def players(self) -> list[Player]:
        scene, seconds = self.scene, self.scene.seconds_left
        if scene.terms.wild:
            return []
        return [
            Player(
                name=scene.names[side],
                place=place,
                state=self._state_of(side),
                seconds=None if seconds is None else int(seconds[side]),
                ticking=side in scene.ticking,
                remark=remarks.latest(self.seats[side]),
            )
            for place, side in (("near", self.near), ("far", 1 - self.near))
        ]

    @cached_property
    def result(self) -> dict[str, Any]:
        battle, viewer = self._battle, self.scene.viewer
        purpose = PURPOSES[battle.purpose]
        if viewer is None:
            context = purpose.spectator_context(battle)
            return {"template": purpose.result_template, **context} if context else {}
        context = purpose.result_context(battle, battle.seats[viewer])
        return {"template": purpose.result_template, "reviewable": offers_review(battle), **context}

    @property
    def aftermath(self) -> object:
        battle = self._battle
        return PURPOSES[battle.purpose].aftermath(battle) if battle.finished else None

    @cached_property
    def sequel(self) -> str | None:
        return PURPOSES[self._battle.purpose].sequel(self._battle)

    def update(self, parts: Collection[str], refusal: str, csrf_token: str) -> str:
        """For a page that is already open: its new lines, and these parts afresh."""
        context = {"screen": self, "parts": parts, "refusal": refusal, "csrf_token": csrf_token}
        return render_to_string("update.jinja", {**context, "oob": True}, using="jinja2")

    def _state_of(self, side: int) -> str:
        scene, seat = self.scene, self.seats[side]
        if scene.finished or side == scene.viewer:
            return ""
        if scene.deciding[side] and side not in scene.awaited:
            return "has chosen"
        if seat.trainer_id and seat.trainer_id not in self.present:
            return "is away"
        return "is choosing" if side in scene.awaited else ""
