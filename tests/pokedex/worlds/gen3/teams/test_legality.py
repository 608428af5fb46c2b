import pytest

from pokebattle.engine import load_dex
from pokedex.worlds.gen3.teams.clauses import TEAM_CLAUSES, TeamRules
from pokedex.worlds.gen3.teams.legality import team_faults
from tests.support.teams import pasted


def faults(text, rules=None):
    drafts = pasted(text.replace("; ", "\n")).drafts
    return [fault.message for fault in team_faults(load_dex("gen3"), drafts, rules)]


@pytest.mark.parametrize(
    "text",
    [
        "Breloom; - Spore",
        "Azumarill; - Encore",
        "Deoxys-Attack; - Spikes; - Extreme Speed",
        "Shedinja; - Baton Pass",
        "Smeargle; - Spore; - Sacred Fire",
        "Charmander; Level: 5; - Flamethrower",
        "Blissey (F); EVs: 255 HP / 255 Def; - Wish",
    ],
)
def test_legal_sets(text):
    assert faults(text) == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Shroomish; - Mach Punch", "Shroomish can’t learn Mach Punch in Gen 3. Drop it."),
        ("Nincada; - Baton Pass", "Nincada can’t learn Baton Pass in Gen 3. Drop it."),
        ("Smeargle; - Struggle", "Smeargle can’t learn Struggle in Gen 3. Drop it."),
        (
            "Zapdos; Level: 30; - Drill Peck",
            "Zapdos can’t know Drill Peck before level 49. Raise its level, or drop the move.",
        ),
        ("Mew; - Surf; - Surf", "Mew has Surf twice."),
        ("Mew", "Mew needs a move."),
        ("Mew; - Surf; - Cut; - Fly; - Dig; - Dive", "Mew has 5 moves; the most is 4."),
        ("Mew; Ability: Guts; - Surf", "Mew can’t have Guts. It has Synchronize."),
        ("Mew (M); - Surf", "Mew can’t be male."),
        ("Tauros (F); - Surf", "Tauros can’t be female."),
        ("Mew; Level: 0; - Surf", "Mew’s level is 0; levels run from 1 to 100."),
        ("Mew; Level: 101; - Surf", "Mew’s level is 101; levels run from 1 to 100."),
        ("Mew; Happiness: 256; - Surf", "Mew’s happiness is 256; the most is 255."),
        ("Mew; EVs: 256 HP; - Surf", "Mew’s HP EV is 256; the most is 255."),
        ("Mew; IVs: 32 Spe; - Surf", "Mew’s Speed IV is 32; the most is 31."),
        ("Mew; EVs: 255 HP / 255 Atk / 1 Def; - Surf", "Mew has 511 EVs in all; the most is 510."),
        (f"{'a' * 19} (Mew); - Surf", "Mew’s nickname is longer than 18 characters."),
        ("Castform-Sunny; - Ember", "Castform-Sunny appears only in battle. Bring Castform."),
        ("Mew; - Surf; " * 7, "A team holds 6 Pokémon, not 7."),
        ("=== Empty ===", "The team has no Pokémon."),
    ],
)
def test_illegal_sets(text, fault):
    assert faults(text) == [fault]


def test_clauses_and_bans_hold_only_where_a_format_names_them():
    text = "Deoxys; - Double Team; Deoxys-Speed @ Soul Dew; - Rest; "
    text += "Dugtrio; Trait: Arena Trap; - Fissure"
    rules = TeamRules(clauses=tuple(TEAM_CLAUSES), bans=("deoxys", "souldew", "rest", "arenatrap"))
    assert faults(text, TeamRules()) == []
    assert faults(text, rules) == [
        "Deoxys is banned. Bring another Pokémon.",
        "Deoxys’s Double Team breaks Evasion Clause. Drop it.",
        "A second Deoxys-Speed breaks Species Clause. Bring another Pokémon.",
        "Deoxys-Speed’s Soul Dew is banned. Drop it.",
        "Deoxys-Speed’s Rest is banned. Drop it.",
        "Dugtrio’s Arena Trap is banned. Choose its other ability.",
        "Dugtrio’s Fissure breaks OHKO Clause. Drop it.",
    ]
