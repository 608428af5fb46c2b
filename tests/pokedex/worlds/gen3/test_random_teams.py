import dataclasses
from collections import Counter
from functools import cache
from random import Random

import msgspec
from django.conf import settings

from pokebattle.engine import load_dex
from pokedex.worlds.gen3.generation.random_teams import possible_sets, random_team, read_random_sets
from pokedex.worlds.gen3.hidden_power import hidden_power_of
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.legality import team_faults

SETS = read_random_sets(settings.FIXTURES_DIR)


@cache
def teams():
    return [random_team(load_dex("gen3"), SETS, Random(seed)) for seed in range(150)]


def faults(dex, team):
    """At level 100, since a level that is set for balance may be below a move's."""
    drafts = msgspec.convert(team, list[Draft], from_attributes=True)
    return team_faults(dex, [msgspec.structs.replace(draft, level=100) for draft in drafts])


def attack_types(pokemon):
    attacks = [load_dex("gen3").moves[slug] for slug in pokemon.moves]
    return {
        hidden_power_of(pokemon.ivs).type if move.slug == "hiddenpower" else move.type
        for move in attacks
        if move.category != "status"
    }


def test_a_seed_repeats_and_seeds_differ():
    assert random_team(load_dex("gen3"), SETS, Random(7)) == teams()[7]
    assert len({pokemon.species for team in teams() for pokemon in team}) > 200


def test_teams_are_legal_and_not_stacked():
    dex, levels = load_dex("gen3"), {entry.species: entry.level for entry in SETS}
    for team in teams():
        species = [dex.species[pokemon.species] for pokemon in team]
        assert faults(dex, team) == []
        assert len({each.number for each in species}) == 6
        assert all(pokemon.level == levels[pokemon.species] for pokemon in team)
        assert max(Counter(kind for each in species for kind in each.types).values()) <= 2
        for attack in dex.types:
            assert sum(dex.effectiveness(attack, each.types) > 1 for each in species) <= 3


def test_transform_is_dealt_in_singles_alone():
    def transformers(entries):
        return {
            entry.species
            for entry in entries
            for _, _, pokemon in possible_sets(load_dex("gen3"), entry)
            if "transform" in pokemon.moves
        }

    assert "ditto" in transformers(SETS)
    doubles = read_random_sets(settings.FIXTURES_DIR, doubles=True)
    assert transformers(doubles) == set()
    assert {each.species for each in SETS} - {each.species for each in doubles} == {"ditto"}


def test_sets_are_coherent():
    dex, everyone = load_dex("gen3"), [pokemon for team in teams() for pokemon in team]
    for pokemon in everyone:
        moves = set(pokemon.moves)
        assert "sleeptalk" not in moves or "rest" in moves
        assert "solarbeam" not in moves or "sunnyday" in moves
        assert pokemon.item != "choiceband" or moves.isdisjoint({"swordsdance", "protect", "rest"})
        assert pokemon.species != "marowak" or pokemon.item == "thickclub"
    # A few roles, such as Blissey’s, have no attack of the species’ own type to offer.
    with_own_type = [
        one for one in everyone if attack_types(one) & set(dex.species[one.species].types)
    ]
    assert len(with_own_type) > 0.9 * len(everyone)


def test_bans_are_kept():
    banned = {"leftovers", "toxic", "levitate", *(entry.species for entry in SETS[:100])}
    for seed in range(20):
        team = random_team(load_dex("gen3"), SETS, Random(seed), 3, banned)
        used = {slug for one in team for slug in (one.species, one.item, one.ability, *one.moves)}
        assert len(team) == 3
        assert used.isdisjoint(banned)


def test_a_gutted_pokedex_still_gives_a_legal_team():
    dex, kept = (
        load_dex("gen3"),
        ["pikachu", "caterpie", "weedle", "pidgey", "starmie", "onix", "abra"],
    )
    moves = {slug: move for slug, move in dex.moves.items() if slug not in {"surf", "thunderbolt"}}
    species = {
        slug: msgspec.structs.replace(
            dex.species[slug],
            evolutions=(),
            abilities=("stench",),
            learnset=tuple(each for each in dex.species[slug].learnset if each.move in moves),
        )
        for slug in kept
    }
    gutted = dataclasses.replace(dex, species=species, moves=moves, items={})
    for seed in range(10):
        team = random_team(gutted, SETS, Random(seed))
        assert (len(team), faults(gutted, team)) == (6, [])
