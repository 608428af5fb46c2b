from random import Random

import msgspec
import pytest
from django.conf import settings
from msgspec.structs import replace

from pokebattle.engine import load_dex
from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.generation.random_teams import random_team, read_random_sets
from pokedex.worlds.gen3.hidden_power import HIDDEN_POWER_TYPES, hidden_power_of
from pokedex.worlds.gen3.teams.drafts import Draft, NamedTeam, battle_set
from pokedex.worlds.gen3.teams.entries import PasteError
from pokedex.worlds.gen3.teams.export import export_team, export_teams
from pokedex.worlds.gen3.teams.paste import read_paste
from tests.support.teams import TEAM, pasted

PACKED = (
    "Sam's Pal|lanturn|leftovers|0|surf,hiddenpowergrass,thunderwave|Modest|40,,,252,100,116|F"
    "|,2,,30,,|S|88|70]Farfetch'd||stick|1|swordsdance,doubleedge|Jolly|,252,,,,252|||||"
)


def faults(text):
    return [str(fault) for fault in pasted(text).faults(load_dex("gen3"))]


def test_every_field_is_read_and_the_rest_have_defaults():
    assert faults(TEAM) == []
    assert pasted(TEAM + "\nDitto\n- Transform").drafts[::2] == [
        Draft(
            species="lanturn",
            nickname="Sam's Pal",
            level=88,
            gender="F",
            nature="modest",
            ability="voltabsorb",
            item="leftovers",
            happiness=70,
            shiny=True,
            moves=("surf", "hiddenpower", "thunderwave"),
            ivs=Stats(31, 2, 31, 30, 31, 31),
            evs=Stats(40, 0, 0, 252, 100, 116),
        ),
        Draft(species="ditto", ability="limber", moves=("transform",)),
    ]


@pytest.mark.parametrize(
    "text",
    [
        TEAM.replace("\n", "\r\n"),
        TEAM.replace("\n", "\r"),
        TEAM.replace("\n", "  \n\n"),
        TEAM.replace("\n\n", "\n"),
        "\ufeff" + TEAM.replace(" ", "\u00a0").replace("'", "’"),
        TEAM.upper().replace("SAM'S PAL", "Sam's Pal"),
        TEAM.lower().replace("sam's pal", "Sam's Pal"),
        TEAM.title().replace("Sam'S Pal", "Sam's Pal"),
        TEAM.replace("- ", "\t– ").replace("[Grass]", "Grass"),
        TEAM.replace("- ", "").replace("Hidden Power [Grass]", "HP Grass"),
        f"```\n{TEAM}```",
        TEAM.replace("Ability", "Trait")
        .replace("SpA", "SAtk")
        .replace("SpD", "SDef")
        .replace(" Spe", " Spd")
        .replace("Jolly Nature", "Jolly Nature (+Spd, -SAtk)"),
        PACKED,
        f"gen3ou]Saved|{PACKED}",
    ],
)
def test_a_team_reads_the_same_however_it_was_written(text):
    team = pasted(text)
    assert (team.drafts, team.unread, team.warnings) == (pasted(TEAM).drafts, [], [])


def test_old_spellings():
    (draft,) = pasted("Deoxys-A @ BrightPowder\n- Faint Attack\n- Hi Jump Kick\n- ViceGrip").drafts
    assert (draft.species, draft.item) == ("deoxysattack", "brightpowder")
    assert draft.moves == ("feintattack", "highjumpkick", "visegrip")


@pytest.mark.parametrize(("written", "stat"), [("Spd", "spe"), ("spd", "spd")])
def test_spd_without_a_clue_is_read_with_a_warning(written, stat):
    team = pasted(f"Ditto\nEVs: 252 {written}\n- Transform")
    assert getattr(team.drafts[0].evs, stat) == 252
    assert [warning.line for warning in team.warnings] == [2]


@pytest.mark.parametrize("kind", HIDDEN_POWER_TYPES)
def test_hidden_power_picks_its_ivs(kind):
    (draft,) = pasted(f"Unown\n- Hidden Power [{kind}]").drafts
    assert hidden_power_of(draft.ivs) == (kind, 70)


def test_partial_ivs_are_completed_or_the_conflict_is_reported():
    assert pasted("Unown\nIVs: 2 Atk\n- HP Ice").drafts[0].ivs == Stats(31, 2, 30, 31, 31, 31)
    conflict = "Unown\nIVs: 30 SpD\n- Hidden Power [Ice]"
    assert faults(conflict) == [
        "Line 2: Unown’s IVs give Hidden Power Steel, not Ice. These fit: 30 Atk / 30 Def."
    ]
    assert (
        pasted(export_team(load_dex("gen3"), pasted(conflict).drafts)).drafts[0].unmet_power
        == "ice"
    )


def test_frustration_is_at_full_power_unless_happiness_is_given():
    assert pasted("Tauros\n- Frustration").drafts[0].happiness == 0
    happy = pasted("Tauros\nHappiness: 255\n- Frustration").drafts
    assert pasted(export_team(load_dex("gen3"), happy)).drafts[0].happiness == 255


def test_a_later_generations_line_is_skipped_with_a_warning():
    team = pasted("Ditto\nTera Type: Ghost\n- Transform")
    assert team.faults(load_dex("gen3")) == []
    assert list(map(str, team.warnings)) == [
        "Line 2: Gen 3 has no Tera Type: the line was skipped."
    ]


