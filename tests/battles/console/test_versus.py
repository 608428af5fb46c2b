import pytest

from battles.ai.personas import PERSONAS
from battles.ai.players import LEVELS
from battles.lobby.matchmaking import challenges, queue
from battles.lobby.models import Challenge, Format
from battles.models import Battle
from battles.runtime import presence
from battles.tournaments.models import Tournament
from battles.tournaments.services import entering, hosting
from tests.battles.console.driver import fight, make_lead, play
from tests.support.players import answer, make_trainer, pokemon

pytestmark = pytest.mark.django_db

DUEL = ("versus", "two players", "raised")


@pytest.fixture
def red():
    trainer = make_trainer("Red")
    make_lead(trainer, pokemon("machamp", "crosschop", "rockslide", item="leftovers"))
    return trainer


@pytest.fixture
def blue():
    trainer = make_trainer("Blue")
    make_lead(trainer, pokemon("snorlax", "tackle", "selfdestruct", item="quickclaw"))
    return trainer


def play_every_table(screen):
    while "Which table" in screen.question:
        yield "1"
        yield from fight(screen)


@pytest.mark.parametrize("level", LEVELS)
def test_practice_against_each_level(red, level):
    printed = play("versus", "practice", "raised", level, "forfeit", "yes", "done")
    assert f"{PERSONAS[level].name} (computer)" in printed
    assert Battle.objects.get().seats[1].computer == level


def test_a_double_battle_is_chosen_a_step_at_a_time(red):
    def look(screen):
        assert "Thunderbolt: at whom?" in screen.question
        assert "your partner" in screen.latest

    practice = ("versus", "practice", "doubles ou", "easy", "rental: quake and wing", "1")
    steps = ("thunderbolt", look, "back", "detect", "hints", "2", "0", fight)
    assert "your Zapdos ×0" in play(*practice, *steps, "done")
    assert Battle.objects.get().finished


def test_practice_against_a_chosen_team_ends_with_its_sets(red):
    teams = ("rental: monsoon", "rental: sand and spikes")
    printed = play("versus", "practice", "ou", "easy", *teams, "forfeit", "yes", "its sets")
    assert "@ Leftovers" in printed
    assert Battle.objects.get().seats[1].entrant.team[0]["species"] == "skarmory"


def test_a_practice_battle_can_be_reviewed(red):
    printed = play("versus", "practice", "raised", "hard", fight, "review")
    assert "Your chances, turn by turn" in printed


def test_each_of_two_players_is_shown_only_their_own_secrets(red, blue):
    seen = {}

    def look(name):
        def note_the_screen(screen):
            seen[name] = seen.get(name, "") + screen.latest

        return note_the_screen

    play(
        *(*DUEL, "trainer", "blue", look("both"), "", look("red"), "info", look("red")),
        *("rock slide", look("both"), "", look("blue"), "info", look("blue"), "tackle"),
        look("after"),
    )
    for secret in ("Cross Chop", "Rock Slide", "Leftovers"):
        assert secret in seen["red"]
        assert secret.lower() not in (seen["both"] + seen["blue"]).lower()
    for secret in ("Self-Destruct", "Quick Claw"):
        assert secret in seen["blue"]
        assert secret not in seen["both"] + seen["red"] + seen["after"]
    assert "Red’s Machamp used Rock Slide!" in seen["after"]


@pytest.mark.parametrize("second", [("guest", "Leaf"), ("trainer", "Blue")])
def test_a_shared_battle_resumes_with_both_players(red, blue, second):
    play(*DUEL, *second, "", "1")
    printed = play(fight)
    assert f"{second[1]}, take the keyboard" in printed
    assert Battle.objects.get().finished


def test_a_guest_picks_a_rental_unseen(red):
    printed = play("versus", "two players", "standard", "guest", "Leaf", "1", "2")
    assert "Leaf, which team? (hidden) > \n" in printed
    first, second = (seat.entrant.team for seat in Battle.objects.get().seats)
    assert first[0]["species"] != second[0]["species"]


def test_answering_challenges(red, blue):
    def challenged(screen):
        challenges.send(blue, Format.objects.get(slug="raised"), target=red)

    def blue_forfeits(screen):
        answer(Battle.objects.get(), 0, "forfeit")

    printed = play(
        *(challenged, "versus", "answer", "blue", "decline"),
        *(challenged, "versus", "answer", "blue", "accept", "cross chop", "take back"),
        *("say", "good luck", "clock", blue_forfeits, "1"),
    )
    assert "A challenge from Blue!" in printed
    assert "Clock 2:30" in printed
    assert "Blue forfeited." in printed
    assert sorted(Challenge.objects.values_list("state", flat=True)) == ["accepted", "declined"]
    assert Battle.objects.get().seats[1].remark == "Good luck!"


def test_a_challenge_does_not_outlive_its_sender(red):
    assert "Waiting for a taker" in play("versus", "challenge", "anyone", "raised", "no")
    assert Challenge.objects.get().state == "withdrawn"


@pytest.mark.parametrize("kind", ["knockout", "championship", "swiss"])
def test_a_tournament_from_creation_to_its_winner(red, blue, kind):
    printed = play(
        *("tournament", kind, "raised", "", "Club night", "start", "trainer", "blue"),
        *("computers", "easy", "1", "start", play_every_table),
    )
    assert "at least two players" in printed
    assert "wins Club night!" in printed
    assert Tournament.objects.get().state == "finished"


def test_a_tournament_goes_on_after_a_stop_in_mid_battle(red):
    play("tournament", "knockout", "raised", "", "Cup", "guest", "Leaf", "start", "back")
    play("tournament", "cup", "standings", "1", "", "1")
    assert "wins Cup!" in play(fight, play_every_table)


def test_dropping_a_player_and_cancelling_an_event(red):
    printed = play(
        *("tournament", "championship", "raised", "", "Cup", "guest", "Leaf", "guest", "Kris"),
        *("start", "drop", "leaf", "yes", "cancel event", "yes"),
    )
    assert "Cup is cancelled." in printed
    assert Tournament.objects.get().players.get(dropped=True).name == "Leaf"


def test_the_queue_a_rematch_and_watching(red, blue):
    def blue_joins(screen):
        presence.arrive("blue", blue, "")
        queue.join(blue, Format.objects.get(slug="raised"))

    def side_of_red():
        return red.seats.latest("pk").side

    def blue_asks_again(screen):
        challenges.rematch(Battle.objects.get(), 1 - side_of_red())

    steps = (
        blue_joins,
        "versus",
        "queue",
        "raised",
        "",
        "forfeit",
        "yes",
        blue_asks_again,
        "rematch",
    )
    play(*steps)
    assert [each.settings.rated for each in Battle.objects.all()] == [True, True]
    make_trainer("Leaf")
    assert "You are watching." in play("versus", "watch", "1", "leave", trainer="Leaf")


def test_a_servers_tournament_is_joined_by_its_link_and_played(red):
    event = hosting.create(None, Format.objects.get(slug="random"), name="Cup", kind="knockout")

    def begin(screen):
        entering.add_computers(event, level="easy")
        hosting.start(event)

    joining = ("versus", "events", "join", f"http://host/join/{event.pk}/")
    printed = play(*joining, begin, "", "ready", "forfeit", "yes")
    assert "Waiting for the first round" in printed
    assert Battle.objects.get().mode == "tournament"


def test_a_puzzle_is_graded_and_explained(red):
    printed = play("puzzles", "today", "forfeit", "yes", "explain")
    assert "Not solved." in printed
    assert "The answer is" in printed
