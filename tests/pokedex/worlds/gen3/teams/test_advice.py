import pytest

from pokebattle.engine import load_dex
from pokedex.worlds.gen3.teams import needs
from pokedex.worlds.gen3.teams.export import spread_text
from pokedex.worlds.gen3.teams.metagame import ranked_species
from pokedex.worlds.gen3.teams.speed_tiers import evs_to_outrun, own_boost, speed_tiers
from pokedex.worlds.gen3.teams.training import leaning, suggest_spread
from pokedex.worlds.gen3.teams.weaknesses import matchups, uncovered
from tests.support.teams import bundled_rules, pasted

OU = bundled_rules("gen3ou")


@pytest.fixture
def dex():
    return load_dex("gen3")


def one(text):
    return pasted(text).drafts[0]


@pytest.mark.parametrize(
    ("slug", "first", "last"),
    [("gen3ou", "ou", "uber"), ("gen3uu", "uu", "uubl"), ("gen3ubers", "uber", "lc")],
)
def test_a_format_lists_its_own_tier_first_and_what_it_bans_last(dex, slug, first, last):
    ranked = ranked_species(dex, bundled_rules(slug))
    assert (ranked[0].tier, ranked[-1].tier) == (first, last)


def test_weaknesses_go_by_types_and_abilities(dex):
    team = pasted("Weezing\nMuk\nMachamp\nNo such thing").drafts
    chart = {each.type.slug: (each.taken, each.is_gap) for each in matchups(dex, team)}
    assert chart["ground"] == ([0, 2, 1, 1], False)
    assert chart["psychic"] == ([2, 2, 2, 1], True)


def test_coverage_counts_only_attacks_that_go_by_type(dex):
    team = pasted(
        "Blissey\n- Seismic Toss\n- Thunder Wave\n- Hidden Power Grass\n\nDonphan\n- Earthquake"
    ).drafts
    hitters = {each.type.slug: each.hitters for each in matchups(dex, team)}
    assert [hitters[kind] for kind in ("rock", "water", "normal", "flying")] == [2, 1, 0, 0]
    safe = {species.slug for species in uncovered(dex, team, OU)}
    assert safe & {"gengar", "skarmory", "swampert", "metagross"} == {"gengar", "skarmory"}


def test_what_a_team_lacks_and_who_could_do_it(dex):
    team = pasted("Skarmory\n- Spikes\n- Roar\n- Rest\n\nStarmie\n- Surf\n- Psychic").drafts
    lacks = {need.key: need for need in needs.lacking(dex, team)}
    assert list(lacks) == ["spinner", "cleric", "spinblocker", "physical", "resists-electric"]
    spinners = needs.fillers(dex, team, OU, lacks["spinner"])
    assert [each.draft.species for each in spinners] == ["claydol", "forretress", "cloyster"]
    assert all("rapidspin" in each.draft.moves for each in spinners)
    assert needs.fillers(dex, team, OU, lacks["spinblocker"])[0].draft.species == "gengar"
    assert needs.learners(dex, team, OU, lacks["spinner"]) == {1: dex.moves["rapidspin"]}


@pytest.mark.parametrize(
    ("text", "evs", "nature"),
    [
        ("Tyranitar\n- Dragon Dance | Rock Slide", "4 HP / 252 Atk / 252 Spe", "adamant"),
        ("Aerodactyl @ Choice Band\n- Rock Slide", "4 HP / 252 Atk / 252 Spe", "jolly"),
        ("Starmie\n- Surf | Ice Beam | Psychic | Rapid Spin", "4 HP / 252 SpA / 252 Spe", "timid"),
        ("Swampert\n- Surf | Ice Beam | Earthquake", "252 HP / 4 Atk / 252 SpA", "quiet"),
        ("Blissey\n- Seismic Toss | Soft-Boiled", "252 HP / 252 Def / 4 SpD", "bold"),
        ("Skarmory\n- Spikes | Drill Peck | Roar", "252 HP / 4 Def / 252 SpD", "careful"),
        ("Snorlax\n- Curse | Rest | Body Slam", "252 HP / 4 Def / 252 SpD", "careful"),
        ("Jumpluff\n- Sleep Powder | Encore", "252 HP / 4 SpD / 252 Spe", "timid"),
    ],
)
def test_a_spread_is_suggested_from_moves_and_stats(dex, text, evs, nature):
    suggestion = suggest_spread(dex, one(text))
    assert (spread_text(suggestion.evs, 0), suggestion.nature.slug) == (evs, nature)


@pytest.mark.parametrize(
    ("before", "stat", "up", "after"),
    [
        ("Hardy", "spe", True, "timid"),
        ("Hardy", "atk", False, "modest"),
        ("Timid", "spa", True, "modest"),
        ("Timid", "def", False, "hasty"),
        ("Timid", "spe", False, "quiet"),
        ("Timid", "spe", True, "bashful"),
    ],
)
def test_a_nature_button_keeps_or_chooses_the_other_half(dex, before, stat, up, after):
    assert leaning(dex, one(f"Starmie\n{before} Nature\n- Surf"), stat, up=up) == after


def test_speed_tiers_hold_the_usual_sets_with_their_boosts(dex):
    tiers = {
        speed: {(each.species, each.stages) for each in runners}
        for speed, runners in speed_tiers(dex, OU)
    }
    assert ("Aerodactyl", 0) in tiers[394]
    assert any(("Tyranitar", 1) in runners for runners in tiers.values())
    assert not any(("Mewtwo", 0) in runners for runners in tiers.values())
    assert own_boost(dex, one("Heracross @ Salac Berry\n- Endure")) == 1
    assert own_boost(dex, one("Kingdra\n- Rain Dance")) == 2
    tyranitar = one("Tyranitar\nJolly Nature\n- Dragon Dance")
    assert evs_to_outrun(dex, tyranitar, 361, stages=1) == 248
    assert evs_to_outrun(dex, tyranitar, 394, stages=1) is None
