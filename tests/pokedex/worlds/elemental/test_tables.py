import dataclasses

import pytest
from msgspec.structs import replace

from pokebattle.engine import load_dex
from pokebattle.hosting.folders import FIXTURES
from pokedex.dex import DexError, build_dex
from pokedex.worlds import WORLDS
from pokedex.worlds.elemental.reader import read_tables
from pokedex.worlds.elemental.writer import write_tables

WORLD, DEX = WORLDS["elemental"], load_dex("elemental")

SPECIES = """\
Name|Before|After|Element|Level|HP|Energy|Regeneration|Resistance|Skills
Flammèche||Brasier|Fire|1 - 5|80 - 150|50 - 75|5  - 10|30-50|[Étincelle, Jet d'O, Nap]
Brasier|Flammèche||Fire|6 - 10|115 - 225|75 - 100|10 - 15|50 - 100|[Étincelle, Jet d'O, Nap]
"""
ATTACKS = """\
Name|Description|Element|Power|Accuracy|Cost
Étincelle|Très chaud.|Fire|40|80|15
Jet d'O||Water|60|75|20
"""
DEFENCES = """\
Name|Description|Element|Healing|Energy|Cost
Nap|Zzz.|Earth|20-50||10
"""


def files(species=SPECIES, attacks=ATTACKS, defences=DEFENCES):
    texts = {"a.txt": species, "b.txt": attacks, "c.txt": defences}
    return [(name, text.replace("|", "\t").encode()) for name, text in texts.items() if text]


def dex_from(document):
    return build_dex(WORLD, WORLD.read_bundled(FIXTURES / "elemental") | document)


def faults_of(**texts):
    with pytest.raises(DexError) as refusal:
        read_tables(files(**texts))
    return refusal.value.faults


def test_the_three_tables_become_a_dex():
    dex = dex_from(read_tables(files()))
    first, second = dex.species.values()
    assert (first.name, first.number, first.types) == ("Flammèche", 1, ("fire",))
    assert (first.min_regeneration, first.max_regeneration, first.max_resistance) == (5, 10, 50)
    assert [each.move for each in first.learnset] == ["etincelle", "jetdo", "nap"]
    assert (first.evolutions[0].into, first.starter, second.starter) == ("brasier", True, False)
    spark, nap = dex.moves["etincelle"], dex.moves["nap"]
    assert (spark.kind, spark.power, spark.accuracy, spark.cost) == ("attack", 40, 80, 15)
    assert (nap.kind, nap.min_life, nap.max_life, nap.max_energy) == ("defence", 20, 50, 0)


def test_french_tables_without_the_previous_form_read_the_same():
    french = files(
        "NOM|Après|Élément|Niveau|Vie|Energie|Régénération|Résistance|Compétences\n"
        "Flammèche|BRASIER|Feu|1 à 5|80-150|50-75|5-10|30-50|[Etincelle, Jet d’O, Nap]\n"
        "Brasier||feu|6–10|115-225|75-100|10-15|50-100|Etincelle; jet d'o; nap\n",
        "Coût|Nom|Description|Element|Puissance|Précision\n"
        "15|Étincelle|Très chaud.|Feu|40|80 %\n20|Jet d'O||Eau|60,0|75\n",
        "Nom|Description|Element|Soin|Énergie|Cout\nNap|Zzz.|Terre|20 - 50|-|10\n",
    )
    assert read_tables(french) == read_tables(files())


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("30-50|[Étincelle", "30-50|[Spark", "there is no skill “Spark”"),
        ("80 - 150", "150 - 80", "its life range is reversed (150 - 80)"),
        ("1 - 5", "05-janv", "Level “05-janv” looks like a range that a spreadsheet made a date"),
        ("1 - 5", "1 - 500", "Level “1 - 500” must be at most 100"),
        ("30-50", "0-50", "Resistance “0-50” must be at least 1"),
        ("30-50", "", "Resistance is empty"),
        ("Fire|1", "Wood|1", "Element “Wood” is not one of: air, earth, fire, water"),
        ("Flammèche||", "Flammèche|Brasier|", "Before is “Brasier”, whose After is not this"),
        ("Flammèche||", "Flammèche|Egg|", "Before “Egg” is not among the species"),
        ("30-50|[Étincelle", "30-50|[Nap", "a skill is listed twice"),
    ],
)
def test_a_fault_names_its_file_line_and_cause(old, new, fault):
    (found,) = faults_of(species=SPECIES.replace(old, new, 1))
    assert found.startswith(f"a.txt, line 2: {fault}")


