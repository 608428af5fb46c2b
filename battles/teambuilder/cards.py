"""Teams and their Pokémon as the builder's pages show them."""

from collections.abc import Sequence
from typing import NamedTuple

from battles.teambuilder.formats import Judgement, judge
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.export import move_names, spread_text
from pokedex.worlds.gen3.teams.names import name_of
from pokedex.worlds.gen3.typed_ivs import HIDDEN_POWER
from trainers.teams.services import mark_of


class Member(NamedTuple):
    draft: Draft
    species: Gen3Species | None
    name: str


class TeamCard(NamedTuple):
    name: str
    url: str
    members: list[Member]
    judgement: Judgement


class SetCard(NamedTuple):
    member: Member
    details: list[str]
    evs: str
    moves: list[tuple[str, str]]
    """Each with its type."""
    faults: list[str]
    mark: str


def member_of(dex: Gen3Dex, draft: Draft) -> Member:
    return Member(draft, dex.species.get(draft.species), name_of(dex.species, draft.species))


def team_card(
    dex: Gen3Dex, name: str, url: str, drafts: Sequence[Draft], formats: Sequence[TeamRules]
) -> TeamCard:
    return TeamCard(
        name, url, [member_of(dex, each) for each in drafts], judge(dex, drafts, formats)
    )


def set_cards(dex: Gen3Dex, team: TeamCard) -> list[SetCard]:
    return [
        _set_card(
            dex, member, [each.message for each in team.judgement.faults if each.slot == slot]
        )
        for slot, member in enumerate(team.members)
    ]


def move_type(dex: Gen3Dex, draft: Draft, slug: str) -> str:
    if slug == HIDDEN_POWER:
        return draft.power_type
    return (dex.moves[slug].type or "") if slug in dex.moves else ""


def _set_card(dex: Gen3Dex, member: Member, faults: list[str]) -> SetCard:
    draft = member.draft
    details = [
        name_of(dex.items, draft.item or "No item"),
        name_of(dex.abilities, draft.ability or "No ability"),
        name_of(dex.natures, draft.nature),
    ]
    types = [move_type(dex, draft, slug) for slug in draft.moves]
    moves = list(zip(move_names(dex, draft), types, strict=True))
    return SetCard(member, details, spread_text(draft.evs, 0), moves, faults, mark_of(draft))
