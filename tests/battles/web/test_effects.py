"""What the server tells the page to draw. `tests/browser/test_following.py` has it drawn."""

import re

import msgspec
import pytest

from battles.engine.events import Event, PokemonRef
from battles.engine.rulesets import RULESETS
from battles.engine.wording import COMMON_LINES
from battles.session.viewer_state import Line
from battles.web.effects.events import ACTIONS, EFFECTS
from battles.web.effects.moves import FAMOUS, effect_of
from battles.web.layout import Viewpoint
from battles.web.log import log_entries
from pokedex.snapshots import current_dex
from pokedex.worlds.gen3.records import Gen3Move
from tests.support.players import answer, client_of, duel, make_trainer, play_out, pokemon

pytestmark = pytest.mark.django_db


def data_of(*events, world="gen3", viewer=0):
    viewpoint = Viewpoint(world, current_dex(world), viewer, viewer or 0)
    return [entry.data for entry in log_entries(viewpoint, [Line("", each) for each in events])]


def test_every_kind_of_event_in_every_world_has_its_effect():
    lines = [COMMON_LINES, *(ruleset.lines for ruleset in RULESETS.values())]
    kinds = {key.partition(":")[0] for each in lines for key in each}
    assert set(EFFECTS) == kinds
    assert kinds >= ACTIONS


def test_the_famous_moves_exist():
    assert FAMOUS.keys() <= current_dex("gen3").moves.keys()


@pytest.mark.parametrize(
    ("world", "slug", "expected"),
    [
        ("gen3", "firepunch", "punch contact fire 2"),
        ("gen3", "psybeam", "ray beam psychic 2"),
        ("gen3", "bulletseed", "volley projectile grass 1"),
        ("gen3", "hypervoice", "sound wave normal 3"),
        ("gen3", "gigadrain", "drain beam grass 2"),
        ("gen3", "recover", "mend self normal 2"),
        ("gen3", "sleeppowder", "powder status grass 2"),
        ("gen3", "selfdestruct", "explosion wave normal 3"),
        ("classic", "scratch", "slash contact normal 1"),
        ("classic", "ember", "volley projectile fire 1"),
        ("supemon", "shell", "shield self normal 2"),
        ("supemon", "web", "thread status normal 2"),
        ("elemental", "tremor", "quake wave earth 1"),
    ],
)
def test_a_move_looks_like_what_it_is(world, slug, expected):
    assert " ".join(map(str, effect_of(current_dex(world).moves[slug]))) == expected


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"name": "Moon Beam", "power": 100}, "ray"),
        ({"name": "Lune", "power": 60}, "shot"),
        ({"name": "Lune", "power": 60, "flags": ["contact"]}, "tackle"),
        ({"name": "Lune", "category": "status"}, "hex"),
        ({"name": "Lune", "category": "status", "target": "self"}, "aura"),
    ],
)
def test_a_hosts_own_move_has_an_effect_from_its_data(fields, expected):
    move = msgspec.convert({"slug": "own", "type": "moon", "pp": 5, **fields}, Gen3Move)
    assert (effect_of(move).name, effect_of(move).type) == (expected, "moon")


def test_events_stored_by_1_0_still_play():
    old = Event("move", 1, "Onix", "Rock Slide"), Event("move", 0, "Mew", "A Lost Move")
    assert [data["move"] for data in data_of(*old)] == [
        "rockslide projectile rock 2",
        "tackle contact normal 2",
    ]
    assert data_of(Event("enter", 1, "Onix", "onix", 100))[0]["cry"] == "95 2100 rock"


def test_what_befalls_the_bench_is_not_shown_on_the_field():
    burned = Event("burn_begins", 1, "Mole", pokemon=PokemonRef(1, 2, None))
    assert data_of(burned, world="elemental") == [{"effect": "bench"}]


def test_only_the_loser_is_shown_a_loss():
    effects = [data_of(Event("win", 1), viewer=viewer)[0]["effect"] for viewer in (0, 1, None)]
    assert effects == ["lose", "win", "win"]


def test_the_page_and_the_replay_draw_what_is_on_the_field_without_a_script():
    red = make_trainer("Red")
    own = pokemon("cloyster", "spikes", "substitute", "raindance", "leechseed", level=100)
    foe = pokemon("mew", "reflect", "harden", "dig", shiny=True)
    battle = duel(red, make_trainer("Blue"), [[own], [foe]], scenery="cave")
    turns = ("spikes", "reflect"), ("spikes", "harden"), ("raindance", "harden")
    for moves in (*turns, ("substitute", "dig")):
        for side, move in enumerate(moves):
            answer(battle, side, f"move {move}")
    pages = [client_of(red).get(battle.get_absolute_url()).text]
    answer(battle, 0, "forfeit")
    pages.append(client_of(red).get(f"{play_out(battle).get_absolute_url()}replay/?at=4").text)

    for page in pages:
        marks = re.findall(r'class="mark (\w+)"', page)
        assert marks == ["reflect", "spikes", "spikes", "underground", "substitute"]
        assert all(each in page for each in ('"weather rain"', "backdrops/cave.svg", "data-shiny"))
    # The exact HP that moves a plate's figure is its owner's alone.
    assert set(re.findall(r'place="(\w+)"[^>]* data-figure', pages[0])) == {"near"}
    assert "data-figure" not in pages[1]