def test_every_fault_is_reported_at_once():
    assert faults_of(
        species=SPECIES.replace("Flammèche||Fire", "Flammèche|Flammèche|Fire"),
        attacks=ATTACKS.replace("40|80", "lots|?") + "NAP||Air|1|1|1\n",
        defences=DEFENCES + f"{'Z' * 41}||Air|1-2||1\n",
    ) == [
        "a.txt, line 2: its evolutions form a loop",
        "a.txt, line 3: its evolutions form a loop",
        "b.txt, line 2: Power “lots” is not a whole number of 0 or more",
        "b.txt, line 2: Accuracy “?” is not a whole number of 0 or more",
        "c.txt, line 2: “Nap” is already at b.txt, line 4",
        "c.txt, line 3: Name is longer than 40 characters",
    ]


def test_an_unreadable_table_of_skills_is_not_blamed_on_the_species():
    (fault,) = faults_of(attacks="Dear diary")
    assert fault.startswith("b.txt: no line is the header")


def test_headers_alone_are_refused():
    header = SPECIES.splitlines()[0]
    assert faults_of(species=header, attacks="", defences="") == [
        "The files hold no species and no skill"
    ]


def test_one_table_can_join_a_dex_and_keeps_what_it_does_not_say():
    table = (
        "Name|Element|Level|Life|Energy|Regeneration|Resistance|Skills\n"
        "Galewing|Air|4|9|9|9|9|[Preen, Bask, Breaker]\n"
        "Newcomer|Air|4|9|9|9|9|[Preen, Bask, Breaker]\n"
    )
    old, new = read_tables(files(table, "", ""), known=DEX)["species"]
    assert (old["number"], old["evolutions"]) == (2, [{"into": "stormcrest"}])
    assert (new["number"], new["starter"]) == (len(DEX.species) + 1, True)
    assert (old["shape"], "shape" in new) == ("bird", False)


def test_an_empty_cell_clears_a_value_and_a_missing_column_keeps_it():
    def bask(header, row):
        (skill,) = read_tables(files("", "", f"{header}\n{row}"), known=DEX)["moves"]
        return skill.get("description")

    assert bask("Name|Element|Cost|Healing", "Bask|Air|1|5") == DEX.moves["bask"].description != ""
    assert bask("Name|Element|Cost|Healing|Description", "Bask|Air|1|5|") is None


def test_written_tables_read_back_the_same_even_with_awkward_text():
    moves = dict(DEX.moves)
    moves["bask"] = replace(moves["bask"], name='=Bask, "hot"', description="'+1 to all")
    moves["preen"] = replace(moves["preen"], name="炎", description="-")
    species = dict(DEX.species)
    species["galewing"] = replace(species["galewing"], name="@Gale", number=900, starter=True)
    written = write_tables(dataclasses.replace(DEX, moves=moves, species=species))
    assert "\n'@Gale\t" in written["species.txt"].decode()
    again = dex_from(read_tables(written.items()))
    assert (again.moves, again.species) == (moves, species)


@pytest.mark.parametrize("word", ["None", "Null", "NA"])
def test_a_word_for_nothing_is_a_name_if_a_species_has_it(word):
    unevolving = SPECIES.replace("Flammèche||Fire", f"Flammèche|{word}|Fire")
    assert read_tables(files(unevolving)) == read_tables(files())

    dex = dex_from(read_tables(files(SPECIES.replace("Brasier", word))))
    assert dex.species["flammeche"].evolutions[0].into == word.lower()
    dex.species[word.lower()] = replace(dex.species[word.lower()], name="Renamed")
    assert dex_from(read_tables(write_tables(dex).items(), dex)).species == dex.species


def test_a_word_for_nothing_in_a_required_cell_is_quoted():
    faults = faults_of(attacks=ATTACKS.replace("|40|", "|NaN|"))
    assert faults == ["b.txt, line 2: Power “NaN” is not a whole number of 0 or more"]