def test_faults_come_all_at_once_by_line_with_suggestions():
    text = (
        "Pikachoo @ Lefovers\nAbilty: Static\nEVs: 252 Foo / 4 HP / 8 HP\nLevel: high\n"
        "Timmid Nature\n- Thunderbolt\n- Thunderblot\n\nDitto\nLevel: 5\nLevel: 6\n- Roost"
    )
    assert faults(text) == [
        "Line 1: Gen 3 has no Pokémon “Pikachoo”. Did you mean Pikachu?",
        "Line 1: Gen 3 has no item “Lefovers”. Did you mean Leftovers?",
        "Line 2: A set has no “Abilty”. Did you mean Ability?",
        "Line 3: “252 Foo” is not a number and a stat, such as 252 SpA.",
        "Line 3: HP is given twice.",
        "Line 4: “high” is not a whole number that fits here.",
        "Line 5: Gen 3 has no nature “Timmid”. Did you mean Timid?",
        "Line 7: Gen 3 has no move “Thunderblot”. Did you mean Thunderbolt?",
        "Line 11: This contradicts line 10.",
        "Line 12: Gen 3 has no move “Roost”.",
    ]


def test_headers_and_packed_lines_start_teams():
    text = f"=== [gen3ou] One ===\n{TEAM}\n=== Two ===\n{PACKED}\ngen3]Three|{PACKED}\n=== Four ==="
    teams = read_paste(load_dex("gen3"), text)
    sizes = [(team.name, len(team.drafts)) for team in teams]
    assert sizes == [("One", 2), ("Two", 2), ("Three", 2), ("Four", 0)]


@pytest.mark.parametrize(
    "nickname",
    ["a@b", "- Surf", "Re: Zero", "Bold Nature", "=== x ===", "#1", "(M)", "||||||||", "Mew", "ピ"],
)
def test_any_nickname_survives_export(nickname):
    team = [
        replace(draft, nickname=nickname) for draft in pasted(TEAM + "Ditto\n- Transform").drafts
    ]
    assert pasted(export_team(load_dex("gen3"), team)).drafts == team


def test_exporting_then_pasting_gives_the_same_teams():
    dex, sets = load_dex("gen3"), read_random_sets(settings.FIXTURES_DIR)
    generated = (random_team(dex, sets, Random(seed)) for seed in range(30))
    teams = [
        NamedTeam(f"Team {number}", msgspec.convert(team, list[Draft], from_attributes=True))
        for number, team in enumerate(generated)
    ]
    teams.append(
        NamedTeam("Misspelt", pasted("Pikachoo @ Lefovers\nAbility: Zap\n- Thunderblot").drafts)
    )
    read = read_paste(dex, export_teams(dex, teams))
    assert [NamedTeam(team.name, team.drafts) for team in read] == teams


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no team"),
        ("x\n" * 100_001, "200,000 characters"),
        ("x" * 2001, "Line 1 is too long"),
        ("Ditto\n" * 25, "Line 25: too many Pokémon"),
        ("Ditto\n" + "- Surf\n" * 13, "Line 14: a Pokémon has four moves"),
        ("=== x ===\n" * 101, "100 teams"),
    ],
    ids=range(6),
)
def test_what_is_empty_or_huge_is_refused(text, cause):
    with pytest.raises(PasteError, match=cause):
        read_paste(load_dex("gen3"), text)


def test_damaged_pastes_give_only_clear_refusals():
    dex, random, legal, refused = load_dex("gen3"), Random(3), 0, 0
    scraps = [*"\n|]@():/,-=0 \x00\x1b\ud800²٣", "===", "99999999999", "(F)", "EVs:", "IVs: 0 Spd"]
    for _ in range(600):
        text = random.choice([TEAM, PACKED])
        for _ in range(random.randint(1, 4)):
            at = random.randrange(len(text))
            text = text[:at] + random.choice(scraps) + text[at + random.choice([0, 1, 9]) :]
        for team in read_paste(dex, text):
            found = team.faults(dex)
            assert all(each.message.isprintable() and each.message[-1] in ".?" for each in found)
            assert all(1 <= each.line <= text.count("\n") + 1 for each in found)
            assert (
                msgspec.json.decode(msgspec.json.encode(team.drafts), type=list[Draft])
                == team.drafts
            )
            if found:
                refused += 1
            else:
                legal += 1
                assert all(battle_set(dex, draft, random).moves for draft in team.drafts)
                assert pasted(export_team(dex, team.drafts)).drafts == team.drafts
    assert min(legal, refused) > 20


@pytest.mark.parametrize(
    ("typed", "exported"),
    [
        ("Unown-B", "Unown-B"),
        ("Bee (unown b)", "Bee (Unown-B)"),
        ("Unown-?", "Unown-Question"),
        ("Unown-Exclamation", "Unown-Exclamation"),
        ("Unown", "Unown"),
        ("Deoxys-S", "Deoxys-Speed"),
        ("|unownz|||hiddenpower|||||||", "Unown-Z"),
    ],
)
def test_a_form_is_exported_as_it_was_pasted(typed, exported):
    drafts = pasted(typed).drafts
    text = export_team(load_dex("gen3"), drafts)
    assert text.splitlines()[0] == exported
    assert pasted(text).drafts == drafts
