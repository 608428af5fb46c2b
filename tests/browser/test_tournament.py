import re

import pytest
from django.db.models import Q
from playwright.sync_api import expect

from battles.adventure import fights
from battles.tournaments.models import Tournament
from battles.tournaments.services import desk as hosts_desk
from battles.tournaments.services import games
from tests.support.browsers import fight
from tests.support.players import PASSWORD, make_trainer, play_out
from tests.support.servers import wait_until
from tests.support.tournaments import running_event, tables, win_game

pytestmark = pytest.mark.slow


def test_a_five_player_event_from_creation_to_podium(server, visit):
    host = visit(server, "/tournaments/", trainer=make_trainer("Oak"))
    host.get_by_role("link", name="Host a tournament").click()
    host.get_by_label("Name", exact=True).fill("Pallet Cup")
    host.get_by_label("Format").select_option("raised")
    host.get_by_role("button", name="Create the tournament").click()
    host.get_by_role("button", name="Join").click()
    link = host.get_by_label("Scan to join").input_value()
    wall = visit(server, f"{host.url}projector/", viewport={"width": 1280, "height": 800})
    expect(wall.locator(".qr")).to_be_visible()

    friend = visit(server, link)
    friend.get_by_label("Name", exact=True).fill("<i>Misty</i>")
    friend.get_by_label("Password").fill(PASSWORD)
    friend.get_by_text("Squirtle").click()
    friend.get_by_role("button", name="Sign up and join").click()
    expect(friend.get_by_text("You’re in!")).to_be_visible()
    expect(wall.locator(".entrants")).to_contain_text("<i>Misty</i>")
    friend.goto("/tournaments/")

    host.get_by_role("link", name="Host’s desk").click()
    host.get_by_label("How many").fill("3")
    host.get_by_role("button", name="Add computer players").click()
    host.get_by_role("button", name="Start the event").click()
    expect(wall.locator(".bracket .match")).to_have_count(7)
    expect(wall.locator(".qr")).to_be_hidden()

    event, pages = Tournament.objects.get(), {"Oak": host, "<i>Misty</i>": friend}
    with_people = event.matches.filter(Q(first__computer="") | Q(second__computer=""))
    waiting, over = with_people.filter(state="waiting"), Tournament.objects.filter(state="finished")
    while (match := wait_until(lambda: waiting.first() or over.exists(), 120)) is not True:
        playing = [pages[player.name] for player in match.players if player.trainer]
        if friend in playing and friend.url.endswith("/tournaments/"):
            expect(friend).to_have_title(re.compile("Your round is ready!"))
        for page in playing:
            call = page.locator(f'form:has([name="match"][value="{match.pk}"])')
            # The toast goes only once the page has seen that its own button is in view.
            call.get_by_role("button", name="Ready").first.click()
        battle_id = wait_until(match.games.filter(state="running").first).battle_id
        for page in playing:
            # Whoever was ready first is taken to the battle by their socket.
            page.wait_for_url(f"**/battle/{battle_id}/")
        fight(*playing)

    champion = event.matches.last().winner
    friend.get_by_role("link", name="Back to the event").click()
    for page in (wall, friend):
        expect(page.locator(".podium li")).to_have_count(3)
        expect(page.locator(".podium li").first).to_contain_text(champion.name)


def test_the_desk_follows_the_tables_and_a_player_needs_no_javascript(server, visit):
    event = running_event(people=2)
    (match,) = tables(event)
    desk = visit(server, f"{event.get_absolute_url()}desk/", trainer=event.host)
    expect(desk.locator("#hold_ups")).to_contain_text(f"{match.second} is not ready")
    for player in match.players:
        page = visit(
            server, event.get_absolute_url(), trainer=player.trainer, java_script_enabled=False
        )
        page.get_by_label("Your match").get_by_role("button", name="Ready").click()
    expect(page).to_have_url(re.compile("/battle/"))
    expect(desk.locator("#hold_ups")).to_contain_text(f"{match.second} is choosing")
    page.locator("#controls > .options button:enabled").first.click()
    expect(desk.locator("#hold_ups")).not_to_contain_text(f"{match.second} is choosing")
    expect(desk.locator("#hold_ups")).to_contain_text(f"{match.first} is choosing")


def test_a_player_who_reads_the_results_keeps_a_ready_button_in_view(server, visit):
    event = running_event("swiss", people=8)
    page = visit(server, event.get_absolute_url(), trainer=tables(event)[0].first.trainer)
    own, call = page.locator("#ready"), page.locator(".round-call button")
    own.scroll_into_view_if_needed()
    expect(call).to_be_hidden()
    page.get_by_role("link", name="Matches CSV").scroll_into_view_if_needed()
    expect(own).not_to_be_in_viewport()
    expect(call).to_be_in_viewport()


