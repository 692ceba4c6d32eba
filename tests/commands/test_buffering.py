from io import BytesIO

from werkzeug.test import create_environ
from werkzeug.wsgi import FileWrapper

from webapp.commands.serving.buffering import Buffered


def respond_with(file):
    app = Buffered(lambda *_: FileWrapper(file), largest_body=lambda _: 0)
    return app(create_environ(), None)


def test_a_small_response_is_read_whole_within_its_turn():
    file = BytesIO(b"x" * 100_000)
    response = respond_with(file)
    assert file.closed
    assert b"".join(response) == b"x" * 100_000


def test_a_large_response_is_read_as_it_is_sent():
    file = BytesIO(bytes(range(250)) * 20_000)
    response = respond_with(file)
    assert file.tell() < 2_000_000
    assert b"".join(response) == file.getvalue()
    response.close()
    assert file.closed
