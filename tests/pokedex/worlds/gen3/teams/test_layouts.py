import pytest

from pokebattle.engine import load_dex
from tests.support.teams import pasted

PLAIN = """Gyarados (F) @ Lum Berry; Ability: Intimidate; Shiny: Yes; EVs: 60 HP / 252 Atk / 196 Spe
Adamant Nature; - Dragon Dance; - Tackle; - Hidden Power [Flying]; - Taunt"""
SPREAD = "60 HP / 252 Atk / 196 Spe"
MOVES = "- Dragon Dance; - Tackle; - Hidden Power [Flying]; - Taunt"


def read(text):
    return pasted(text.replace("; ", "\n"))


def faults(text):
    return [str(fault) for fault in read(text).faults(load_dex("gen3"))]


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("252 Atk", "252+ Atk / 0- SpA").replace("Adamant Nature; ", ""),
        PLAIN.replace("252 Atk", "252 Atk+ / − SpA").replace("Adamant Nature; ", ""),
        PLAIN.replace("252 Atk", "252+ Atk"),
        PLAIN.replace("Adamant Nature", "Nature: Adamant (+Atk, -SpA)"),
        PLAIN.replace(" / ", " | ").replace(MOVES, "Dragon Dance | Tackle | HP Flying | Taunt"),
        PLAIN.replace(MOVES, "Dragon Dance / Tackle / HP Flying / Taunt"),
        PLAIN.replace(MOVES, "Moves: Dragon Dance, Tackle, HP Flying, Taunt"),
        PLAIN.replace(MOVES, "move 1: Dragon Dance; move 2: Tackle; Move 3: HP Flying; 4. Taunt"),
        f"Gyarados (F); [Intimidate] @ Lum Berry; {MOVES}; Shiny; "
        "EVs: 60 HP / 252+ Atk / - SpA / 196 Spe (Adamant)",
        PLAIN.replace("(F)", "♀ Lv. 100").replace("Adamant Nature", "Adamant (+Atk, -SpA)"),
        PLAIN.replace(" (F) @", "; Gender: Female; Level 100; Held item:").replace("Ability: ", ""),
        PLAIN.replace(SPREAD, "HP: 60, Attack 252 and Speed 196").replace("EVs", "EV spread"),
        PLAIN.replace(SPREAD, "60 HP 252 Atk 196 Spe").replace(": ", " - "),
        PLAIN.replace(SPREAD, "60/252/0/0/0/196").replace("EVs: ", "EVs "),
        PLAIN.replace("EVs: ", "").replace(MOVES, f"Moveset; {MOVES}"),
        PLAIN.replace("; - ", "; ").replace("\n", "; ").replace("; ", "; • "),
        f"[hide=Team][img]a.png[/img]; {PLAIN.replace('Gyarados', '[B]Gyarados[/B]')}[/hide]",
        f"## 1. {PLAIN.replace('Ability:', '**Ability:**')}; &#x200B;".replace("- ", "\\- "),
        "> " + PLAIN.replace("\n", "; ").replace("; ", "; > "),
        f":rs/gyarados::gyarados:; 1) {PLAIN}",
        "Léviator (F) @ Baie Prine; Talent : Intimidation; Chromatique : Oui; Nature : Rigide; "
        "EV : 60 PV / 252 Atq / 196 Vit; - Danse Draco; - Charge; - Puissance Cachée [Vol]; Provoc",
        "Garados (W) @ Prunusbeere; Fähigkeit: Bedroher; Schillernd: Ja; Hart Wesen; "
        "EVs: 60 KP / 252 Angr / 196 Init; - Drachentanz; - Tackle; - Kraftreserve Flug; - Taunt",
    ],
)
def test_a_set_reads_the_same_in_every_layout(text):
    team = read(f"{text}; {text}")
    assert (team.drafts, team.unread, team.warnings) == (read(PLAIN).drafts * 2, [], [])


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (PLAIN.replace("Taunt", "Taunt / Roar").replace("Berry", "Berry / Leftovers"), [1, 9]),
        (PLAIN.replace("Yes", "Square; OT: Ann; TID: 7; .MetLevel=5"), [4, 5, 6]),
        (PLAIN.replace("Taunt", "Taunt or Roar").replace("Adamant", "Adamant / Jolly"), [5, 9]),
        (f"Please rate my team!; Spoiler: Sets; {PLAIN}; Surf, of course, hits more.", [1, 2, 12]),
        (f"https://example.org/1; {PLAIN}; Gyarados: it sweeps late in a game.", [1, 11]),
    ],
)
def test_what_is_chosen_for_the_player_or_skipped_gets_a_warning(text, lines):
    team = read(text)
    assert (team.drafts, team.unread) == (read(PLAIN).drafts, [])
    assert [warning.line for warning in team.warnings] == lines


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("EVs: 252+ Atk", "Mark one stat with + and another with -"),
        ("EVs: 252+ HP / 0- Atk", "not HP"),
        ("EVs: 252+ Atk / 4+ Def; Adamant Nature", "Only one stat can be marked with +"),
        ("EVs: 252+ Atk / 0- SpA; Bold Nature", "contradict the nature on line 3"),
        ("IVs: 0- Atk", "not a number and a stat"),
    ],
)
def test_signs_that_name_no_nature_are_refused(lines, cause):
    (fault,) = faults(f"Ditto; {lines}; - Transform")
    assert cause in fault


def test_a_link_alone_asks_for_the_text():
    assert "Line 1: This is a link. Open it, and paste the team’s text." in faults(
        "https://a.org/1"
    )


def test_what_only_resembles_a_posts_additions_is_kept():
    nidoran, shiftry = read(
        "Nidoran ♂; Peck, Leer, Horn Attack, Double Kick.; **[b]x (Shiftry); Nature Power"
    ).drafts
    assert (nidoran.species, len(nidoran.moves)) == ("nidoranm", 4)
    assert (shiftry.nickname, shiftry.moves) == ("**[b]x", ("naturepower",))
    assert "no Pokémon “31 HP / 0 Atk”" in faults("Ditto; - Transform; 31 HP / 0 Atk")[0]


def test_a_name_of_two_languages_follows_the_rest_of_its_set():
    assert read("Voltorb; - Charge").drafts[0].moves == ("charge",)
    assert read("Voltorbe; - Charge").drafts[0].moves == ("tackle",)
