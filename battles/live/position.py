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
        self._earlier: dict[int | None, tuple[Any, View]] = {}

    @cached_property
    def state(self) -> Any:
        return self._load()

    def view(self, viewer: int | None) -> View:
        if view := self._views.get(viewer):
            return view
        if earlier := self._earlier.pop(viewer, None):
            view = self._ruleset.view_after(self.state, *earlier)
        else:
            view = self._ruleset.view(self.state, viewer)
        return self._views.setdefault(viewer, view)

    def followed_by(self, state: Any) -> "Position":
        """Takes the state over: nobody may change it afterwards."""
        position = Position(self._ruleset, lambda: state)
        position._earlier = {who: (self.state, view) for who, view in self._views.copy().items()}
        return position
