"""Every change to an account's built teams."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec
from django.db import transaction
from msgspec.structs import replace

from common.errors import RefusedError
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.drafts import TEAM_SIZE, Draft, NamedTeam, genders_of
from pokedex.worlds.gen3.teams.names import LONGEST_NAME, tidy
from pokedex.worlds.gen3.teams.paste import MAX_TEAMS
from trainers.models import Account, BuiltTeam


class TeamChangedError(RefusedError):
    """The team is no longer what the page showed."""


def mark_of(content: object) -> str:
    """Stands for what a page showed, so that a stale page cannot change something else."""
    return hashlib.sha256(msgspec.json.encode(content)).hexdigest()[:12]


@transaction.atomic
def add_teams(account: Account, teams: Sequence[NamedTeam]) -> list[BuiltTeam]:
    Account.objects.select_for_update().get(pk=account.pk)
    kept = account.teams.count()
    if kept + len(teams) > MAX_TEAMS:
        raise RefusedError(
            f"An account keeps at most {MAX_TEAMS} teams, and you have {kept}. Delete some first."
        )
    added = []
    for number, new in enumerate(teams, kept + 1):
        name = _tidy_name(new.name) or f"Team {number}"
        team = BuiltTeam(account=account, name=name, format=new.format)
        team.drafts = list(new.drafts)
        team.save()
        added.append(team)
    return added


def rename(team: BuiltTeam, name: str) -> None:
    if not _tidy_name(name):
        raise RefusedError("A team needs a name.")
    with _changing(team):
        team.name = _tidy_name(name)


def set_format(team: BuiltTeam, slug: str) -> None:
    with _changing(team):
        team.format = slug


def rewrite(team: BuiltTeam, new: Sequence[Draft], *, name: str, mark: str) -> None:
    """`mark` is that of the name and the drafts together."""
    with _changing(team) as drafts:
        _check_mark((team.name, drafts), mark)
        drafts[:] = new
        team.name = _tidy_name(name) or team.name


def add_pokemon(dex: Gen3Dex, team: BuiltTeam, draft: Draft, *, mark: str) -> int:
    """Returns its slot."""
    with _changing(team) as drafts:
        _check_mark(drafts, mark)
        if len(drafts) >= TEAM_SIZE:
            raise RefusedError(f"A team holds {TEAM_SIZE} Pokémon.")
        drafts.append(_as_species(dex, draft, draft.species))
    return len(drafts) - 1


def change_species(dex: Gen3Dex, team: BuiltTeam, slot: int, species: str, *, mark: str) -> None:
    with _changing(team) as drafts:
        _check_slot(drafts, slot, mark)
        drafts[slot] = _as_species(dex, drafts[slot], species)


def put_pokemon(team: BuiltTeam, slot: int, draft: Draft, *, mark: str) -> None:
    with _changing(team) as drafts:
        if drafts[slot : slot + 1] != [draft]:  # A second click on Save is no conflict.
            _check_slot(drafts, slot, mark)
            drafts[slot] = draft


def move_pokemon(team: BuiltTeam, slot: int, position: int, *, mark: str) -> None:
    with _changing(team) as drafts:
        _check_slot(drafts, slot, mark)
        drafts.insert(position, drafts.pop(slot))


def remove_pokemon(team: BuiltTeam, slot: int, *, mark: str) -> None:
    with _changing(team) as drafts:
        _check_slot(drafts, slot, mark)
        del drafts[slot]


@contextmanager
def _changing(team: BuiltTeam) -> Iterator[list[Draft]]:
    with transaction.atomic():
        latest = BuiltTeam.objects.select_for_update().filter(pk=team.pk).first()
        if latest is None:
            raise RefusedError("That team has been deleted.")
        team.name, team.format, team.pokemon = latest.name, latest.format, latest.pokemon
        drafts = team.drafts
        yield drafts
        team.drafts = drafts
        team.save()


def _check_slot(drafts: list[Draft], slot: int, mark: str) -> None:
    _check_mark(drafts[slot] if slot < len(drafts) else [], mark)
    if slot >= len(drafts):
        raise RefusedError("The team has no such Pokémon.")


def _check_mark(content: object, mark: str) -> None:
    if mark_of(content) != mark:
        raise TeamChangedError("The team changed after that page was opened, so nothing was saved.")


def _as_species(dex: Gen3Dex, draft: Draft, slug: str) -> Draft:
    """Keeps all of the set that the new species allows, and its moves."""
    if (species := dex.species.get(slug)) is None:
        raise RefusedError("The pokédex has no such Pokémon.")
    first_ability = next(iter(species.abilities), None)
    return replace(
        draft,
        species=slug,
        cosmetic_form=draft.cosmetic_form if slug == draft.species else "",
        ability=draft.ability if draft.ability in species.abilities else first_ability,
        gender=draft.gender if draft.gender in genders_of(species) else None,
    )


def _tidy_name(name: str) -> str:
    return tidy(name)[:LONGEST_NAME].strip()
