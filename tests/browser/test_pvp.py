import re

import pytest
from playwright.sync_api import expect

from battles.lobby.matchmaking import challenges
from battles.lobby.matchmaking.matches import start_match
from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from battles.models import Battle
from tests.support.browsers import fight, sign_up
from tests.support.players import PASSWORD, answer, duel, latest, make_trainer, pokemon
from tests.support.servers import wait_until
from tests.support.teams import build_team
from trainers.models import Engagement


def test_two_newcomers_sign_up_and_fight_to_the_end(server, visit):
    red, blue = visit(server), visit(server)
    sign_up(red, "Red", "Charmander")
    sign_up(blue, "<i>Blue</i>", "Squirtle")

    red.goto("/lobby/")
    red.get_by_role("button", name="Raised").click()
    expect(red.locator("#format-raised")).to_have_attribute("aria-current", "true")
    red.get_by_role("link", name="Challenge <i>Blue</i>").click()
    red.get_by_role("button", name="Send the challenge").click()
    expect(blue).to_have_title(re.compile("A challenge!"))
    blue.get_by_role("button", name="Accept").click()

    for page in (red, blue):
        expect(page.locator("#connection")).to_have_text("Live")
    expect(red.locator("#log")).to_contain_text("<i>Blue</i> sent out Squirtle!")
    expect(red.locator(".far .hp")).to_have_text("100%")
    expect(red.locator(".near .hp")).to_have_text(re.compile(r"\d+/\d+"))
    fight(red, blue)

    headlines = [page.locator(".result h2").inner_text() for page in (red, blue)]
    assert headlines[Battle.objects.get().winner] == "You won!"
    assert sorted(headlines) == ["You lost", "You won!"]


@pytest.mark.slow
def test_a_challenge_link_leads_through_sign_up_to_a_battle_and_its_replay(server, visit):
    red = visit(server, "/lobby/challenge/?format=raised", trainer=make_trainer("Red"))
    red.get_by_role("button", name="Send the challenge").click()
    friend = visit(server, red.get_by_label("Send this link").input_value())
    friend.get_by_label("Name", exact=True).fill("Leaf")
    friend.get_by_label("Password").fill(PASSWORD)
    friend.get_by_text("Torchic").click()
    friend.get_by_role("button", name="Sign up and battle").click()
    expect(red.locator("#log")).to_contain_text("Leaf sent out Torchic!")
    fight(red, friend)

    friend.get_by_role("link", name="Replay").click()
    expect(friend.locator("#log")).not_to_contain_text("used")
    friend.get_by_role("link", name="Step").click()
    expect(friend.locator("#log")).to_contain_text("Leaf’s Torchic used")
    friend.get_by_role("button", name="Play").click()
    expect(friend.locator("#log")).to_contain_text("won the battle!", timeout=60_000)


@pytest.mark.slow
def test_the_queue_pairs_two_players_and_the_slow_one_loses_on_time(server, visit):
    Format.objects.filter(slug="raised").update(bank_seconds=10)
    red, blue = (
        visit(server, "/lobby/?format=raised", trainer=make_trainer(name))
        for name in ("Red", "Blue")
    )
    red.get_by_role("button", name="Find a rated battle").click()
    expect(red.get_by_role("button", name="Play the computer instead")).to_be_visible()
    blue.get_by_role("button", name="Find a rated battle").click()
    red.locator("#move-1").click()
    expect(blue.locator("#refusal")).to_contain_text("seconds left")
    expect(red.locator("#log")).to_contain_text("Blue ran out of time.")
    expect(red.locator(".result")).to_contain_text(re.compile(r"You won!\s+Rating 1016"))


def test_a_battle_that_starts_between_two_pages_fetches_its_player_once(server, visit):
    red, blue = make_trainer("Red"), make_trainer("Blue")
    battle = start_match(Format.objects.get(slug="raised"), [(red, ""), (blue, "")], rated=True)
    page = visit(server, "/lobby/", trainer=blue)
    expect(page).to_have_url(re.compile(battle.get_absolute_url()))
    wait_until(Engagement.objects.filter(trainer=blue, opened=True).exists)
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("link", name="Return to your battle").first).to_be_visible()
    expect(page.locator("aside[ws-connect]")).to_have_attribute("data-seen", battle.pk)


def test_a_battle_survives_a_killed_server_and_the_sockets_come_back(server, visit):
    trainers = make_trainer("Red"), make_trainer("Blue")
    url = duel(*trainers).get_absolute_url()
    red, blue = (visit(server, url, trainer=trainer) for trainer in trainers)
    red.get_by_role("button", name="Leer").click()
    expect(red.get_by_text("You chose Leer.")).to_be_visible()

    server.kill()
    expect(blue.locator("#connection")).to_have_text("Reconnecting…")
    blue.get_by_role("button", name="Growl").click()
    expect(blue.locator("#refusal")).to_contain_text("that choice was not made")
    server.start()
    expect(blue.locator("#connection")).to_have_text("Live")
    blue.get_by_role("button", name="Growl").click()
    for page in (red, blue):
        expect(page.locator("#log").get_by_text("used Leer!")).to_have_count(1)
        expect(page.locator("#log").get_by_text("Go, ")).to_have_count(1)


