"""Draws a battle from one viewer's `ViewerState`."""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from battles.ai.hints import Hints
from battles.console.ui.drawing import Cells, bar, card, dotted, grid, note, side_by_side, type_tags
from battles.console.ui.terminal import Terminal
from battles.console.worlds import CONSOLE_MENUS
from battles.engine.views import Badge, Option, PokemonView, SideView, View
from battles.models.clock import minutes
from battles.session.planning import is_partner, name_at
from battles.session.viewer_state import Line, ViewerState
from pokedex.dex import AnyDex

_GENDERS = {"M": " ♂", "F": " ♀"}
_LINE_STYLES = {
    "move": "bold",
    "critical": "fair",
    "super_effective": "good",
    "resisted": "note",
    "immune": "note",
    "miss": "note",
    "faint": "bad",
    "caught": "title",
    "win": "title",
}


def log_line(text: str, kind: str) -> Text:
    return Text(text, _LINE_STYLES.get(kind, ""))


def tell(terminal: Terminal, lines: Iterable[Line], *, rows_to_come: int) -> None:
    """If its start would scroll away, each move shares its row with what came of it.

    The stage bears the turn's number, so the log leaves it out.
    """
    spoken = [(text, event.kind) for text, event in lines if text and event.kind != "turn"]
    cramped = terminal.on_screen and len(spoken) + rows_to_come > terminal.height
    rows: list[list[Text]] = []
    for text, kind in spoken:
        if not (rows and cramped) or kind == "move":
            rows.append([])
        rows[-1].append(log_line(text, kind))
    for row in rows:
        terminal.show(Padding.indent(Text(" ").join(row), 2))
        terminal.beat()


def stage(dex: AnyDex, viewer_state: ViewerState) -> RenderableType:
    """The foe above and to the right, as on a handheld."""
    view, near = viewer_state.view, viewer_state.viewer or 0
    table = Table.grid(expand=True, padding=(0, 1))
    table.add_column(ratio=2, overflow="fold")
    table.add_column(ratio=3, overflow="fold")
    far_trainer = "" if viewer_state.settings.wild else trainer(viewer_state, 1 - near)
    table.add_row(far_trainer, fighters(dex, view.sides[1 - near]))
    own = Table.grid(expand=True, padding=(0, 1))
    own.add_column(ratio=3, overflow="fold")
    own.add_column(ratio=2, justify="right", overflow="fold")
    own.add_row(fighters(dex, view.sides[near]), trainer(viewer_state, near))
    title = dotted(viewer_state.settings.title, f"Turn {view.turn}")
    return card(title, table, "", own, footer=dotted(*(badge.text for badge in view.field)))


def option_cells(dex: AnyDex, view: View, option: Option) -> Cells:
    remark = note(option.blocked) if option.blocked else _effectiveness(option.effectiveness)
    if option.aim:
        return [note("your partner" if is_partner(view, option.aim) else ""), remark]
    if option.reaches and not option.blocked:
        remark = Text(" · ").join(
            Text(f"{'your ' * is_partner(view, at)}{name_at(view, at)} ×{multiplier:g}")
            for at, multiplier in option.reaches
            if multiplier is not None
        )
    return [type_tags(dex, [option.type]), option.detail, remark]


def member_cells(dex: AnyDex, pokemon: PokemonView) -> Cells:
    return [
        f"Lv {pokemon.level}",
        bar(pokemon.percent, 100, width=10),
        _hp(pokemon),
        Text.assemble(type_tags(dex, pokemon.types), " ", (pokemon.status, "bad")),
    ]


def particulars(dex: AnyDex, view: View) -> list[RenderableType]:
    """All that the viewer knows of the fighters, and what each move does."""
    near, parts = view.viewer or 0, list[RenderableType]()
    for side in (view.sides[1 - near], view.sides[near]):
        known = [each for each in side.team if each]
        parts.append(grid([each.full_name, *member_cells(dex, each)] for each in known))
        # In a puzzle the foe's reserves are on show too.
        for fighter in (
            actives(side) if side is view.sides[near] else (e for e in known if e.percent)
        ):
            facts = [f"{fact.label}: {fact.value}" for fact in fighter.facts]
            if fighter.moves:
                facts.append(f"Moves: {', '.join(fighter.moves)}")
            parts += [note(f"{fighter.name} · {dotted(*facts)}")] if facts else []
    moves = {each.label: each for each in view.options if each.kind == "move"}.values()
    return [*parts, grid([Text(each.label, "bold"), each.description] for each in moves)]


