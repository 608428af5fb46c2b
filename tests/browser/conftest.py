"""The files of this folder share one server and one Chromium in each process."""

import pytest

from tests.support.browsers import chromium_tabs
from tests.support.servers import serving


@pytest.fixture(scope="package")
def shared_server(django_db_setup, tmp_path_factory):
    yield from serving(tmp_path_factory)


@pytest.fixture(scope="package")
def tabs():
    yield from chromium_tabs()
