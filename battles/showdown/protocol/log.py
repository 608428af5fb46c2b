"""A battle's events as the protocol's log, for one viewer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from battles.engine.events import Event, PokemonRef, Ref
from battles.showdown.protocol.lines import FAIL_IN_MOTION, LINES, STATUSES, STILL
from battles.showdown.protocol.names import (
    as_field,
    condition_of,
    details_of,
    player_name,
    species_name,
)
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Move
from pokedex.worlds.gen3.sets import PokemonSet

_SECTIONS = {"move": "moves", "item": "items", "ability": "abilities", "type": "types"}
_CALLERS = {"lock": "lockedmove", "snatch": "Snatch", "magic_coat": "Magic Coat"}


@dataclass
class _Side:
    """What the log has told of it, by slot."""

    id: str
    player: str
    names: dict[int, str] = field(default_factory=dict)
    statuses: dict[int, str] = field(default_factory=dict)
    actives: dict[int, int] = field(default_factory=dict)
    wishers: dict[int | None, str] = field(default_factory=dict)
    """Both by position."""
    is_passing: bool = False


class Log:
    """It must be told every event from the first, since a line repeats what earlier ones set."""

    def __init__(
        self, dex: Gen3Dex, players: Sequence[str], viewer: int | None, team: Sequence[PokemonSet]
    ) -> None:
        """`team` is the viewer's own."""
        self._dex, self._viewer, self._team = dex, viewer, team
        self._sides = [_Side(f"p{n}", player_name(each)) for n, each in enumerate(players, 1)]
        self.order = list(range(len(team)))
        """The viewer's slots as requests list them: who enters trades places with who leaves."""
        self._lines: list[str] = []
        self._move, self._move_at, self._previous = "", -1, ""
        self._record: Gen3Move | None = None
        for slot, pokemon in enumerate(team):
            self._name(viewer or 0, slot, pokemon.nickname or dex.species[pokemon.species].name)

    def tell(self, events: Iterable[Event]) -> list[str]:
        """The lines of one decision's events, which the viewer must be entitled to."""
        self._lines, self._move_at = [], -1
        for event in events:
            if event.kind in STILL and self._move_at >= 0:
                self._keep_still(event)
            if handler := _HANDLERS.get(event.kind):
                handler(self, event)
            self._say(LINES.get(event.kind, ""), event)
            self._previous = event.kind
        return ["|" + line for line in self._lines]

    def ident(self, side: int, slot: int) -> str:
        return f"{self._sides[side].id}: {self._sides[side].names[slot]}"

    def _name(self, side: int, slot: int, name: str) -> None:
        """Clients tell a side's Pokémon apart by name alone."""
        names = self._sides[side].names
        if slot not in names:
            name = as_field(name)
            names[slot] = f"{name} {len(names) + 1}" if name in names.values() else name

    def _who(self, pokemon: PokemonRef) -> str:
        side = self._sides[pokemon.side]
        letter = "" if pokemon.position is None else "ab"[pokemon.position]
        return f"{side.id}{letter}: {side.names[pokemon.slot]}"

    def _title(self, ref: Ref | None) -> str:
        section = getattr(self._dex, _SECTIONS.get(ref.kind, ""), {}) if ref else {}
        if ref is None or ref.id not in section:
            return ref.id.replace("_", " ").title() if ref else ""
        return as_field(section[ref.id].name)

    def _say(self, template: str, event: Event) -> None:
        if template:
            self._lines += template.format_map(_Fields(self._field, event)).split("\n")

    def _field(self, name: str, event: Event) -> object:
        side = self._sides[event.side or 0]
        match name:
            case "who":
                return self._who(event.pokemon or PokemonRef(event.side or 0, side.actives[0]))
            case "foe" if len(side.actives) > 1 and event.target and event.target != event.pokemon:
                return self._who(event.target)
            case "foe":
                foes = 1 - (event.side or 0)
                return self._who(PokemonRef(foes, self._sides[foes].actives[0]))
            case "hp":
                status = side.statuses.get(event.pokemon.slot if event.pokemon else -1, "")
                return condition_of(*event.exact_hp or (event.hp or 0, 100), status)
            case "what":
                return self._title(event.subject)
            case "cause":
                return self._title(event.source)
            case "credit":
                return self._credit(event)
            case "side":
                return f"{side.id}: {side.player}"
        return {"move": self._move, "player": side.player, "amount": event.amount}[name]

    def _credit(self, event: Event) -> str:
        source = event.source
        if source is None or source.kind not in ("item", "ability"):
            return ""
        owner = source.kind == "ability" and source.owner and f"|[of] {self._who(source.owner)}"
        return f"|[from] {source.kind}: {self._title(source)}{owner or ''}"

    def _enter(self, event: Event) -> None:
        assert event.pokemon
        assert event.details
        side, slot, seen = self._sides[event.pokemon.side], event.pokemon.slot, event.details
        self._name(event.pokemon.side, slot, event.name)
        position = event.pokemon.position or 0
        side.actives[position], side.statuses[slot] = slot, seen.status
        if event.side == self._viewer:
            place = self.order.index(slot)
            self.order[position], self.order[place] = slot, self.order[position]
        details = details_of(self._dex.species[event.what], seen.level, seen.gender, seen.shiny)
        line = "drag" if event.source else "switch"
        line += f"|{self._who(event.pokemon)}|{details}|{self._field('hp', event)}"
        self._lines.append(line + "|[from] Baton Pass" * side.is_passing)
        side.is_passing = False

    def _use_move(self, event: Event) -> None:
        assert event.pokemon
        assert event.target
        caller = event.source and _CALLERS.get(event.source.id, self._title(event.source))
        caller = "Pursuit" if self._previous == "chased" else caller
        self._move, self._move_at = self._title(event.subject), len(self._lines)
        self._record = move = self._dex.moves.get(event.subject.id if event.subject else "")
        is_laid = move and move.target == "foe_side"
        aim = self._field("foe", event) if is_laid else self._who(event.target)
        line = f"move|{self._who(event.pokemon)}|{self._move}|{aim}"
        self._lines.append(f"{line}|[from] {caller}" if caller else line)

    def _keep_still(self, event: Event) -> None:
        move, status = self._record, event.subject and event.subject.id
        if move and move.special in FAIL_IN_MOTION and move.slug != "helpinghand":
            return
        if move and event.kind == "already_ill" and {status} == {e.condition for e in move.effects}:
            return
        if event.kind == "already_confused" and self._previous != "move":
            return
        kind, user, name, _, *tags = self._lines[self._move_at].split("|")
        aim, tag = (
            ("null", "[notarget]") if move and move.slug == "helpinghand" else ("", "[still]")
        )
        self._lines[self._move_at] = "|".join([kind, user, name, aim, *tags, tag])

    def _miss(self, event: Event) -> None:
        if self._move_at >= 0 and self._previous != "foreseen_landed":
            # A spread move may miss twice.
            self._lines[self._move_at] = (
                self._lines[self._move_at].removesuffix("|[miss]") + "|[miss]"
            )

    def _afflict(self, event: Event) -> None:
        assert event.pokemon
        self._sides[event.pokemon.side].statuses[event.pokemon.slot] = event.kind
        cause = "{credit}"
        if event.kind == "slp":
            cause = "|[from] move: {move}" * (self._previous == "move")
        self._say(f"-status|{{who}}|{event.kind}{cause}", event)

    def _cure(self, event: Event) -> None:
        assert event.pokemon
        self._sides[event.pokemon.side].statuses.pop(event.pokemon.slot, "")
        self._eat(event)
        tag, source = "[msg]", event.source
        if source and source.kind == "move":
            tag = "[from] move: {cause}"
        elif source and source.kind == "ability" and self._previous in ("leave", "move"):
            is_natural = self._dex.abilities[source.id].effect == "natural_cure"
            tag = "[from] ability: {cause}|[silent]" if is_natural else tag
        self._say(f"-curestatus|{{who}}|{event.kind.removesuffix('_ended')}|{tag}", event)

    def _cure_team(self, event: Event) -> None:
        side = self._sides[event.side or 0]
        if not (self._record and "sound" in self._record.flags):
            side.statuses.clear()
            self._say("-cureteam|{who}|[from] move: {move}", event)
            return
        self._say("-activate|{who}|move: {move}", event)
        is_own = event.side == self._viewer
        out = {slot: position for position, slot in side.actives.items()}
        for slot in self.order if is_own else sorted(side.names, key=lambda n: n not in out):
            ability = self._dex.abilities.get(self._team[slot].ability or "") if is_own else None
            if not (ability and ability.effect == "soundproof") and side.statuses.get(slot):
                who = self._who(PokemonRef(event.side or 0, slot, out.get(slot)))
                self._lines.append(f"-curestatus|{who}|{side.statuses.pop(slot)}|[silent]")

    def _eat(self, event: Event) -> None:
        if event.source and event.source.kind == "item":
            self._say("-enditem|{who}|{cause}|[eat]", event)

    def _heal(self, event: Event) -> None:
        source, tags = event.source, ""
        if source and source.kind == "item":
            effect = self._dex.items[source.id].held_effect
            if effect not in ("leftovers", "shell_bell"):
                self._eat(event)
            tags = "|[from] item: {cause}" + "|[of] {foe}" * (effect == "shell_bell")
        elif source and source.kind == "ability":
            tags = "|[from] ability: {cause}" + "|[of] {foe}" * (self._previous == "move")
        elif self._previous == "slp" or (self._previous == "slp_ended" and self._move == "Rest"):
            tags = "|[silent]"
        self._say("-heal|{who}|{hp}" + tags, event)

    def _drain(self, event: Event) -> None:
        tags = "[silent]" if self._previous == "sapped" else "[from] drain|[of] {foe}"
        self._say("-heal|{who}|{hp}|" + tags, event)

    def _hurt(self, event: Event) -> None:
        by_hold = event.source and event.source.kind == "move"
        tags = "|[from] move: {cause}|[partiallytrapped]" if by_hold else "{credit}"
        self._say("-damage|{who}|{hp}" + tags, event)

    def _spend(self, event: Event) -> None:
        """What a Pokémon gives up for its move. One that gives all just faints."""
        if not event.amount:
            self._say("-sethp|{who}|{hp}|[from] move: Pain Split|[silent]", event)
        elif self._previous == "cursed":
            self._say("-damage|{who}|{hp}", event)

    def _shift(self, event: Event) -> None:
        rises = event.stages > 0 or event.kind == "stat_highest"
        by_item = event.source and event.source.kind == "item"
        line = f"-{'boost' if rises else 'unboost'}|{{who}}|{event.subject and event.subject.id}"
        self._say(f"{line}|{abs(event.stages)}{'{credit}' * bool(by_item)}", event)

    def _obtain(self, event: Event) -> None:
        assert event.subject
        if event.subject.kind == "item":
            self._say("-item|{who}|{what}|[from] move: {move}", event)
        elif event.kind == "ability_copied" and event.subject.id:
            source = "ability: {cause}" if event.source else "move: {move}"
            self._say(f"-ability|{{who}}|{{what}}|[from] {source}|[of] {{foe}}", event)

    def _change_form(self, event: Event) -> None:
        if event.source:
            form = species_name(self._dex.species[event.what])
            self._lines.append(
                f"-formechange|{self._field('who', event)}|{form}|[msg]"
                f"|[from] ability: {self._title(event.source)}"
            )

    def _endure(self, event: Event) -> None:
        self._say(f"-activate|{{who}}|{'item: {cause}' if event.source else 'move: Endure'}", event)

    def _wish(self, event: Event) -> None:
        assert event.pokemon
        side = self._sides[event.pokemon.side]
        side.wishers[event.pokemon.position] = side.names[event.pokemon.slot]

    def _grant_wish(self, event: Event) -> None:
        self._say("-heal|{who}|{hp}|[from] move: Wish", event)
        assert event.pokemon
        wishers = self._sides[event.pokemon.side].wishers
        self._lines[-1] += f"|[wisher] {wishers.get(event.pokemon.position, '')}"

    def _pass_baton(self, event: Event) -> None:
        self._sides[event.side or 0].is_passing = True

    def _faint(self, event: Event) -> None:
        side = self._sides[event.side or 0]
        side.statuses.pop(event.pokemon.slot if event.pokemon else side.actives[0], "")
        side.is_passing = False