def test_the_keyboard_plays_while_animations_run_and_the_phone_never_scrolls(server, visit):
    trainers = make_trainer("Red"), make_trainer("Blue")
    team = [pokemon("machamp", "leer", "crosschop", "bulkup", "rest"), pokemon("abra", "teleport")]
    battle = duel(*trainers, [team, [pokemon("snorlax", "growl")]])
    red = visit(
        server, battle.get_absolute_url(), trainer=trainers[0], reduced_motion="no-preference"
    )
    expect(red.locator("#connection")).to_have_text("Live")
    assert red.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    ) == [360, 640]

    red.locator("#move-3").focus()
    red.keyboard.press("Enter")
    answer(battle, 1, "move growl")
    expect(red.locator("#controls")).to_have_attribute("data-decision", "2")
    expect(red.locator("#move-3")).to_be_focused()
    red.keyboard.press("s")
    red.keyboard.press("1")
    answer(battle, 1, "move growl")
    expect(red.locator(".near .plate")).to_contain_text("Abra")
    expect(red.locator("#log .unplayed")).to_have_count(0)
    expect(red.locator(".near .plate")).to_contain_text("Attack")


def test_forfeit_asks_first(server, visit):
    trainers = make_trainer("Red"), make_trainer("Blue")
    battle = duel(*trainers)
    red = visit(server, battle.get_absolute_url(), trainer=trainers[0], java_script_enabled=False)
    red.get_by_role("button", name="Forfeit", exact=True).click()
    assert not latest(battle).finished
    red.get_by_role("button", name="Yes, forfeit").click()
    expect(red.locator(".result h2")).to_have_text("You lost")


def test_a_challenge_reaches_someone_who_is_waiting_on_their_own(server, visit):
    red, raised = make_trainer("Red"), Format.objects.get(slug="raised")
    page = visit(server, challenges.send(red, raised).get_absolute_url(), trainer=red)
    challenges.send(make_trainer("Blue"), raised, target=red)
    expect(page.get_by_role("button", name="Accept")).to_be_visible()


def test_a_battle_does_not_take_away_unsaved_work_on_a_team(server, visit):
    red = make_trainer("Red")
    page = visit(server, "/teams/paste/", trainer=red)
    page.get_by_label("The team as text").fill("Gengar")
    challenges.accept(challenges.send(red, Format.objects.get(slug="raised")), make_trainer("Blue"))
    expect(page).to_have_title(re.compile("Your battle has started! Paste a team"))
    page.get_by_role("link", name="Return to your battle").hover()
    expect(page.get_by_label("The team as text")).to_have_value("Gengar")


def test_practice_leaves_the_other_tabs_alone(server, visit):
    red = make_trainer("Red")
    page = visit(server, "/teams/", trainer=red)
    start_practice(red, Format.objects.get(slug="raised"), level="easy")
    expect(page.get_by_role("link", name="Return to your battle")).to_be_visible()
    expect(page.locator("[data-go]")).to_have_count(0)


def test_a_socket_that_is_closed_politely_comes_back_alone_and_closes_no_list(server, visit):
    trainers = make_trainer("Red"), make_trainer("Blue")
    page = visit(server, trainer=trainers[0])
    page.add_init_script("""
        window.made = [];
        window.WebSocket = class extends WebSocket {
          constructor(url) { super(url); if (url.includes("/battle/")) made.push(this); }
        };
        addEventListener("htmx:wsClose", ({ detail }) => (window.wrapper = detail.socketWrapper));
    """)
    battle = duel(*trainers)
    page.goto(battle.get_absolute_url())
    connection = page.locator("#connection")
    expect(connection).to_have_text("Live")
    page.keyboard.press("h")
    page.evaluate("made[0].close(1000)")
    page.wait_for_function("() => made[1]?.readyState === WebSocket.OPEN")
    page.evaluate("wrapper.reconnect(); wrapper.reconnect()")
    answer(battle, 1, "move growl")
    expect(page.locator("#status")).to_contain_text("has chosen")
    expect(connection).to_have_text("Live")
    expect(page.locator("#hints")).to_be_visible()
    assert page.evaluate("made.filter((one) => one.readyState <= WebSocket.OPEN).length") == 1


def test_a_challenge_in_mid_battle_leaves_the_field_in_sight_until_the_end(server, visit):
    red = make_trainer("Red")
    battle = duel(red, make_trainer("Blue"))
    page = visit(server, battle.get_absolute_url(), trainer=red)
    for name in ("Green", "W" * 20):
        challenges.send(make_trainer(name), Format.objects.get(slug="raised"), target=red)
    expect(page.locator(".call")).to_have_count(2)
    expect(page.get_by_text("Green challenges you!")).to_be_visible()
    inbox = page.locator("#inbox").bounding_box()
    assert inbox["y"] + inbox["height"] <= page.locator("#field").bounding_box()["y"]
    answer(battle, 1, "forfeit")
    expect(page.get_by_role("button", name="Accept")).to_have_count(2)


