import pytest

from tests.support.players import PASSWORD
from tests.support.teams import build_team
from trainers.models import Account


@pytest.fixture
def red(db, client):
    account = Account.objects.create_user("Red", PASSWORD)
    client.force_login(account)
    return account


@pytest.fixture
def team(red):
    return build_team(red)
