import dataclasses

import pytest
from msgspec.structs import replace

from pokebattle.engine import load_dex
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.records import MoveEffect

DEX = load_dex("gen3")


@pytest.mark.parametrize(
    ("section", "slug", "change", "fault"),
    [
        ("moves", "tackle", {"flags": ("sticky",)}, "“sticky” is not among the move flags"),
        ("moves", "tackle", {"special": "boom"}, "“boom” is not among the special effects"),
        ("moves", "tackle", {"power": 0}, "an attack needs power"),
        ("moves", "tackle", {"target": "self"}, "an attack needs the foe"),
        ("moves", "tackle", {"min_hits": 3}, "fewest hits"),
        ("moves", "growl", {"category": None}, "needs the category “status”"),
        ("moves", "growl", {"effects": ()}, "it would do nothing"),
        ("moves", "growl", {"effects": (MoveEffect(stat="atk"),)}, "both the stat and the stages"),
        ("moves", "growl", {"effects": (MoveEffect(),)}, "needs a condition or a stat"),
        (
            "moves",
            "growl",
            {"target": "self", "spread": None},
            "an effect on the foe needs the foe",
        ),
        ("moves", "growl", {"special": "recharge"}, "works only on an attack"),
        ("moves", "growl", {"power": 40}, "no use for power"),
        ("moves", "futuresight", {"recoil_divisor": 2}, "cannot involve the user"),
        ("moves", "taunt", {"target": "field"}, "“taunt” needs the foe"),
        ("items", "potion", {"held_effect": "glow"}, "“glow” is not among the held effects"),
        ("items", "tm01", {"teaches": "roost"}, "“roost” is not among the moves"),
        ("items", "charcoal", {"boosted_type": None}, "needs a value for “boosted_type”"),
        ("items", "greatball", {"ball_percent": 0}, "a ball needs a ball percent"),
        ("items", "netball", {"bonus_types": ()}, "“bonus_types” go together"),
        ("items", "netball", {"bonus_types": ("fairy",)}, "“fairy” is not among the types"),
        ("items", "greatball", {"bonus_percent": 300}, "its bonus percent go together"),
        ("items", "tm01", {"teaches": None}, "a machine needs a move"),
        ("items", "potion", {"heal": 0}, "it would do nothing"),
        ("items", "xattack", {"raises": None}, "it would do nothing"),
        ("abilities", "guts", {"effect": "grit"}, "“grit” is not among the ability effects"),
        ("species", "mew", {"abilities": ("moxie",)}, "“moxie” is not among the abilities"),
        ("species", "mew", {"form_of": "mew"}, "not itself a form"),
        ("species", "mew", {"form_of": "deoxysspeed"}, "not itself a form"),
        ("species", "mew", {"types": ()}, "it needs one type"),
    ],
)
def test_what_would_break_a_battle_is_named(section, slug, change, fault):
    records = getattr(DEX, section)
    edited = dataclasses.replace(
        DEX, **{section: {**records, slug: replace(records[slug], **change)}}
    )
    (found,) = WORLDS["gen3"].faults(edited)
    assert found.startswith(f"{records[slug].name}: ")
    assert fault in found