def test_long_names_fit_a_phone_in_battle_and_on_the_leaderboard(server, visit):
    ann, other = make_trainer("Ann"), make_trainer("W" * 20)
    battle = start_match(Format.objects.get(slug="raised"), [(ann, ""), (other, "")], rated=True)
    page = visit(server, battle.get_absolute_url(), trainer=ann)
    expect(page.locator("#connection")).to_have_text("Live")
    assert page.locator(".player.near b").evaluate("name => name.scrollWidth <= name.clientWidth")
    answer(battle, 0, "forfeit")
    page.goto("/lobby/ladder/raised/")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.slow
def test_a_choice_that_a_dead_socket_swallows_is_sent_again(server, visit):
    trainers = make_trainer("Red"), make_trainer("Blue")
    battle = duel(*trainers)
    page = visit(server, battle.get_absolute_url(), trainer=trainers[0])
    expect(page.locator("#connection")).to_have_text("Live")
    answer(battle, 1, "move growl")
    expect(page.locator("#status")).to_contain_text("has chosen")
    page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    page.get_by_role("button", name="Leer").click()
    expect(page.locator("#log").get_by_text("used Leer!")).to_have_count(1)
    expect(page.locator("#connection")).to_have_text("Live")


def test_a_late_answer_to_a_form_does_not_undo_a_later_push(server, visit):
    trainers, back, held = (make_trainer("Red"), make_trainer("Blue")), [], []
    battle, page = duel(*trainers), visit(server, trainer=trainers[0])
    page.route("**/choose/", lambda route: held.append((route, route.fetch())))
    page.route_web_socket(
        "**/ws/battle/**", lambda line: line.connect_to_server() if back else line.close(code=1011)
    )
    page.goto(battle.get_absolute_url())
    expect(page.locator("#connection")).to_contain_text("Reconnecting")
    page.get_by_role("button", name="Leer").click()
    route, response = wait_until(lambda: page.title() and held)[0]
    answer(battle, 1, "move growl")
    back.append(True)
    expect(page.locator("#controls")).to_have_attribute("data-decision", "2")
    route.fulfill(response=response)
    expect(page.locator("#answer")).not_to_have_class("htmx-request")
    expect(page.locator("#controls")).to_have_attribute("data-decision", "2")


def test_the_challenge_form_keeps_its_entries_through_a_new_format_and_a_refusal(server, visit):
    page = visit(server, "/lobby/challenge/?format=raised", trainer=make_trainer("Red"))
    name, private = page.get_by_label("Trainer’s name"), page.get_by_label("Private")
    name.fill("Nobody")
    private.check()
    page.locator("#format-random").click()
    expect(page.locator("[aria-current]:text('Random')")).to_be_focused()
    name.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("There is no trainer called Nobody.")
    expect(page.locator("[aria-current]:text('Random')")).to_be_visible()
    expect(name).to_have_value("Nobody")
    expect(private).to_be_checked()


@pytest.mark.parametrize("scripts", [True, False])
def test_the_picked_team_follows_its_player_into_the_challenge(server, visit, scripts):
    red = make_trainer("Red")
    page = visit(server, "/lobby/?format=standard", trainer=red, java_script_enabled=scripts)
    (picked,) = page.get_by_label("Your team").select_option(index=3)
    for name in ("Random", "Open"):
        page.get_by_text("More formats").click()
        page.get_by_role("button", name=name, exact=True).first.click()
        expect(page.locator(f"[aria-current]:text('{name}')")).to_be_visible()
    page.get_by_role("button", name="Challenge a friend").click()
    page.get_by_role("button", name="Send the challenge").click()
    expect(page.get_by_text("Waiting for an answer.")).to_be_visible()
    assert red.challenges_sent.values_list("format__slug", "team").get() == ("open", picked)


def test_a_practising_player_is_called_to_the_friend_who_took_their_link(server, visit):
    red, raised = make_trainer("Red"), Format.objects.get(slug="raised")
    link = challenges.send(red, raised).get_absolute_url()
    page = visit(server, start_practice(red, raised, level="easy").get_absolute_url(), trainer=red)
    friend = visit(server, link, trainer=make_trainer("Blue", "mudkip"))
    friend.get_by_role("button", name="Accept").click()
    page.get_by_role("link", name="Blue accepted, and is waiting!").click()
    page.get_by_role("button", name="End your practice and battle").click()
    expect(page.locator("#log")).to_contain_text("Blue sent out Mudkip!")
    expect(friend.locator("#log")).to_contain_text("Red sent out")


def test_toasts_never_cover_the_team_editors_save_button(server, visit):
    red = make_trainer("Red")
    team = build_team(red.account)
    duel(red, make_trainer("Blue"))
    page = visit(server, f"{team.get_absolute_url()}pokemon/0/", trainer=red)
    challenges.send(make_trainer("Green"), Format.objects.get(slug="raised"), target=red)
    expect(page.get_by_text("challenges you")).to_be_visible()

    def clear():
        bar, toasts = (page.locator(each).bounding_box() for each in (".save-bar", "#inbox"))
        return 0 < bar["y"] + bar["height"] <= toasts["y"]

    wait_until(clear)
