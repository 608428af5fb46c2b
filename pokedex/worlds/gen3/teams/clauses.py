"""What a format asks of a team, wherever the team came from.

Clauses go by what a move, item or ability does, so that they hold for a host's own too.
"""

from collections.abc import Callable, Collection, Iterator, Sequence

from msgspec import Struct

from pokedex.dex.records import Ability, Entry
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Item, Gen3Move
from pokedex.worlds.gen3.sets import PokemonSet
from pokedex.worlds.gen3.teams.bans import ban_faults
from pokedex.worlds.gen3.teams.drafts import Draft, Fault
from pokedex.worlds.gen3.teams.names import listing
from pokedex.worlds.gen3.teams.parts import Member, member_of

OBTAINABLE = "obtainable"
TEAM_CLAUSES = {
    OBTAINABLE: "Obtainable: each built Pokémon could be caught, bred or received in the games.",
    "species_clause": "Species Clause: no two Pokémon of a team are of one species.",
    "nickname_clause": "Nickname Clause: nicknames differ, and none is another species’ name.",
    "ohko_clause": "OHKO Clause: no move that knocks out in one hit.",
    "evasion_clause": "Evasion Clause: no move that raises evasion.",
    "evasion_items_clause": "Evasion Items Clause: no item that makes the foe miss.",
    "accuracy_trap_clause": (
        "Accuracy Trap Clause: no Pokémon both traps its foe and surely lowers its accuracy."
    ),
    "speed_pass_clause": "Speed Pass Clause: no Pokémon with Baton Pass can raise its Speed.",
    "one_boost_passer_clause": (
        "One Boost Passer Clause: only one Pokémon with Baton Pass can raise its stats, "
        "and in only one way."
    ),
    "one_baton_pass_clause": "One Baton Pass Clause: only one Pokémon of a team has Baton Pass.",
}


class TeamRules(Struct, frozen=True, kw_only=True):
    """The part of a format that the team builder needs."""

    slug: str = ""
    name: str = ""
    team_size: int | None = None
    doubles: bool = False
    clauses: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()


def clause_against(part: Entry, clauses: Collection[str]) -> str:
    """The name of the clause that forbids a move or an item by itself, if one does."""
    broken = {
        "ohko_clause": _effect_of(part) == "one_hit_ko",
        "evasion_clause": "evasion" in _stats_raised(part),
        "evasion_items_clause": _effect_of(part) in ("bright_powder", "lax_incense"),
    }
    return next((_title(clause) for clause in broken if broken[clause] and clause in clauses), "")


def clause_faults(
    dex: Gen3Dex,
    team: Sequence[Draft | PokemonSet],
    clauses: Collection[str],
    bans: Collection[str],
) -> list[Fault]:
    members = [member_of(dex, slot, pokemon) for slot, pokemon in enumerate(team)]
    faults = [
        fault
        for clause, check in _CHECKS.items()
        if clause in clauses
        for fault in check(dex, members)
    ]
    for member in members:
        faults += ban_faults(member, bans)
        for field, part in member.parts.items():
            if part.slug not in bans and (clause := clause_against(part, clauses)):
                statement = f"{member.name}’s {part.name} breaks {clause}."
                faults.append(member.forbidden(statement, field))
    return sorted(faults, key=lambda fault: fault.slot or 0)


def _title(clause: str) -> str:
    return TEAM_CLAUSES[clause].partition(":")[0]


def _species(dex: Gen3Dex, members: Sequence[Member]) -> Iterator[Fault]:
    numbers = set()
    for member in members:
        if member.species:
            if member.species.number in numbers:
                yield member.forbidden(f"A second {member.name} breaks Species Clause.")
            numbers.add(member.species.number)


def _nicknames(dex: Gen3Dex, members: Sequence[Member]) -> Iterator[Fault]:
    taken = set()
    for member in (each for each in members if each.nickname and each.species):
        typed = member.nickname.casefold()
        named = {each.number for each in dex.species.values() if each.name.casefold() == typed}
        if member.species and member.species.number in named:
            continue
        if named or member.nickname in taken:
            why = "another species’ name" if named else "a team-mate’s too"
            statement = f"{member.name}’s nickname is {why}, which breaks Nickname Clause."
            yield member.fault(f"{statement} Change it.", "nickname")
        taken.add(member.nickname)


