import pytest

from tests.support.clients import Duel


@pytest.fixture
def duel(client):
    return Duel(client, "/sandbox")
