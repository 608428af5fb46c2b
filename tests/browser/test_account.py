import pytest
from playwright.sync_api import expect

from tests.support.browsers import sign_up
from tests.support.players import PASSWORD
from trainers.models import Account

pytestmark = pytest.mark.slow


def test_a_player_changes_their_password_stays_logged_in_and_then_leaves(server, visit):
    page = visit(server, "/signup/")
    sign_up(page, "Red")
    page.wait_for_url(lambda url: "starter" not in url)
    # Each form is sent with the page's socket open, which the change itself then closes.
    with page.expect_websocket():
        page.goto("/account/password/")
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_label("New password").fill(PASSWORD[::-1])
    page.get_by_role("button", name="Change the password").click()
    expect(page.get_by_text("Your password is changed")).to_be_visible(timeout=30_000)
    with page.expect_websocket():
        page.get_by_role("link", name="Delete your account").click()
    page.get_by_label("Your password").fill(PASSWORD[::-1])
    page.get_by_role("button", name="Delete Red for good").click()
    expect(page.get_by_text("Your account is deleted")).to_be_visible(timeout=30_000)
    assert not Account.objects.exists()
