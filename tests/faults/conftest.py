import pytest

from tests.support.classroom import Classroom
from tests.support.servers import QuickServer


@pytest.fixture
def server(tmp_path, database_url):
    with QuickServer(
        tmp_path / "data", "--workers", "2", MAKIMODOSHI_DATABASE_URL=database_url or ""
    ) as server:
        yield server


@pytest.fixture
def classroom(server):
    with Classroom(server) as classroom:
        yield classroom
