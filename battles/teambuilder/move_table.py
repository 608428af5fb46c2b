"""The table of a species' moves, in the editor."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from msgspec.structs import replace

from pokedex.dex.families import earlier_forms
from pokedex.dex.growth import Stats
from pokedex.dex.records import BY_LEVEL
from pokedex.worlds.gen3.descriptions import describe_move
from pokedex.worlds.gen3.hidden_power import HIDDEN_POWER_TYPES, hidden_power_of
from pokedex.worlds.gen3.hidden_power_ivs import HIDDEN_POWER, ivs_near
from pokedex.worlds.gen3.learning.learnsets import learnable_moves
from pokedex.worlds.gen3.learning.origins import origins_of, other_forms
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Move
from pokedex.worlds.gen3.sets import MAX_MOVES, max_pp
from pokedex.worlds.gen3.teams.attacks import move_type
from pokedex.worlds.gen3.teams.clauses import OBTAINABLE, TeamRules, clause_faults
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.named_sets import usual_sets
from pokedex.worlds.gen3.teams.obtainability import obtainability_faults

PP_UPS = 3
METHODS = {
    "level": "Level",
    "machine": "TM or HM",
    "tutor": "Tutor",
    "egg": "Egg",
    "event": "Event",
    "other": "Sketch or shed",
}


class MoveRow(NamedTuple):
    key: str
    name: str
    type: str
    category: str
    power: int
    accuracy: int | None
    pp: int
    effect: str
    learned: Mapping[str, str]
    """Its words for each of its `METHODS`."""
    use: int
    """The weight of the named sets that have it."""
    known: bool
    clash: str


def _hardest(row: MoveRow) -> tuple[bool, int]:
    return row.category == "status", -row.power


ORDERS: dict[str, tuple[str, Callable[[MoveRow], Any]]] = {
    "": ("Usual first", lambda row: -row.use),
    "name": ("By name", lambda row: row.name),
    "type": ("By type", lambda row: (row.type, _hardest(row))),
    "category": ("By category", lambda row: (row.category, -row.power)),
    "power": ("By power", _hardest),
    "accuracy": ("By accuracy", lambda row: -(row.accuracy or 101)),
    "pp": ("By PP", lambda row: -row.pp),
    "learned": ("By how it is learned", lambda row: min(map(list(METHODS).index, row.learned))),
}


class MoveFilter(NamedTuple):
    words: str = ""
    type: str = ""
    category: str = ""
    method: str = ""
    order: str = ""

    def keeps(self, row: MoveRow) -> bool:
        """Part of a name will do, but only a word's start in the effect: “twice” is not “ice”."""
        name, text = row.name.casefold(), f" {row.type} {row.effect}".casefold()
        return (
            all(word in name or f" {word}" in text for word in self.words.casefold().split())
            and self.type in ("", row.type)
            and self.category in ("", row.category)
            and self.method in ("", *row.learned)
        )


def move_rows(dex: Gen3Dex, draft: Draft, rules: TeamRules, wanted: MoveFilter) -> list[MoveRow]:
    """Hidden Power has a row for its usual types and its present one, and for all in a search."""
    if draft.species not in dex.species:
        return []
    searching = wanted.words or wanted.type
    rows = [
        row
        for row in _all_rows(dex, replace(draft, evs=Stats()), rules)
        if wanted.keeps(row)
        and (
            not row.key.startswith(HIDDEN_POWER)
            or row.type == draft.power_type
            or row.use
            or searching
        )
    ]
    return sorted(rows, key=ORDERS[wanted.order][1])


def category_of(dex: Gen3Dex, move: Gen3Move, kind: str) -> str:
    special = kind in dex.types and dex.types[kind].special
    return move.category or ("special" if special else "physical")


@lru_cache(maxsize=16)  # Dragging a slider asks for the same rows again and again.
def _all_rows(dex: Gen3Dex, draft: Draft, rules: TeamRules) -> tuple[MoveRow, ...]:
    use: Counter[tuple[str, str]] = Counter()
    for usual in usual_sets(dex, draft.species, rules):
        for slug in usual.draft.moves:
            use[slug, move_type(dex, usual.draft, slug)] += usual.weight
    methods, before = _methods(dex, draft.species), _objections(dex, draft, rules, ())
    rows = []
    for slug in learnable_moves(dex, draft.species):
        move, known = dex.moves[slug], slug in draft.moves
        objections = [] if known else _objections(dex, draft, rules, (slug,))
        for kind, key, name, power in _variants(move, draft):
            row = MoveRow(
                key=key,
                name=name,
                type=kind,
                category=category_of(dex, move, kind),
                power=power,
                accuracy=move.accuracy,
                pp=max_pp(move, PP_UPS),
                effect=describe_move(move),
                learned=methods.get(slug) or {"other": METHODS["other"]},
                use=use[slug, kind],
                known=known and kind == move_type(dex, draft, slug),
                clash=next((each for each in objections if each not in before), ""),
            )
            rows.append(row)
    return tuple(sorted(rows, key=lambda row: row.name))


def _variants(move: Gen3Move, draft: Draft) -> Iterator[tuple[str, str, str, int]]:
    """Each as its type, key, name and power."""
    if move.slug != HIDDEN_POWER:
        yield move.type or "", move.slug, move.name, move.power
        return
    for kind in HIDDEN_POWER_TYPES:
        power = hidden_power_of(_ivs_near(kind, draft.ivs)).power
        yield kind, move.slug + kind, f"{move.name} {kind.title()}", power


_ivs_near = lru_cache(maxsize=256)(ivs_near)


def _methods(dex: Gen3Dex, species: str) -> dict[str, dict[str, str]]:
    base = dex.species[species].form_of or species
    methods: dict[str, dict[str, str]] = {}
    for slug in (species, base, *other_forms(dex, base), *earlier_forms(dex, base)):
        for entry in dex.species[slug].learnset:
            method = "level" if entry.method in BY_LEVEL else entry.method
            words = f"Level {entry.level}" if method == "level" else METHODS[method]
            methods.setdefault(entry.move, {}).setdefault(method, words)
    return methods


def _objections(dex: Gen3Dex, draft: Draft, rules: TeamRules, added: tuple[str, ...]) -> list[str]:
    """What the rules would say of the set with a further move, whichever one it replaced."""
    joined = replace(draft, moves=(*draft.moves[:MAX_MOVES], *added))
    faults = clause_faults(dex, [joined], rules.clauses, rules.bans)
    origins = origins_of(dex, draft.species)
    tied_down = not added or any(each.untaught(added, draft.level) for each in origins)
    if OBTAINABLE in rules.clauses and tied_down:
        kept = draft.moves[:MAX_MOVES]
        for rest in combinations(kept, min(len(kept), MAX_MOVES - 1)):
            faults += obtainability_faults(dex, [replace(draft, moves=(*rest, *added))])
    levels = [(dex.moves[slug], learnable_moves(dex, draft.species)[slug]) for slug in added]
    early = [f"{move.name} needs level {level}." for move, level in levels if level > draft.level]
    return [*early, *(fault.statement for fault in faults)]