@pytest.mark.parametrize("on_the_events_page", [True, False])
def test_news_of_the_opponent_leaves_the_focus_on_ready(server, visit, on_the_events_page):
    event = running_event(people=2)
    (match,) = tables(event)
    path = event.get_absolute_url() if on_the_events_page else "/pokedex/"
    page = visit(server, path, trainer=match.first.trainer)
    ready = page.locator("#ready" if on_the_events_page else ".round-call button")
    ready.focus()
    first_drawn = ready.element_handle()
    games.ready(match.second)
    wait_until(lambda: not first_drawn.evaluate("button => button.isConnected"))
    expect(ready).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/battle/"))


def test_a_call_in_mid_battle_keeps_off_the_field_until_the_battle_ends(server, visit):
    event = running_event(people=2)
    trainer = tables(event)[0].first.trainer
    battle = fights.fight_wild(trainer)
    page = visit(server, battle.get_absolute_url(), trainer=trainer)
    call, ready = page.locator(".round-call"), page.get_by_role("button", name="Ready")
    expect(call.get_by_text("finish this battle")).to_be_visible()
    expect(ready).to_be_hidden()
    # In one call, since a push may replace the strip at any moment.
    boxes = "names => names.map((name) => document.querySelector(name).getBoundingClientRect())"
    strip, bar = page.evaluate(boxes, [".round-call", ".battle-bar"])
    assert round(strip["y"] + strip["height"]) <= round(bar["y"])
    expect(call.get_by_role("timer")).to_have_text(re.compile(r"[0-2]:\d\d"))
    play_out(battle)
    page.reload()
    expect(ready).to_be_visible()


def test_a_call_that_is_withdrawn_stays_out_of_the_title(server, visit):
    event = running_event(people=2)
    trainer = tables(event)[0].first.trainer
    page = visit(server, fights.fight_wild(trainer).get_absolute_url(), trainer=trainer)
    expect(page).to_have_title(re.compile("^Your round is ready!"))
    desk = visit(server, f"{event.get_absolute_url()}desk/cancel/", trainer=event.host)
    desk.locator("main form button").click()
    expect(page.locator(".round-call")).to_have_count(0)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.title().startswith("Route")


def test_players_and_a_spectator_go_from_one_game_of_a_match_to_the_next(server, visit):
    event = running_event(people=2, best_of=3)
    (match,) = tables(event)
    first_game = win_game(match, 0).get_absolute_url()
    watcher = visit(server, first_game)
    expect(watcher.get_by_text("starts when both players are ready")).to_be_visible()
    pages = [visit(server, first_game, trainer=player.trainer) for player in match.opponents]
    for page in pages:
        expect(page.locator(".round-call button")).to_be_hidden()
        assert "Your next game is ready" in page.locator("#inbox[aria-live]").aria_snapshot()
        page.locator(".result").get_by_role("button", name="Ready for the next game").click()
    watcher.get_by_role("link", name="Go to the next game").click()
    for page in (*pages, watcher):
        expect(page.locator(".battle-bar h1")).to_have_text("Game 2 · Pallet Cup: Final")
    watcher.goto(f"{first_game}replay/")
    watcher.get_by_role("link", name="Next game").click()
    expect(watcher).to_have_url(pages[0].url)


def test_a_result_card_follows_its_match_and_gives_way_to_the_next_round(server, visit):
    event = running_event("championship", people=4, best_of=3)
    match, other = tables(event)
    page = visit(server, win_game(match, 0).get_absolute_url(), trainer=match.first.trainer)
    card = page.locator(".result")
    hosts_desk.pause(event, by="Oak")
    expect(card).to_contain_text("The host has paused the event.")
    hosts_desk.resume(event, by="Oak")
    expect(card.get_by_role("button", name="Ready")).to_be_visible()
    for each in (match, other):
        hosts_desk.correct(event, each.pk, 0, by="Oak")
    expect(card).to_contain_text("The host gave the match to you.")
    expect(card.get_by_role("button", name="Ready")).to_have_count(0)
    expect(page.get_by_text("Your round is ready")).to_be_visible()


def test_news_of_a_table_that_the_desk_has_not_drawn_yet_is_no_error(server, visit):
    event = running_event(people=4)
    undrawn, drawn = (f"#hold-up-{match.pk}" for match in tables(event))
    desk, logged = visit(server, f"{event.get_absolute_url()}desk/", trainer=event.host), []
    desk.on("console", lambda line: logged.append(line.text))
    desk.locator(undrawn).evaluate("(span) => span.remove()")
    desk.locator(drawn).evaluate("(span) => span.replaceChildren()")
    expect(desk.locator(drawn)).to_contain_text("is not ready")
    assert logged == []
