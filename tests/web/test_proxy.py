"""Behind an HTTPS proxy: the settings, cookies, forwarding headers, CSRF and the health route."""

import json
import re
from urllib.parse import urlencode

import pytest
from flask import request

from tests.support.clients import attribute_values
from tests.support.school import SCENARIO
from tests.support.teaching import PASSWORD, first_teacher_path, new_teacher, sign_in
from webapp.settings import SettingError, Settings

PUBLIC = "https://replay.example.org"
FORWARDED = {
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "replay.example.org",
    "X-Forwarded-For": "198.51.100.1, 198.51.100.2, 198.51.100.3",
}


@pytest.mark.parametrize(
    ("name", "typed", "expected"),
    [
        ("public_url", " HTTPS://Replay.Example.org/ ", PUBLIC),
        ("public_url", "http://[fd00::5]:8000", "http://[fd00::5]:8000"),
        ("public_url", "", None),
        ("trusted_proxies", "2", 2),
        ("limiter_url", "rediss://:p%40ss@cache:6380/1", "rediss://:p%40ss@cache:6380/1"),
        ("secret_key", "k" * 32, "k" * 32),
    ],
)
def test_settings_come_from_the_environment(monkeypatch, name, typed, expected):
    monkeypatch.setenv(f"MAKIMODOSHI_{name.upper()}", typed)
    assert getattr(Settings.from_environment(), name) == expected


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("PUBLIC_URL", f"{PUBLIC}/trainer"),
        ("PUBLIC_URL", f"{PUBLIC}#top"),
        ("PUBLIC_URL", f"{PUBLIC}:70000"),
        ("PUBLIC_URL", "https://[replay"),
        ("TRUSTED_PROXIES", "yes"),
        ("TRUSTED_PROXIES", "-1"),
        ("LIMITER_URL", "cache:6379"),
        ("SECRET_KEY", "k" * 31),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, typed):
    monkeypatch.setenv(f"MAKIMODOSHI_{name}", typed)
    with pytest.raises(SettingError, match=f"^MAKIMODOSHI_{name} must"):
        Settings.from_environment()


@pytest.mark.parametrize(("public_url", "secure"), [(PUBLIC, True), ("http://trainer", False), (None, False)])
def test_the_session_is_secure_exactly_under_an_https_address(make_app, public_url, secure):
    response = make_app(public_url=public_url).test_client().get("/sandbox")
    assert response.headers["Set-Cookie"].startswith("makimodoshi=")
    assert ("; Secure" in response.headers["Set-Cookie"]) == secure


def test_every_cookie_is_secure_behind_a_trusted_https_proxy(make_app):
    client = make_app(public_url=PUBLIC, trusted_proxies=1).test_client()
    cookies = client.get("/sandbox?lang=de", headers=FORWARDED).headers.getlist("Set-Cookie")
    assert ["; Secure" in cookie for cookie in cookies] == [True, True]


@pytest.mark.parametrize(
    ("proxies", "expected"),
    [(0, "127.0.0.1 http://localhost/"), (1, f"198.51.100.3 {PUBLIC}/"), (2, f"198.51.100.2 {PUBLIC}/")],
)
def test_only_what_trusted_proxies_forward_is_believed(make_app, proxies, expected):
    app = make_app(trusted_proxies=proxies)
    app.add_url_rule("/seen", view_func=lambda: f"{request.remote_addr} {request.host_url}")
    assert app.test_client().get("/seen", headers=FORWARDED).text == expected


@pytest.mark.parametrize("proxies", [0, 1])
def test_a_teacher_signs_up_and_gets_links_to_the_public_address(make_app, proxies):
    app = make_app(public_url=PUBLIC, trusted_proxies=proxies)
    client, headers = app.test_client(), {**FORWARDED, "Referer": f"{PUBLIC}/teach"}
    path = first_teacher_path(app.extensions["database"])
    client.get(path, headers=headers)
    signed_up = client.post(path, data={"name": "Ms Ito", "password": PASSWORD}, headers=headers)
    assert (signed_up.status_code, signed_up.location) == (303, "/teach")
    created = client.post("/teach/classes", data={"name": "Friday"}, headers=headers)
    page = client.get(created.location, headers=headers).text
    assert re.search(rf'"{PUBLIC}/join/\w+"', page)
    assert "localhost" not in page


@pytest.mark.parametrize(("referrer", "csrf"), [("https://other.example.org/", True), (f"{PUBLIC}/", False)])
def test_a_change_needs_the_token_and_our_own_page(make_app, referrer, csrf):
    client = make_app(public_url=PUBLIC, trusted_proxies=1).test_client()
    client.get("/sandbox", headers=FORWARDED)
    assert client.post("/sign-out", headers={**FORWARDED, "Referer": referrer}, csrf=csrf).status_code == 400
    assert client.post("/sign-out", headers={**FORWARDED, "Referer": f"{PUBLIC}/"}).status_code == 303


@pytest.mark.parametrize(("site", "status"), [(None, 303), ("same-origin", 303), ("same-site", 400)])
def test_a_browser_that_sends_no_referrer_can_send_its_own_forms(make_app, site, status):
    client = make_app(public_url=PUBLIC, trusted_proxies=1).test_client()
    client.get("/sandbox", headers=FORWARDED)
    headers = FORWARDED | ({"Sec-Fetch-Site": site} if site else {})
    assert client.post("/sign-out", headers=headers).status_code == status


def test_the_health_route_sets_no_cookie_and_is_never_cached(client):
    response = client.get("/health")
    assert (response.status_code, response.json) == (200, {"status": "ok"})
    assert "Set-Cookie" not in response.headers
    assert response.headers["Cache-Control"] == "no-store"


def test_a_long_position_passes_the_sign_in_within_the_headers_that_nginx_takes(web_app, client):
    def onward(response):
        assert len(str(response.headers)) < 4096
        return attribute_values(response.text, "content")[-1].removeprefix("0; url=")

    new_teacher(web_app)
    steps = [{"chain": [{"by": "defender", "card": "A card that does nothing", "effects": []}]}] * 30
    path = "/teach/from-sandbox?" + urlencode({"scenario": json.dumps(SCENARIO | {"timeline": steps})})
    assert len(path) > 4096
    form = client.get(onward(client.get(path))).text
    assert path in attribute_values(form, "value")
    assert onward(sign_in(client, next=path)) == path
    assert "Dark Magician" in client.get(path).text
