"""Whether a Pokémon could exist in Gen 3, and a team enter a format."""

from collections.abc import Iterator, Mapping, Sequence

from pokedex.dex.growth import MAX_LEVEL, STAT_NAMES
from pokedex.dex.records import Entry
from pokedex.worlds.gen3.hidden_power import hidden_power_of
from pokedex.worlds.gen3.hidden_power_ivs import ivs_near
from pokedex.worlds.gen3.learning.learnsets import learnable_moves
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species
from pokedex.worlds.gen3.sets import MAX_MOVES
from pokedex.worlds.gen3.teams.clauses import OBTAINABLE, TeamRules, clause_faults
from pokedex.worlds.gen3.teams.drafts import (
    MAX_EV,
    MAX_EVS,
    MAX_HAPPINESS,
    MAX_IV,
    MAX_NICKNAME,
    TEAM_SIZE,
    Draft,
    Fault,
    genders_of,
)
from pokedex.worlds.gen3.teams.export import spread_text
from pokedex.worlds.gen3.teams.names import name_of
from pokedex.worlds.gen3.teams.obtainability import obtainability_faults

_Faults = Iterator[tuple[str, str]]
"""Each as its field and its message."""


def team_faults(dex: Gen3Dex, team: Sequence[Draft], rules: TeamRules | None = None) -> list[Fault]:
    """Every reason to refuse the team: in any format, and then under these rules."""
    faults: list[Fault] = []
    for slot, draft in enumerate(team):
        faults += _unknown_names(dex, slot, draft)
        faults += (Fault(message, slot, field) for field, message in _set_faults(dex, draft))
    if not team:
        faults.append(Fault("The team has no Pokémon."))
    if len(team) > TEAM_SIZE:
        faults.append(Fault(f"A team holds {TEAM_SIZE} Pokémon, not {len(team)}.", TEAM_SIZE))
    return faults + (format_faults(dex, team, rules) if rules else [])


def format_faults(dex: Gen3Dex, team: Sequence[Draft], rules: TeamRules) -> list[Fault]:
    sent = team[: rules.team_size]
    faults = clause_faults(dex, sent, rules.clauses, rules.bans)
    if OBTAINABLE in rules.clauses:
        faults += obtainability_faults(dex, sent)
    if rules.doubles and len(sent) == 1:
        faults.append(Fault("A double battle needs two Pokémon. Add another."))
    return faults


def only_in_battle(dex: Gen3Dex, species: Gen3Species) -> bool:
    """True of the forms that Castform takes from the weather."""
    effects = {dex.abilities[slug].effect for slug in species.abilities}
    return species.form_of is not None and "forecast" in effects


def _unknown_names(dex: Gen3Dex, slot: int, draft: Draft) -> Iterator[Fault]:
    names: list[tuple[str, str, Mapping[str, Entry], str | None]] = [
        ("species", "Pokémon", dex.species, draft.species),
        ("item", "item", dex.items, draft.item),
        ("ability", "ability", dex.abilities, draft.ability),
        ("nature", "nature", dex.natures, draft.nature),
        *((f"move{index}", "move", dex.moves, slug) for index, slug in enumerate(draft.moves)),
    ]
    for field, noun, section, slug in names:
        if slug is not None and slug not in section:
            yield Fault(f"Gen 3 has no {noun} “{slug}”.", slot, field, (slug, section))


def _set_faults(dex: Gen3Dex, draft: Draft) -> _Faults:
    name = name_of(dex.species, draft.species)
    if species := dex.species.get(draft.species):
        yield from _species_faults(dex, species, draft)
    yield from _number_faults(name, draft)
    yield from _move_faults(dex, name, draft)


def _species_faults(dex: Gen3Dex, species: Gen3Species, draft: Draft) -> _Faults:
    name = species.name
    if only_in_battle(dex, species):
        base = name_of(dex.species, species.form_of or "")
        yield "species", f"{name} appears only in battle. Bring {base}."
    own = " or ".join(dex.abilities[slug].name for slug in species.abilities)
    if draft.ability is None and own:
        yield "ability", f"{name} needs an ability: {own}."
    wanted = dex.abilities.get(draft.ability or "")
    if wanted and wanted.slug not in species.abilities:
        yield "ability", f"{name} can’t have {wanted.name}. It has {own or 'no ability'}."
    if draft.gender and draft.gender not in genders_of(species):
        yield "gender", f"{name} can’t be {'male' if draft.gender == 'M' else 'female'}."


def _number_faults(name: str, draft: Draft) -> _Faults:
    if len(draft.nickname) > MAX_NICKNAME:
        yield "nickname", f"{name}’s nickname is longer than {MAX_NICKNAME} characters."
    if not 1 <= draft.level <= MAX_LEVEL:
        yield "level", f"{name}’s level is {draft.level}; levels run from 1 to {MAX_LEVEL}."
    if draft.happiness > MAX_HAPPINESS:
        yield "happiness", f"{name}’s happiness is {draft.happiness}; the most is {MAX_HAPPINESS}."
    for field, kind, spread, most in (
        ("evs", "EV", draft.evs, MAX_EV),
        ("ivs", "IV", draft.ivs, MAX_IV),
    ):
        for stat, value in spread.by_id().items():
            if value > most:
                yield field, f"{name}’s {STAT_NAMES[stat]} {kind} is {value}; the most is {most}."
    if (total := sum(draft.evs.values())) > MAX_EVS:
        yield "evs", f"{name} has {total} EVs in all; the most is {MAX_EVS}."
    if draft.unmet_power:
        given, wanted = hidden_power_of(draft.ivs).type.title(), draft.unmet_power.title()
        fitting = spread_text(ivs_near(draft.unmet_power, draft.ivs), MAX_IV) or "31 in every stat"
        yield "ivs", f"{name}’s IVs give Hidden Power {given}, not {wanted}. These fit: {fitting}."


def _move_faults(dex: Gen3Dex, name: str, draft: Draft) -> _Faults:
    if not draft.moves:
        yield "move0", f"{name} needs a move."
    if len(draft.moves) > MAX_MOVES:
        yield f"move{MAX_MOVES}", f"{name} has {len(draft.moves)} moves; the most is {MAX_MOVES}."
    learnable = learnable_moves(dex, draft.species) if draft.species in dex.species else None
    for index, slug in enumerate(draft.moves):
        field, move = f"move{index}", name_of(dex.moves, slug)
        if slug not in dex.moves:
            continue
        if slug in draft.moves[:index]:
            yield field, f"{name} has {move} twice."
        elif learnable is not None and slug not in learnable:
            yield field, f"{name} can’t learn {move} in Gen 3. Drop it."
        elif learnable is not None and learnable[slug] > max(draft.level, 1):
            early = f"{name} can’t know {move} before level {learnable[slug]}."
            yield field, f"{early} Raise its level, or drop the move."