def hints_card(hints: Hints) -> RenderableType:
    moves: list[Cells] = [
        [
            Text(hint.option.label, "bold"),
            hint.effectiveness,
            f"{hint.hit_percent}%",
            f"{hint.damage}%" if hint.damage else "",
            note(f"{hint.extremes}%" if hint.extremes else ""),
            hint.knockout,
        ]
        for hint in hints.moves
    ]
    facts: list[Cells] = [[note(fact.label), fact.value] for fact in hints.facts]
    facts += ([note(f"Likely {fact.label.lower()}"), fact.value] for fact in hints.likely)
    if hints.bench:
        facts.append([note("Bench"), ", ".join(f"{one.name} {_hp(one)}" for one in hints.bench)])
    parts = [grid(moves, ["", "", "Hits", "Damage", "Extremes", "Knockout"])] if moves else []
    if hints.threats:
        parts.append(_threats_grid(hints))
    caveat = [note(hints.caveat)] if hints.caveat else []
    return card(f"Against {hints.foe.full_name}", *parts, grid(facts), *caveat)


def _threats_grid(hints: Hints) -> Table:
    rows: list[Cells] = [
        [
            Text(threat.name, "" if threat.percent else "bold"),
            *(
                Text(str(hit.damage), "red" if hit.knockout_percent else "") if hit else "0"
                for hit in threat.hits
            ),
        ]
        for threat in hints.threats
    ]
    return grid(rows, ["Its move, in %", *(member.pokemon.name[:7] for member in hints.team)])


def actives(side: SideView) -> list[PokemonView]:
    return [pokemon for slot in side.actives if (pokemon := side.team[slot])]


def fighters(dex: AnyDex, side: SideView) -> Group:
    *others, last = actives(side)
    return Group(*(_fighter(dex, each, ()) for each in others), _fighter(dex, last, side.badges))


def _fighter(dex: AnyDex, pokemon: PokemonView, of_its_side: Iterable[Badge]) -> Group:
    marks = _GENDERS.get(pokemon.gender or "", "") + " ★" * pokemon.shiny
    name = Text.assemble((pokemon.name, "bold"), marks, f"  Lv {pokemon.level}  ")
    labels = ["HP", *(gauge.label for gauge in pokemon.gauges)]
    if pokemon.hp:
        labels[0] = pokemon.hp.label
    pad = max(map(len, labels)) + 1
    lines: Cells = [
        Text.assemble(name, type_tags(dex, pokemon.types)),
        Text.assemble(note(labels[0].ljust(pad)), bar(pokemon.percent, 100), f" {_hp(pokemon)}"),
    ]
    for gauge in pokemon.gauges:
        drawn = bar(gauge.value, gauge.maximum, style="neutral")
        figures = f" {gauge.value}/{gauge.maximum}"
        lines.append(Text.assemble(note(gauge.label.ljust(pad)), drawn, figures))
    status = [Badge(pokemon.status, "bad")] if pokemon.status else []
    species = [Badge(pokemon.real_name, "neutral")] if pokemon.real_name else []
    if badges := [*species, *status, *pokemon.badges, *of_its_side]:
        lines.append(Text(" · ").join(Text(badge.text, badge.tone) for badge in badges))
    if CONSOLE_MENUS[dex.world].stats_on_stage and pokemon.facts:
        lines.append(side_by_side(note(f"{fact.label} {fact.value}") for fact in pokemon.facts))
    return Group(*lines)


def trainer(viewer_state: ViewerState, side: int, gap: str = "\n") -> Text:
    team = viewer_state.view.sides[side].team
    balls = (Text("○", "note") if one and not one.percent else Text("●", "bad") for one in team)
    text = Text.assemble(viewer_state.names[side], gap, Text(" ").join(balls))
    if seconds := viewer_state.seconds_left:
        text.append(f"  Clock {minutes(seconds[side])}", "fair")
    return text


def _hp(pokemon: PokemonView) -> str:
    return f"{pokemon.hp.value}/{pokemon.hp.maximum}" if pokemon.hp else f"{pokemon.percent}%"


def _effectiveness(multiplier: float | None) -> Text:
    if multiplier is None or multiplier == 1:
        return Text()
    if multiplier > 1:
        return Text(f"×{multiplier:g} super effective", "good")
    return Text(f"×{multiplier:g} not very effective" if multiplier else "No effect", "bad")
