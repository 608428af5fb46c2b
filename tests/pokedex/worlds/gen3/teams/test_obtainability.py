from dataclasses import replace as with_sections

import pytest
from msgspec.structs import replace

from pokebattle.engine import load_dex
from pokedex.dex.records import LearnedMove
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.legality import team_faults
from pokedex.worlds.gen3.teams.paste import read_paste
from tests.support.teams import bundled_rules

OBTAINABLE = TeamRules(clauses=("obtainable",))


def faults(text, rules=OBTAINABLE, dex=None):
    dex = dex or load_dex("gen3")
    (team,) = read_paste(dex, text.replace("; ", "\n"))
    return [fault.message for fault in team_faults(dex, team.drafts, rules)]


@pytest.mark.parametrize(
    "text",
    [
        "Magnemite; Level: 5; - Thunder Wave",
        "Wynaut; Level: 5; - Counter",
        "Mewtwo; Level: 70; - Recover",
        "Gengar; Level: 23; IVs: 19 HP / 14 Atk / 0 Def / 14 SpA / 17 SpD / 27 Spe; - Curse",
        "Volbeat; Level: 5; - Moonlight",
        "Shedinja; Level: 20; - Baton Pass; - Shadow Ball",
        "Smeargle; - Spore; - Sacred Fire; - Belly Drum; - Volt Tackle",
        "Skarmory; - Drill Peck; - Roar",
        "Azumarill; - Belly Drum; - Perish Song",
        "Blissey; - Wish; - Soft-Boiled",
        "Deoxys-Speed; Level: 30; - Night Shade",
    ],
)
def test_obtainable_sets_are_legal_with_the_clause_and_without(text):
    assert (faults(text), faults(text, TeamRules())) == ([], [])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Dragonite; Level: 54; - Fly", "To have evolved, Dragonite must be level 55 or more."),
        ("Tyranitar; Level: 40; - Dragon Dance", "To have evolved, Tyranitar must be level 55"),
        ("Zapdos; Level: 49; - Peck", "Zapdos must be level 50 or more."),
        ("Celebi; Shiny: Yes; - Recover", "Celebi must not be shiny."),
        ("Mudkip; Level: 4; - Curse", "from an egg, so it must be level 5 or more, or drop Curse."),
        ("Charmander; Level: 4; - Metal Claw", "from an egg, so it must be level 5 or more"),
        ("Skarmory; - Drill Peck; - Whirlwind", "No one father can pass Drill Peck and Whirlwind"),
        ("Blissey; - Wish; - Aromatherapy", "Wish (from an event Chansey of level 5) and Aroma"),
        ("Raichu; - Surf; - Encore", "Encore (from an egg of Pichu) together. Drop one."),
        ("Shedinja; - Agility; - Baton Pass", "keeps only one move"),
        (
            "Blissey; Ability: Serene Grace; Level: 4; - Wish",
            "must be level 5 or more, or drop Wish",
        ),
        ("Blissey; Level: 4; - Aromatherapy; - Heal Bell", "must be level 5 or more"),
        ("Gengar; Level: 23; - Curse", "must be level 25 or more"),
        (
            "Gengar (M); Level: 23; IVs: 19 HP / 14 Atk / 0 Def / 14 SpA / 17 SpD / 27 Spe"
            "; - Curse",
            "To have evolved",
        ),
        ("Pikachu; Shiny: Yes; - Fly", "must not be shiny, or drop Fly."),
    ],
)
def test_what_no_game_could_give_is_refused_only_under_the_clause(text, fault):
    assert fault in " ".join(faults(text))
    assert faults(text, TeamRules()) == []


def test_a_hosts_species_and_moves_are_obtainable():
    dex = load_dex("gen3")
    extra = (LearnedMove("spore", "egg"), LearnedMove("wish", "egg"), LearnedMove("fly", "event"))
    added = replace(
        dex.species["ditto"], slug="blob", name="Blob", number=900, tier=None, learnset=extra
    )
    mew = replace(dex.species["mew"], learnset=(LearnedMove("spore", "event"),))
    edited = with_sections(dex, species={**dex.species, "blob": added, "mew": mew})
    assert faults("Blob; - Spore; - Wish; - Fly", bundled_rules("gen3uu"), edited) == []
    assert faults("Mew; - Spore", dex=edited) == []


@pytest.mark.parametrize(
    ("slug", "text", "fault"),
    [
        ("gen3ou", "Latios; - Psychic", "Latios is in the Uber tier, which is banned."),
        ("gen3ou", "Cacturne; - Spikes", "Sand Veil is banned. Bring another Pokémon."),
        ("gen3uu", "Raikou; - Spark", "Raikou is in the OU tier"),
        ("gen3uu", "Venusaur; - Growth", "Venusaur is in the UUBL tier"),
        ("gen3ou", "Smeargle; - Ingrain", "Smeargle may not have Ingrain in this format."),
        ("gen3ou", "Umbreon; - Baton Pass; - Mean Look", "not have Baton Pass and Mean Look"),
        ("gen3ubers", "Wobbuffet @ Leftovers; - Counter", "may not have Leftovers"),
        ("gen3ou", "Zapdos @ Bright Powder; - Peck", "breaks Evasion Items Clause"),
        ("gen3ou", "Zapdos; - Agility; - Baton Pass", "break Speed Pass Clause"),
        ("gen3ou", "Celebi @ Starf Berry; - Baton Pass", "break Speed Pass Clause"),
        ("gen3ou", "Celebi; - Ancient Power; - Baton Pass", "break Speed Pass Clause"),
        ("gen3ou", "Celebi; - Calm Mind; - Swords Dance; - Baton Pass", "One Boost Passer"),
        (
            "gen3ou",
            "Celebi; - Calm Mind; - Baton Pass; Vaporeon; - Acid Armor; - Baton Pass",
            "Baton Pass on both Celebi and Vaporeon breaks One Boost Passer Clause.",
        ),
        ("gen3ou", "Dugtrio; Ability: Arena Trap; - Mud-Slap", "break Accuracy Trap Clause"),
        ("gen3ou", "Mew (Ditto); - Transform", "another species’ name"),
        ("gen3ou", "Al (Ditto); - Transform; Al (Abra); - Toxic", "a team-mate’s too"),
        ("gen3doublesou", "Wobbuffet; - Counter", "needs two Pokémon"),
    ],
)
def test_each_rule_of_a_tier_refuses_by_itself(slug, text, fault):
    (found,) = faults(text, bundled_rules(slug))
    assert fault in found


def test_passers_that_keep_the_rules_are_legal_in_ou():
    text = "Celebi; - Calm Mind; - Baton Pass; Jolteon (Jolteon); - Baton Pass; - Sand Attack"
    assert faults(text, bundled_rules("gen3ou")) == []
