from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from battles.engine.contract import Entrant, Setup
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from battles.lobby.formats.rulebook import clauses_of, in_words, rulebook_of
from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from battles.lobby.teams import picks
from battles.lobby.teams.picks import computer_team, picks_for, team_for
from common.errors import RefusedError
from pokedex.snapshots import current_dex
from pokedex.worlds.classic import raising as classic
from pokedex.worlds.elemental import raising as elemental
from pokedex.worlds.gen3.teams.legality import team_faults
from pokedex.worlds.supemon import raising as supemon
from tests.support.players import make_trainer
from tests.support.teams import RENTAL, build_team

pytestmark = pytest.mark.django_db
UBER = "Mewtwo\n- Psychic"


def rules_of(slug, **changes):
    return replace(Format.objects.get(slug=slug).rules, **changes)


def species_of(team):
    return [form["species"] for form in team]


@pytest.fixture
def dex():
    return current_dex("gen3")


@pytest.mark.parametrize(
    "slug", ["raised", "random", "gen3ou", "gen3ubers", "open", "classic", "elemental", "supemon"]
)
def test_every_bundled_format_starts_a_battle_against_a_varied_team(slug):
    played = Format.objects.get(slug=slug)
    trainer, dex = make_trainer(world=played.world), current_dex(played.world)
    pick = next((each.key for each in picks_for(played.rules, trainer)), "")
    own = team_for(dex, played.rules, trainer, pick, random=Random(99))
    counterparts = [computer_team(dex, played.rules, own, random=Random(seed)) for seed in range(8)]
    assert counterparts[3] == computer_team(dex, played.rules, own, random=Random(3))
    assert len({tuple(species_of(team)) for team in counterparts}) > 1
    for team in counterparts:
        assert len(team) == len(own)
        assert species_of(team) != species_of(own)
        assert not any("owned" in form for form in team)
        if played.team_source == "deck":
            assert [form["level"] for form in team] == [form["level"] for form in own]
    assert not start_practice(trainer, played, level="random", team=pick).finished


def test_a_starter_set_to_level_50_meets_its_like(dex):
    rules = rules_of("raised")
    own = team_for(dex, rules, make_trainer("Red", "charmander"))
    for seed in range(10):
        (counterpart,) = computer_team(dex, rules, own, random=Random(seed))
        assert abs(sum(dex.species[counterpart["species"]].stats.values()) - 309) <= 40
        assert 0 < max(dex.moves[slug].power for slug in counterpart["moves"]) <= 65


def test_a_format_lists_the_rentals_that_it_allows():
    labels = [each.label for each in picks_for(rules_of("standard"), None)]
    assert labels[9:] == [
        f"Rental: {name}" for name in ("Quake and Wing", "Two Umbrellas", "Look This Way")
    ]
    assert len(picks_for(rules_of("gen3uu"), None)) == 2
    assert picks_for(rules_of("random"), None) == []


def test_legal_teams_are_offered_latest_first_and_none_is_picked_for_a_trainer(dex):
    red, standard = make_trainer(), rules_of("standard")
    assert species_of(team_for(dex, standard, None))[0] == "skarmory"
    build_team(red.account, "Ditto\n- Transform", "Old")
    build_team(red.account)
    build_team(red.account, UBER, "Uber")
    with pytest.raises(RefusedError, match="Pick a team for Standard"):
        team_for(dex, standard, red)
    team = team_for(dex, standard, red, picks_for(standard, red)[0].key)
    assert species_of(team) == ["lanturn", "farfetchd"]
    assert team[1]["gender"] in {"M", "F"}
    assert "owned" not in team[0]
    assert [pick.label for pick in picks_for(standard, red)][:3] == [
        "Mine",
        "Old",
        "Rental: Sand and Spikes",
    ]
    assert picks_for(rules_of("open"), red)[0].label == "Uber"


def test_a_team_that_is_illegal_or_anothers_is_refused(dex):
    red, blue = make_trainer(), make_trainer("Blue")
    pick = f"team:{build_team(red.account, UBER).pk}"
    with pytest.raises(RefusedError, match="Mewtwo is banned"):
        team_for(dex, rules_of("standard"), red, pick)
    for trainer, wanted in ((blue, pick), (None, pick), (red, "team:x"), (red, "rental:none")):
        with pytest.raises(RefusedError, match="not yours"):
            team_for(dex, rules_of("open"), trainer, wanted)


@pytest.mark.parametrize("slug", ["random", "standard"])
def test_a_guest_gets_a_team_of_the_formats_size_and_level(dex, slug):
    team = team_for(dex, rules_of(slug, team_size=3, level=50), None)
    assert [form["level"] for form in team] == [50, 50, 50]


