from typing import get_args

import msgspec
import pytest

from pokebattle.engine import load_dex
from pokedex.worlds import WORLDS
from pokedex.worlds.elemental.records import Ailment, Reach, Skill
from tests.pokedex.dex.edits import faults_after

DEX = load_dex("elemental")


def test_the_chart():
    elements = ("air", "water", "fire", "earth")
    assert [[DEX.effectiveness(skill, [foe]) for foe in elements] for skill in elements] == [
        [1, 1.5, 0.5, 1],
        [1, 1, 1.5, 0.5],
        [0.5, 1, 1, 1.5],
        [1.5, 0.5, 1, 1],
    ]


def test_the_roster_uses_every_skill_and_every_optional_column():
    assert len(DEX.species) >= 30
    assert {each.move for form in DEX.species.values() for each in form.learnset} == set(DEX.moves)
    skills = DEX.moves.values()
    assert set().union(*map(msgspec.to_builtins, skills)) == set(Skill.__struct_fields__)
    assert {skill.ailment for skill in skills} == {None, *get_args(Ailment)}
    assert len({(skill.kind, skill.reach) for skill in skills}) == 2 * len(get_args(Reach))


def test_the_starters_are_the_first_forms():
    later = {each.into for species in DEX.species.values() for each in species.evolutions}
    assert all(species.starter == (slug not in later) for slug, species in DEX.species.items())


@pytest.mark.parametrize(
    ("slug", "ending"),
    [
        ("deepfreeze", "Accuracy 70%. Freezes for 2 turns. Then rests for 4 turns."),
        ("flarewhip", "Power 55, accuracy 90%. May burn (40%) for 3 turns, taking 6 life a turn."),
        ("secondwind", "Restores 5–10 life. Restores 20–35 energy. Then rests for 2 turns."),
        ("rampart", "by 60 for 4 turns. Reaches the user’s whole deck. Then rests for 5 turns."),
    ],
)
def test_a_skill_is_described_from_its_data(slug, ending):
    assert WORLDS["elemental"].describe_move(DEX, DEX.moves[slug]).endswith(ending)


@pytest.mark.parametrize(
    ("section", "slug", "changes", "fault"),
    [
        ("moves", "breaker", {"power": 0}, "it does nothing"),
        ("moves", "breaker", {"accuracy": 0}, "a chance of 0 never works"),
        ("moves", "breaker", {"max_life": 5}, "only a defence has max life"),
        ("moves", "bask", {"power": 5}, "only an attack has power"),
        ("moves", "scorch", {"turns": 0}, "a lasting effect and its number of turns go together"),
        ("moves", "scorch", {"ailment_damage": 0}, "a burn or poison and its damage go together"),
        ("species", "sootle", {"types": ["air", "fire"]}, "it needs exactly one element"),
        ("species", "sootle", {"min_level": 9}, "its level range is reversed (9 - 3)"),
        ("species", "sootle", {"learnset": [{"move": "bask"}]}, "it needs 3 to 5 skills, not 1"),
        ("species", "sootle", {"evolutions": [{"into": "sootle"}]}, "its evolutions form a loop"),
    ],
)
def test_what_would_break_a_battle_is_refused(section, slug, changes, fault):
    assert faults_after("elemental", section, slug, changes) == [f"{slug.title()}: {fault}"]
