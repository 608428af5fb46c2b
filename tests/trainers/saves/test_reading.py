import json
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from battles.session.play import FORFEIT
from common.errors import RefusedError
from pokedex.worlds import WORLDS
from tests.support.players import answer, client_of, make_trainer
from tests.support.saves import as_file, belongings, content_of, load, veteran
from trainers.saves import MAX_SAVE_BYTES, check_save, write_save
from trainers.saves.records import VERSION

pytestmark = pytest.mark.django_db

ROUNDS = 60
ODD_VALUES = [
    *(None, True, 0, -1, 1, 101, 1.5, 2**31, 2**63 - 1, 2**63, 10**400),
    *("", "a\0b", "\x1b[2J", "x" * 5000, "mew", "brock", "tackle", "0001-01-01T00:00:00+23:00"),
    *([], {}, [[]], ["toxic"], {"hp": 10**30}, {"tackle": -(10**30)}, "9999-12-31T23:59:59-23:00"),
]


def refusal(data, world=None):
    with pytest.raises(RefusedError) as refused:
        check_save(data, world=world)
    return str(refused.value)


def test_however_an_editor_saved_it_it_reads_the_same_and_is_signed():
    text = write_save(veteran("gen3"))
    content, clean = json.loads(text), check_save(text.encode())
    for data in (
        text.encode("utf-8-sig"),
        text.replace("\n", "\r\n").encode(),
        text.replace("\n", "\r\n").encode("utf-16"),
        f"\ufeff{text}".encode("utf-16-be"),
        text.encode("cp1252"),
        json.dumps(content, indent="\t", sort_keys=True).encode(),
        json.dumps(content, separators=(",", ":")).encode(),
        json.dumps(json.loads(text, parse_int=float)).encode(),
    ):
        read = check_save(data)
        assert (read.content, read.signed) == (clean.content, True)