def test_only_the_deck_needs_a_trainer_who_was_not_imported(dex):
    red = make_trainer()
    red.imported = True
    assert len(team_for(dex, rules_of("random"), red, rated=True)) == 6
    with pytest.raises(RefusedError, match="foreign save"):
        team_for(dex, rules_of("raised"), red, rated=True)
    with pytest.raises(RefusedError, match="own deck"):
        team_for(dex, rules_of("raised"), None)


def test_bans_reach_the_deck(dex):
    with pytest.raises(RefusedError, match="Squirtle is banned"):
        team_for(dex, rules_of("raised", bans=("squirtle",)), make_trainer("Red", "squirtle"))


@pytest.mark.parametrize(
    ("world", "raising", "size"),
    [("classic", classic, 1), ("elemental", elemental, 3), ("supemon", supemon, 12)],
)
def test_a_small_worlds_counterparts_are_other_species_at_the_same_levels(world, raising, size):
    dex = current_dex(world)
    species, banned, *_ = dex.species.values()
    own = [msgspec.to_builtins(raising.new_pokemon(species, Random(1), level=7))] * size
    rules, met = rules_of(world, bans=(banned.slug,)), set()
    for seed in range(10):
        team = computer_team(dex, rules, [form | {"owned": 1} for form in own], random=Random(seed))
        assert [form["level"] for form in team] == [7] * size
        RULESETS[world].start(dex, Setup((Entrant(own), Entrant(team))), SeededLuck(seed))
        met |= set(species_of(team))
    assert len(met) > 2
    assert met.isdisjoint({species.slug, banned.slug})


def test_the_computer_gets_a_generated_team_when_every_rental_is_banned(dex):
    rules = rules_of("standard", bans=("leftovers",))
    with pytest.raises(RefusedError, match="No team or rental is legal"):
        team_for(dex, rules, None)
    team = computer_team(dex, rules, [], random=Random(1))
    assert len(team) == 6
    assert all(form["item"] != "leftovers" for form in team)


def test_rules_in_words():
    words = in_words(rules_of("standard", bans=("hooh", "souldew", "deleted")))
    clauses = [line.partition(" Clause:")[0] for line in words if " Clause:" in line]
    assert clauses == ["Sleep", "Freeze", "Species", "OHKO", "Evasion"]
    assert "Banned: Ho-Oh, Soul Dew." in words
    assert words[-1] == "When timed, your clock starts at 2:30 and gains 10 s a turn, up to 4:00."


def test_a_banned_tier_names_its_members():
    book = rulebook_of(rules_of("gen3uu"))
    assert book.summary.endswith("Any Pokémon but the Uber, OU and UUBL tiers.")
    members = {group.title: {each.name for each in group.species} for group in book.banned_species}
    assert "Mewtwo" in members["Uber tier"] - members["OU tier"]
    assert "Tyranitar" in members["OU tier"]
    assert book.banned_parts == ["Arena Trap", "Baton Pass", "Swagger"]
    assert book.banned_together == ["Smeargle + Ingrain"]


@pytest.mark.parametrize("world", ["gen3", "supemon"])
def test_every_clause_has_its_words(world):
    clauses = clauses_of(world)
    words = in_words(rules_of("raised", world=world, clauses=tuple(clauses)))
    assert set(clauses.values()) <= set(words)


def test_a_team_is_judged_again_only_when_it_or_the_format_changes(monkeypatch):
    red, rules, judged = make_trainer(), rules_of("gen3ou"), []
    team = build_team(red.account, "Snorlax\n- Body Slam")
    assert picks_for(rules, red)[0].label == "Mine"
    monkeypatch.setattr(
        picks, "team_faults", lambda *case: judged.append(case) or team_faults(*case)
    )
    picks_for(rules, red)
    assert judged == []
    team.drafts = [replace(team.drafts[0], moves=("swagger",))]
    team.save()
    assert picks_for(rules, red)[0].label != "Mine"
    assert len(judged) == 1
    assert picks_for(replace(rules, bans=()), red)[0].label == "Mine"


@pytest.mark.parametrize(("brought", "met"), [(1, 1), (3, 3), (0, 6)])
def test_a_short_built_team_meets_one_of_its_size(brought, met):
    rules, dex = Format.objects.get(slug="standard").rules, current_dex("gen3")
    own = team_for(dex, rules, make_trainer(), RENTAL, random=Random(1))[:brought]
    assert len(computer_team(dex, rules, own, random=Random(2))) == met
