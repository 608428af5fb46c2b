"""A battle on the full screen: the stage stays in place, and each line is played out on it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace
from rich.console import Group, RenderableType
from rich.table import Table

from battles.console.battle import arena
from battles.console.ui.drawing import card, dotted
from battles.console.ui.pictures import picture_of
from battles.console.ui.screen.terminal import ScreenTerminal
from battles.engine.events import Event
from battles.engine.views import SideView
from battles.session.viewer_state import Line, ViewerState
from pokedex.dex import AnyDex

PICTURE = 20
FRAMES, FRAME_SECONDS = 6, 0.05


class Playback:
    def __init__(self, terminal: ScreenTerminal, dex: AnyDex) -> None:
        self._terminal, self._dex = terminal, dex
        self._seconds: list[int] = []
        self._shown: dict[int | None, Sequence[SideView]] = {}
        """By viewer, since two may share the screen."""

    def play(self, viewer_state: ViewerState, lines: Iterable[Line]) -> None:
        terminal, final = self._terminal, viewer_state.view.sides
        is_under_way = viewer_state.viewer in self._shown
        sides = list(self._shown.get(viewer_state.viewer, final))
        terminal.pin(self._stage(viewer_state, sides))
        for text, event in lines:
            if text and event.kind != "turn":
                terminal.show(arena.log_line(text, event.kind))
                terminal.beat(0.25 if is_under_way else 0)
            if is_under_way and event.pokemon and event.hp is not None:
                index = event.pokemon.side
                for frame in _frames(sides[index], final[index], event):
                    sides[index] = frame
                    terminal.pin(self._stage(viewer_state, sides))
                    terminal.beat(FRAME_SECONDS)
        self._shown[viewer_state.viewer] = final
        terminal.pin(self._stage(viewer_state, final))

    def tick(self, viewer_state: ViewerState) -> None:
        """Draws the clocks again, when a second has passed."""
        seconds = [int(each) for each in viewer_state.seconds_left or ()]
        if seconds != self._seconds and viewer_state.viewer in self._shown:
            self._seconds = seconds
            self._terminal.pin(self._stage(viewer_state, self._shown[viewer_state.viewer]))

    def _stage(self, viewer_state: ViewerState, sides: Sequence[SideView]) -> RenderableType:
        view, near = viewer_state.view, viewer_state.viewer or 0
        far_trainer = (
            "" if viewer_state.settings.wild else arena.trainer(viewer_state, 1 - near, " ")
        )
        plates = Group(
            far_trainer,
            arena.fighters(self._dex, sides[1 - near]),
            *[""] * (not view.is_doubles),
            arena.fighters(self._dex, sides[near]),
            arena.trainer(viewer_state, near, " "),
        )
        table = Table.grid(expand=True)
        width = 0 if self._terminal.plain else PICTURE // len(sides[0].actives)
        if width:
            table.add_column(width=width + 1)
            table.add_column(ratio=1, no_wrap=True)
            table.add_column(width=width)
            own, foes = (_pictures(sides[n], width, back=n == near) for n in (near, 1 - near))
            table.add_row(own, plates, foes)
        title = dotted(viewer_state.settings.title, f"Turn {view.turn}")
        footer = dotted(*(badge.text for badge in view.field))
        return card(title, table if width else plates, footer=footer)


def _pictures(side: SideView, size: int, *, back: bool) -> Group:
    return Group(
        *(
            picture_of(each.species, size, back=back, shiny=each.shiny) if each.percent else ""
            for each in arena.actives(side)
        )
    )


def _frames(side: SideView, final: SideView, event: Event) -> list[SideView]:
    """The side as it comes to be what the event says: at once for an entry, and else by degrees."""
    assert event.pokemon
    assert event.hp is not None
    slot, enters = event.pokemon.slot, event.kind == "enter"
    pokemon = (None if enters else side.team[slot]) or final.team[slot]
    if pokemon is None or event.pokemon.position is None:
        return []
    if enters:
        side = replace(side, **{"second" if event.pokemon.position else "active": slot})
    frames, count = [], 1 if enters else FRAMES
    for frame in range(1, count + 1):
        hp, percent = pokemon.hp, pokemon.percent + (event.hp - pokemon.percent) * frame // count
        if hp and event.exact_hp:
            hp = replace(hp, value=hp.value + (event.exact_hp[0] - hp.value) * frame // count)
        now = replace(pokemon, percent=percent, hp=hp)
        frames.append(replace(side, team=(*side.team[:slot], now, *side.team[slot + 1 :])))
    return frames
