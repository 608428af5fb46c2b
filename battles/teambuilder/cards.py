"""Teams and their Pokémon as the builder's pages show them."""

from collections.abc import Sequence
from typing import NamedTuple

from battles.teambuilder.formats import Judgement, format_of, judge
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species
from pokedex.worlds.gen3.teams.attacks import move_type
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import Draft, NamedTeam
from pokedex.worlds.gen3.teams.export import move_names, spread_text
from pokedex.worlds.gen3.teams.named_sets import UsualSet
from pokedex.worlds.gen3.teams.names import name_of
from trainers.models import BuiltTeam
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


class SetOffer(NamedTuple):
    """A named set, as its button shows it."""

    name: str
    member: Member
    item: str
    moves: list[str]

    @property
    def key(self) -> str:
        return f"{self.member.draft.species}/{self.name}"


def member_of(dex: Gen3Dex, draft: Draft) -> Member:
    return Member(draft, dex.species.get(draft.species), name_of(dex.species, draft.species))


def offer_of(dex: Gen3Dex, usual: UsualSet) -> SetOffer:
    draft = usual.draft
    moves = [name.replace("Hidden Power [", "HP ").rstrip("]") for name in move_names(dex, draft)]
    return SetOffer(usual.name, member_of(dex, draft), name_of(dex.items, draft.item or ""), moves)


def team_card(
    dex: Gen3Dex, team: BuiltTeam | NamedTeam, url: str, formats: Sequence[TeamRules]
) -> TeamCard:
    drafts = team.drafts
    judgement = judge(dex, drafts, format_of(dex, team, formats), formats)
    return TeamCard(team.name, url, [member_of(dex, each) for each in drafts], judgement)


def set_cards(dex: Gen3Dex, team: TeamCard) -> list[SetCard]:
    faults = team.judgement.own.faults
    return [
        _set_card(dex, member, [each.message for each in faults if each.slot == slot])
        for slot, member in enumerate(team.members)
    ]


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