class _Fields:
    def __init__(self, read: Callable[[str, Event], object], event: Event) -> None:
        self._read, self._event = read, event

    def __getitem__(self, name: str) -> object:
        return self._read(name, self._event)


_STAGES = "stat_rose stat_rose_sharply stat_fell stat_fell_sharply stat_highest stat_lowest"
_HANDLERS: dict[str, Callable[[Log, Event], None]] = {
    **dict.fromkeys(STATUSES, Log._afflict),
    **dict.fromkeys((f"{status}_ended" for status in STATUSES), Log._cure),
    **dict.fromkeys(_STAGES.split(), Log._shift),
    **dict.fromkeys(("confusion_ended", "attraction_ended", "pp_restored"), Log._eat),
    **dict.fromkeys(("obtained", "ability_copied"), Log._obtain),
    "enter": Log._enter,
    "move": Log._use_move,
    "miss": Log._miss,
    "team_cured": Log._cure_team,
    "healed": Log._heal,
    "drained": Log._drain,
    "hurt": Log._hurt,
    "spent": Log._spend,
    "form": Log._change_form,
    "endured": Log._endure,
    "wished": Log._wish,
    "wish_granted": Log._grant_wish,
    "passing_baton": Log._pass_baton,
    "faint": Log._faint,
}
"""What a template alone cannot do. Where a kind has both, its template comes after."""