def test_a_nickname_with_loose_accents_comes_back_as_it_was():
    red = make_trainer()
    red.pokemon.update(nickname="Zoe\u0301")
    load(red, write_save(red).encode())
    assert (red.pokemon.get().nickname, red.imported) == ("Zoe\u0301", False)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "is empty"),
        (b"Pikachu @ Light Ball", "not a PokéBattle save"),
        (b'{"pokebattle_export": 1}', "not a PokéBattle save"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (b'{\n"money": 5,,\n}', "Line 2 is not valid JSON"),
        (b'{"name": "\\ud800 and more"}', "not valid JSON"),
        (b'{"money": ' + b"9" * 5000 + b"}", "too large"),
        (b'{"box": ' + b"[" * 50 + b"]" * 50 + b"}", "nested too deeply"),
        (b'{"box": ' + b"[" * 500_000, "nested too deeply"),
        (b"{" + b" " * MAX_SAVE_BYTES, "larger than 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_save_is_refused_with_the_cause(data, cause):
    assert cause in refusal(data)


def test_a_damaged_save_is_told_from_another_kind_of_file():
    text = write_save(make_trainer())
    version = f'"version": {VERSION},'
    for damaged, cause in (
        (text[40:], "its start is missing"),
        (f"Here is my save:\n{text}", "something stands before"),
        (text.encode().decode("cp1252"), "“game” is “PokÃ©Battle”"),
        (text.replace(version, ""), "its “version” line is missing"),
        (text.replace(version, '"version": "one",'), "a whole number from 1, not 'one'"),
        (text.replace('"world": "gen3",', ""), "its “world” line is missing"),
    ):
        message = refusal(damaged.encode())
        assert "It is damaged" in message
        assert cause in message


def test_a_save_cut_short_anywhere_says_so():
    data = write_save(make_trainer()).rstrip().encode()
    assert all("cut short" in refusal(data[:length]) for length in range(1, len(data)))


@pytest.mark.parametrize(
    ("world", "changes", "pokemon", "cause"),
    [
        ("gen3", {"version": VERSION + 1, "novelty": 1}, {}, "newer PokéBattle"),
        ("gen3", {"world": "classic"}, {}, "from the Classic world"),
        ("gen3", {"world": "gen9"}, {}, "no world “gen9”"),
        ("gen3", {"money": -1}, {}, "money: expected a whole number at least 0"),
        ("gen3", {"money": 10**13}, {}, "more money than"),
        ("gen3", {"bag": {"maxelixir2": 1}}, {}, "no item “maxelixir2”"),
        ("gen3", {"bag": {"potion": 2**31}}, {}, "× Potion"),
        ("gen3", {"seen": ["turtwig"]}, {}, "no species “turtwig”"),
        ("gen3", {"deck": []}, {}, "1 to 6 Pokémon, not 0"),
        ("gen3", {"saved": "2999-01-01T00:00:00Z"}, {}, "in the future"),
        ("gen3", {}, {"species": "turtwig"}, "no species “turtwig”"),
        ("gen3", {}, {"moves": ["roost"]}, "no move “roost”"),
        ("gen3", {}, {"ability": "download"}, "no ability “download”"),
        ("gen3", {}, {"ability": "wonderguard"}, "can’t have Wonder Guard"),
        ("gen3", {}, {"moves": ["spore"]}, "can’t learn Spore"),
        ("gen3", {}, {"wants_to_learn": ["spore"]}, "can’t learn Spore"),
        ("gen3", {}, {"ivs": {"atk": 32}}, "Deck, Pokémon 1: Bulbasaur’s Attack IV is 32"),
        ("gen3", {}, {"levle": 5}, "no such field as levle"),
        ("gen3", {}, {"nickname": "\x1b[2J"}, "control or invisible"),
        ("classic", {}, {"ivs": {"hp": 32}}, "HP IV is 32"),
        ("classic", {}, {"wants_to_learn": ["ember"]}, "No move waits"),
        ("elemental", {}, {"life": 9999}, "life is 9,999"),
        ("supemon", {}, {"attack": 2}, "Attack is 2; the most at its level is 1"),
    ],
)
def test_a_wrong_save_is_refused_with_the_cause(world, changes, pokemon, cause):
    content = content_of(make_trainer(world=world))
    content["deck"][0] |= pokemon
    assert cause in refusal(as_file(content | changes), world)


def test_a_signed_save_is_not_checked_for_legality():
    red = make_trainer(world="supemon")
    details = red.pokemon.get().supemon
    details.attack = 500
    details.save()
    assert check_save(write_save(red).encode()).pokemon[0].form["attack"] == 500


def damage(content, random):
    """Replaces, drops or repeats one value, at any depth."""
    holder, key = content, random.choice([*content, *["deck"] * 12])
    while isinstance(inner := holder[key], dict | list) and inner and random.random() < 0.9:
        holder = inner
        key = random.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
    action = random.random()
    if action < 0.15:
        del holder[key]
    elif action < 0.4 and isinstance(holder, list):
        holder.append(holder[key])
    else:
        holder[key] = random.choice(ODD_VALUES)


@pytest.mark.parametrize("world", WORLDS)
def test_a_damaged_save_is_refused_and_changes_nothing_or_loads_and_can_be_played(world):
    red, random = veteran(world), Random(world)
    content, client, loaded = content_of(red), client_of(red), 0
    played = Format.objects.filter(world=world).first()
    for _ in range(ROUNDS):
        before, damaged = belongings(red), deepcopy(content)
        damage(damaged, random)
        data = bytearray(as_file(damaged))
        if random.random() < 0.2:
            data[random.randrange(len(data))] = random.randrange(256)
        try:
            load(red, bytes(data))
        except RefusedError as refused:
            message = str(refused)
            assert message.isprintable()
            assert len(message) < 1200
            assert belongings(red) == before
            continue
        loaded += 1
        assert check_save(write_save(red).encode()).signed
        for page in ("/", f"/deck/{red.pokemon.get(position=0).pk}/", "/adventure/hall-of-fame/"):
            assert client.get(page).status_code == 200
        answer(start_practice(red, played, level="easy"), 0, FORFEIT)
    assert 0 < loaded < ROUNDS


def test_the_manuals_example_loads():
    manual = (Path(__file__).parents[3] / "docs/saves.md").read_text()
    example = manual.split("```json")[1].split("```")[0]
    assert check_save(example.encode()).summary == "Supmander Lv 1 · 1 owned · 450 Supcoins"
