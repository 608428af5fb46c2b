from collections import Counter
from dataclasses import replace

from django.conf import settings

from pokebattle.engine import load_dex
from pokedex.worlds.gen3.teams.legality import only_in_battle, team_faults
from pokedex.worlds.gen3.teams.named_sets import by_tier_and_use, usual_sets
from pokedex.worlds.gen3.teams.rentals import read_rentals
from tests.support.teams import bundled_rules

FORMAT_OF_TIER = {"uber": "gen3ubers", "ou": "gen3ou", "uubl": "gen3ou"}


def test_every_species_has_its_sets_and_all_are_legal_in_its_format():
    dex = load_dex("gen3")
    for species in dex.species.values():
        if not only_in_battle(dex, species):
            rules = bundled_rules(FORMAT_OF_TIER.get(species.tier, "gen3uu"))
            least = 2 if species.tier in ("ou", "uu") else 1
            assert least <= len(usual_sets(dex, species.slug, rules)) == len(species.sets) <= 4


def test_a_set_that_an_edit_or_a_format_rules_out_is_left_out():
    dex = load_dex("gen3")
    assert usual_sets(dex, "dugtrio", bundled_rules("gen3uu")) == ()
    items = {slug: item for slug, item in dex.items.items() if slug != "choiceband"}
    names = [each.name for each in usual_sets(replace(dex, items=items), "salamence")]
    assert names == ["Dragon Dance", "Mixed"]


def test_species_sort_by_tier_and_then_by_use():
    ranked = sorted(load_dex("gen3").species.values(), key=by_tier_and_use)
    assert next(each.slug for each in ranked if each.tier == "ou") == "tyranitar"
    assert (ranked[0].slug, ranked[-1].tier) == ("groudon", "lc")


def test_practice_teams_are_legal_in_ou_and_no_lead_gives_one_away():
    dex = load_dex("gen3")
    teams = read_rentals(dex, settings.FIXTURES_DIR, "ou_practice.txt")
    assert len({frozenset(each.species for each in team.drafts) for team in teams}) >= 30
    assert all(len(team.drafts) == 6 for team in teams)
    assert [f for t in teams for f in team_faults(dex, t.drafts, bundled_rules("gen3ou"))] == []
    assert min(Counter(team.drafts[0].species for team in teams).values()) >= 5


def test_every_rental_is_legal_in_a_tier_and_every_tier_has_rentals():
    dex = load_dex("gen3")
    legal = [
        [
            slug
            for slug in ("gen3uu", "gen3ou", "gen3ubers")
            if not team_faults(dex, rental.drafts, bundled_rules(slug))
        ]
        for rental in read_rentals(dex, settings.FIXTURES_DIR)
    ]
    assert Counter(slugs[0] for slugs in legal) == {"gen3uu": 2, "gen3ou": 7, "gen3ubers": 2}