def _accuracy_traps(dex: Gen3Dex, members: Sequence[Member]) -> Iterator[Fault]:
    for member in members:
        traps, drops = _fields(member, _traps), _fields(member, _lowers_accuracy)
        if traps and drops:
            yield _together(member, [traps[0], drops[0]], "accuracy_trap_clause")


def _speed_passes(dex: Gen3Dex, members: Sequence[Member]) -> Iterator[Fault]:
    for member, passing in _passers(members):
        if boosts := _fields(member, lambda part: "spe" in _stats_raised(part, by_chance=True)):
            yield _together(member, [passing, boosts[0]], "speed_pass_clause")


def _boost_passers(dex: Gen3Dex, members: Sequence[Member]) -> Iterator[Fault]:
    earlier = None
    for member, passing in _passers(members):
        boosts = _fields(member, lambda part: bool(_stats_raised(part) - {"evasion", "accuracy"}))
        if len(boosts) > 1:
            yield _together(member, [passing, *boosts], "one_boost_passer_clause")
        elif boosts and earlier:
            yield _second(member, earlier, passing, "one_boost_passer_clause")
        earlier = earlier or (member if boosts else None)


def _baton_passes(dex: Gen3Dex, members: Sequence[Member]) -> Iterator[Fault]:
    passers = list(_passers(members))
    for member, passing in passers[1:]:
        yield _second(member, passers[0][0], passing, "one_baton_pass_clause")


_CHECKS = {
    "species_clause": _species,
    "nickname_clause": _nicknames,
    "accuracy_trap_clause": _accuracy_traps,
    "speed_pass_clause": _speed_passes,
    "one_boost_passer_clause": _boost_passers,
    "one_baton_pass_clause": _baton_passes,
}


def _together(member: Member, fields: Sequence[str], clause: str) -> Fault:
    names = listing(member.parts[field].name for field in fields)
    statement = f"{member.name}’s {names} together break {_title(clause)}. Drop one."
    return member.fault(statement, fields[-1])


def _second(member: Member, earlier: Member, field: str, clause: str) -> Fault:
    move = member.parts[field].name
    statement = f"{move} on both {earlier.name} and {member.name} breaks {_title(clause)}."
    return member.fault(f"{statement} Drop it from one.", field)


def _fields(member: Member, test: Callable[[Entry], bool]) -> list[str]:
    return [field for field, part in member.parts.items() if test(part)]


def _passers(members: Sequence[Member]) -> Iterator[tuple[Member, str]]:
    for member in members:
        for field in _fields(member, lambda part: _effect_of(part) == "baton_pass")[:1]:
            yield member, field


def _effect_of(part: Entry) -> str:
    match part:
        case Gen3Move(special=effect) | Gen3Item(held_effect=effect) | Ability(effect=effect):
            return effect
    return ""


def _traps(part: Entry) -> bool:
    return _effect_of(part) in ("arena_trap", "magnet_pull", "shadow_tag", "mean_look")


def _lowers_accuracy(part: Entry) -> bool:
    return isinstance(part, Gen3Move) and any(
        each.stat == "accuracy" and each.stages < 0 and each.chance in (None, 100)
        for each in part.effects
    )


_RAISED_BY_EFFECT = {
    "belly_drum": {"atk"},
    "curse": {"atk", "def"},
    "pinch_random_stat": {"atk", "def", "spa", "spd", "spe"},
    "speed_boost": {"spe"},
}


def _stats_raised(part: Entry, *, by_chance: bool = False) -> set[str]:
    """On its own user or holder."""
    stats = set(_RAISED_BY_EFFECT.get(_effect_of(part), ()))
    if isinstance(part, Gen3Item) and part.held_effect == "pinch_stat" and part.raises:
        stats.add(part.raises)
    for each in part.effects if isinstance(part, Gen3Move) else ():
        sure = each.chance in (None, 100)
        if each.target == "self" and each.stat and each.stages > 0 and (sure or by_chance):
            stats.add(each.stat)
    return stats
