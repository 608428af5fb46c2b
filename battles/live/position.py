"""The engine's state at one decision, loaded once and only read, with the views made of it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from battles.engine.contract import Ruleset
from battles.engine.views import View


class Position:
    def __init__(self, ruleset: Ruleset[Any], load: Callable[[], Any]) -> None:
        """Loading waits until the state is wanted, so a battle that no longer loads can end."""
        self._ruleset, self._load = ruleset, load
        self._views: dict[int | None, View] = {}
        self._earlier: tuple[Any, list[View]] | None = None

    @cached_property
    def state(self) -> Any:
        return self._load()

    def view(self, viewer: int | None) -> View:
        if earlier := self._earlier:
            # Whoever looked at the last position will look at this one.
            views = self._ruleset.views_after(self.state, *earlier)
            self._views, self._earlier = {each.viewer: each for each in views}, None
        if view := self._views.get(viewer):
            return view
        return self._views.setdefault(viewer, self._ruleset.view(self.state, viewer))

    def followed_by(self, state: Any) -> "Position":
        """Takes the state over: nobody may change it afterwards."""
        position = Position(self._ruleset, lambda: state)
        if views := list(self._views.values()):
            position._earlier = self.state, views
        return position
