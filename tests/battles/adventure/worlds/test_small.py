import json
from random import Random

import pytest
from django.core.management import call_command

from battles.adventure import fights
from battles.adventure.rewards.reports import report_of
from tests.support.players import client_of, make_trainer, play_out
from tests.support.small_worlds import reshape


@pytest.mark.parametrize(
    ("world", "species", "might"),
    [
        ("elemental", "zephit", {"level": 9, "life": 10**5, "energy": 10**5}),
        ("supemon", "supirtle", {"max_hp": 10**5, "attack": 100}),
    ],
)
def test_areas_and_opponents_that_a_host_adds_are_played(db, tmp_path, world, species, might):
    encounters = [{"species": species, "min_level": 4, "max_level": 4}]
    team = [{"species": species, "level": 4}] * 3
    added = {
        "areas": [{"slug": "moor", "name": "The Moor", "order": 1, "encounters": encounters}],
        "opponents": [
            {"slug": "ada", "name": "Ada", "rank": "leader", "skill": "random", "team": team},
            {"slug": "bo", "name": "Bo", "rank": "roaming", "skill": "random"},
        ],
    }
    path = tmp_path / "more.json"
    path.write_text(json.dumps({"pokebattle_export": 1, "world": world, **added}))
    call_command("import_pokedex", str(path))
    red, random = make_trainer(world=world), Random(1)
    reshape(red, **might)
    assert "Explore The Moor" in client_of(red).get("/adventure/").text

    (met,) = play_out(fights.fight_wild(red, area="moor", random=random)).seats[1].entrant.team
    assert (met["species"], met["level"]) == (species, 4)
    report = report_of(play_out(fights.fight_boss(red, opponent="ada", random=random)).seats[0])
    assert report.hall_of_fame
    assert report.gains
    assert len(fights.meet_roamer(red, random=random).team) == red.pokemon.count()
    assert not fights.fight_roamer(red, random=random).settings.wild
