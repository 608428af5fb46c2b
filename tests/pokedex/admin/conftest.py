import pytest
from django.test import Client

from trainers.models import Account


@pytest.fixture
def host(db):
    client = Client()
    client.force_login(Account.objects.create_superuser("Oak", "pallet town 1"))
    return client
