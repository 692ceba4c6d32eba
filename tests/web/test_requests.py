"""What holds for every request: language, CSRF, headers, limits, compression."""

import gzip
import re

import pytest

from tests.support.clients import Duel


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de-AT,en;q=0.8", "de"),
        ("fr,de;q=0.5,en;q=0.4", "de"),
        ("en-GB,de", "en"),
        ("fr", "en"),
        ("de;q=0", "en"),
    ],
)
def test_the_language_follows_the_browser(client, header, language):
    assert f'<html lang="{language}">' in client.get("/sandbox", headers={"Accept-Language": header}).text


def test_the_language_switch_is_remembered(client):
    client.get("/sandbox?lang=de")
    assert "„Kampfochse“ kommt" in Duel(client, "/sandbox").drop("Battle Ox", "defender").text


def test_every_change_needs_the_csrf_token(web_app, client):
    client.get("/sandbox")
    # An embed changes nothing.
    rules = [
        rule for rule in web_app.url_map.iter_rules() if "POST" in rule.methods and "/embed/" not in rule.rule
    ]
    assert rules
    for rule in rules:
        path = re.sub(r"<any\((\w+)[^>]*>", r"\1", rule.rule)
        response = client.post(re.sub(r"<[^>]+>", "1", path), csrf=False)
        assert (response.status_code, "page has expired" in response.text) == (400, True), rule


def test_a_token_is_good_only_in_its_own_session(web_app):
    mine, theirs = (Duel(web_app.test_client(), "/sandbox").act("reset") for _ in range(2))
    theirs.client.token = mine.client.token
    assert theirs.send("reset").status_code == 400


def test_a_forged_header_is_not_trusted_for_having_travelled_with_a_good_token(client):
    duel = Duel(client, "/sandbox")
    forged = {"X-CSRFToken": "forged"}
    form = {**duel.state, "action": '{"do":"reset"}'}
    client.get("/sandbox", headers=forged)
    assert client.post(duel.url, data={**form, "csrf_token": client.token}, headers=forged).status_code == 200
    assert client.post(duel.url, data=form, headers=forged).status_code == 400


def test_a_tampered_cookie_is_no_session(client):
    duel = Duel(client, "/sandbox").act("reset")
    client.set_cookie("makimodoshi", "x" + client.get_cookie("makimodoshi").value)
    assert duel.send("reset").status_code == 400


def test_the_secret_key_is_generated_and_survives_a_restart(make_app):
    first, second = make_app().secret_key, make_app().secret_key
    assert first == second
    assert len(first) >= 32


@pytest.mark.parametrize("path", ["/sandbox", "/no-such-page"])
def test_pages_forbid_inline_and_foreign_content(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


def test_an_oversized_request_is_told_the_limit(client):
    response = client.post("/sandbox/moves", data={"scenario": "x" * 4_000_000})
    assert response.status_code == 413
    assert "the limit is 3 MB" in response.text


def test_pages_are_compressed_and_static_files_cached_for_good(client):
    packed = client.get("/sandbox", headers={"Accept-Encoding": "gzip"})
    script = re.search(r'src="(/static/[^"]+board.js)"', gzip.decompress(packed.data).decode())[1]
    response = client.get(script, headers={"Accept-Encoding": "gzip, br"})
    assert (response.content_encoding, response.cache_control.immutable) == ("br", True)
    assert list(response.vary) == ["Accept-Encoding"]
    assert not client.get("/static/older/bundles/board.js").cache_control.immutable
    sheets = [client.get(f"/static/x/{name}").data for name in ("css/board.css", "css/cards.css")]
    assert client.get("/static/x/css/board.css,css/cards.css,css/board.css").data == b"".join(sheets)
    assert client.get("/static/x/css/board.css,css/none.css").status_code == 404
    assert client.get("/static/x/../../pyproject.toml").status_code == 404
