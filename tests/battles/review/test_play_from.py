import pytest

from battles.lobby.matchmaking.matches import Match
from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from battles.models import Battle, Opening
from battles.review.practice.play_from import play_from
from battles.review.reports import review_for
from battles.session import play
from common.errors import RefusedError
from pokedex.snapshots import current_dex
from tests.support.computers import against
from tests.support.players import answer, client_of, duel, latest, make_trainer, play_out, pokemon
from tests.support.runtime import run_due
from trainers.collection.deck import battle_team

pytestmark = pytest.mark.django_db

OWN = [pokemon("machamp", "leer", "crosschop"), pokemon("starmie", "surf")]
FOES = [pokemon("snorlax", "growl", "fireblast"), pokemon("jolteon", "thunderbolt")]
OTHER_FOES = [
    pokemon("snorlax", "growl", "curse", item="quickclaw", evs={"hp": 252}),
    pokemon("groudon", "earthquake"),
]


def finished(names, teams):
    """Two quiet turns, and a forfeit."""
    battle = duel(*map(make_trainer, names), teams)
    for _ in range(2):
        answer(battle, 0, "move leer")
        answer(battle, 1, "move growl")
    answer(battle, 1, play.FORFEIT)
    return latest(battle)


@pytest.fixture
def battle():
    return finished(("Red", "Blue"), [OWN, FOES])


def test_it_begins_where_that_turn_did_with_the_players_own_team(battle):
    red = battle.seats[0].trainer
    fork = play_from(red, battle, 0, turn=2, side=0, level="normal")
    own, foes = fork.load_state().sides
    assert (fork.turn, fork.settings.rated, fork.settings.private) == (2, False, True)
    assert [each.build.species for each in own.team] == ["machamp", "starmie"]
    assert own.team[0].knows("crosschop")
    assert (own.team[0].volatile.stages, foes.team[0].volatile.stages) == ({"atk": -1}, {"def": -1})


def test_practice_has_shown_the_computers_team_so_that_stays():
    red = make_trainer("Red")
    battle = start_practice(red, Format.objects.get(slug="random"), level="easy")
    answer(battle, 0, battle.ruleset.choices(battle.load_state(), 0)[0])
    answer(battle, 0, play.FORFEIT)
    fork = play_from(red, latest(battle), 0, turn=1, side=0, level="easy")
    before, after = ([each.build for each in b.load_state().sides[1].team] for b in (battle, fork))
    assert before == after


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("viewer", [0, None])
def test_what_the_viewer_never_saw_changes_nothing(battle, viewer, side):
    own = OWN if viewer == 0 else [pokemon("machamp", "leer", "rockslide"), FOES[1]]
    openings = []
    for number, each in enumerate((battle, finished(("May", "Max"), [own, OTHER_FOES]))):
        trainer = make_trainer(f"Guest{number}")
        fork = play_from(trainer, each, viewer, turn=2, side=side, level="easy", seed="same")
        openings.append(Opening.objects.get(battle=fork).state)
    assert openings[0] == openings[1]


@pytest.mark.parametrize("side", [0, 1])
def test_from_the_replay_to_a_result_and_its_review(battle, side):
    client = client_of(battle.seats[0].trainer)
    assert "Play from here" in client.get(f"/battle/{battle.pk}/replay/?turn=2").text
    assert "Snorlax at 100%" in client.get(f"/battle/{battle.pk}/from/?turn=2").text
    posted = {"turn": 2, "side": side, "level": "normal"}
    client.post(f"/battle/{battle.pk}/from/start/", posted)
    fork = play_out(Battle.objects.get(mode="play from"))
    assert "The real battle" in client.get(fork.get_absolute_url()).text
    assert client.get(f"/battle/{fork.pk}/replay/").status_code == 200
    review_for(fork, side)
    run_due()
    assert review_for(fork, side).chances[-1] == (100 if fork.winner == side else 0)


@pytest.mark.parametrize(
    ("change", "reason"),
    [({"turn": 9}, "no turn 9"), ({"side": 2}, "two sides"), ({"level": "wild"}, "these levels")],
)
def test_bad_input_is_refused(battle, change, reason):
    with pytest.raises(RefusedError, match=reason):
        play_from(
            make_trainer("May"), battle, None, **{"turn": 1, "side": 0, "level": "easy"} | change
        )


def test_a_running_battle_or_event_stays_closed(battle, monkeypatch):
    running, options = duel(make_trainer("May"), make_trainer("Max")), {"turn": 1, "side": 0}
    with pytest.raises(RefusedError, match="once the battle is over"):
        play_from(make_trainer("Spy"), running, None, level="easy", **options)
    monkeypatch.setattr(Match, "withholds_review", lambda self, battle: "After the final.")
    with pytest.raises(RefusedError, match="After the final"):
        play_from(battle.seats[0].trainer, battle, 0, level="easy", **options)


@pytest.mark.parametrize("viewer", [0, None])
@pytest.mark.parametrize("world", ["classic", "elemental", "supemon"])
def test_every_world_has_it(world, viewer):
    trainer = make_trainer(world=world)
    team = battle_team(current_dex(world), trainer, healed=True)
    battle = play_out(against(trainer, "normal", [team, team]))
    assert play_out(play_from(trainer, battle, viewer, turn=2, side=1, level="easy")).finished
