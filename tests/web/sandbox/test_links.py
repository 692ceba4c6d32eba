"""Short links, what a chat shows of a link, and embeds."""

import json
import random
import re
import struct

import pytest

from tests.support.authoring import imported
from tests.support.browsing import sandbox_path
from tests.support.clients import Duel, attribute_values, text_of
from tests.support.every_route import DISPUTE, ROUTES, valid_request
from tests.support.school import DOCUMENT, SECRET
from tests.support.sharing import shared, tags_of
from tests.support.teaching import assign, new_class, new_teacher, stored_rows
from tests.web.sandbox.test_posting import REPLAY, position, words_in_picture
from webapp.store import StoreUnavailable, quotas, short_links
from webapp.ui import diagram


def share(client, scenario=REPLAY):
    return shared(Duel(client, sandbox_path(scenario)).act("share").html)


def long_position(steps, card=lambda: "A card with a long name"):
    return position(*({"chain": [{"by": "attacker", "card": card()}]} for _ in range(steps)))


def test_a_position_has_one_code_that_tells_and_another_that_asks(web_app, client):
    links = share(client)
    assert re.fullmatch(r"http://localhost/s/\w{12}", links["link"])
    assert share(web_app.test_client()) == links
    assert share(client, position())["link"] != links["link"]
    assert len(stored_rows(web_app.extensions["database"])["short_links"]) == 2
    for link in (links["link"], links["long"]):
        assert Duel(client, link).values("data-outcome") == ["replay"]
    for link in (links["ask"], links["ask"] + "?ask=0", links["link"] + "?ask=1"):
        assert Duel(client, link).values("data-outcome") == []
    assert links["link"][-12:] not in client.get(links["ask"]).text
    assert client.get("/s/nosuchcode%00").status_code == 404


@pytest.mark.parametrize("end", [".", ").", "||", "%22%3E", "%E2%80%9C,", "%20", "/"])
def test_a_link_opens_with_the_punctuation_that_followed_it(client, end):
    def outcomes(link):
        page = client.get(link + end, follow_redirects=True)
        assert page.status_code == 200
        return attribute_values(page.text, "data-outcome")

    links = share(client)
    assert outcomes(links["link"]) == outcomes(links["long"]) == ["replay"]
    assert outcomes(links["ask"]) == outcomes(links["long"] + "&ask=1") == []
    for path in ("/", "/daily", "/join/CODE", "/me/token-_", "/invitation/token", "/%5Cexample.org"):
        if (path, end) != ("/", "/"):
            assert client.get(f"{path}{end}?lang=de").location == f"{path}?lang=de"


def test_a_dispute_is_stored_only_when_it_is_shared(web_app, client):
    assert client.post("/dispute", data=DISPUTE).status_code == 200
    assert not stored_rows(web_app.extensions["database"])["short_links"]
    link = shared(client.post("/dispute/share", data=DISPUTE).text)["link"]
    assert "/s/" in link
    assert "Kuriboh" in Duel(client, link).state["scenario"]
    assert client.post("/dispute/share").status_code == 400


def test_past_the_quota_only_new_positions_get_the_long_link(client, monkeypatch):
    monkeypatch.setattr(quotas.SHORT_LINKS, "most", 1)
    first, second = share(client), share(client, position())
    assert second["link"].startswith("http://localhost/sandbox?scenario=")
    assert second["ask"] == second["link"] + "&ask=1"
    assert share(client) == first


def test_a_code_never_changes_its_position(client, monkeypatch):
    monkeypatch.setattr(short_links, "_code", lambda purpose, _position: purpose)
    assert share(client)["link"].endswith("/s/tells")
    assert "scenario=" in share(client, position())["link"]


def test_without_a_database_share_gives_the_long_link(web_app, client, monkeypatch):
    def fail(**_):
        raise StoreUnavailable

    monkeypatch.setattr(web_app.extensions["database"], "write", fail)
    assert "scenario=" in share(client)["link"]


def test_a_large_position_previews_within_discords_limit(web_app, client):
    links, crawler = share(client, long_position(45)), web_app.test_client(use_cookies=False)
    assert len(links["long"]) > 4000
    previews = [tags_of(crawler.get(links[name]).text) for name in ("link", "ask", "long")]
    assert len({crawler.get(tags["image"]).data for tags in previews}) == 1
    assert len({tags["description"] for tags in previews}) == 1
    assert all(len(tags[name]) < 2048 for tags in previews for name in ("url", "image"))
    assert [tags["url"] for tags in previews[:2]] == [links["link"], links["ask"]]
    assert Duel(client, previews[2]["url"]).state == Duel(client, links["long"]).state
    assert "damaged" in client.get(previews[2]["url"].replace("packed=", "packed=x")).text


def test_a_long_link_that_cannot_be_packed_previews_the_start_pages_picture(client):
    noise = random.Random(1)
    tags = tags_of(client.get(sandbox_path(long_position(40, lambda: noise.randbytes(90).hex()))).text)
    assert (tags["image"], "url" in tags) == ("http://localhost/picture.png?lang=en", False)


@pytest.mark.parametrize(
    ("page", "picture"),
    [
        ("/", "/picture.png"),
        ("/quizzes/chains", "/quizzes/chains/picture.png"),
        ("/quizzes/chains/1/2", "/quizzes/chains/picture.png"),
        ("/puzzles/turncoat", "/puzzles/turncoat/picture.png"),
        ("/puzzles/endless", "/picture.png"),
        ("/rule", "/picture.png"),
        ("/daily", r"/daily/\d+/picture.png"),
    ],
)
def test_a_crawler_gets_a_preview_whose_picture_is_drawn_once(web_app, monkeypatch, page, picture):
    crawler = web_app.test_client(use_cookies=False)
    tags = tags_of(crawler.get(page, follow_redirects=True, headers={"Accept-Language": "de"}).text)
    assert all(tags[name] for name in ("title", "description", "url"))
    assert re.fullmatch(rf"http://localhost{picture}\?lang=de", tags["image"])
    drawn = crawler.get(tags["image"])
    assert struct.unpack(">II", drawn.data[16:24]) == (int(tags["image:width"]), int(tags["image:height"]))
    assert (drawn.cache_control.public, "Set-Cookie" in drawn.headers) == (True, False)
    monkeypatch.delattr(diagram, "as_png")
    assert crawler.get(tags["image"]).data == drawn.data


def test_a_teachers_set_is_in_no_picture_and_has_no_preview_during_its_exam(web_app, client):
    teacher = new_teacher(web_app)
    own = imported(teacher, DOCUMENT)
    own.publish()

    def preview():
        return tags_of(client.get(f"/quizzes/{own.id}", follow_redirects=True).text)

    assert SECRET in preview()["title"]
    assert preview()["image"] == "http://localhost/picture.png?lang=en"
    assert client.get(f"/quizzes/{own.id}/picture.png").status_code == 404
    assign(teacher, new_class(teacher), own.id, exam=True)
    assert SECRET not in str(preview())
    assert tags_of(client.get("/progress").text) == {}


@pytest.mark.parametrize("control", "\u202e\u202b\u2067\u200f")
def test_a_name_cannot_turn_the_text_around_it(client, control):
    scenario = position({"chain": [{"by": "attacker", "card": f"Tr{control}ap"}]}, name=f"O{control}x")
    assert "attacks Ox." in words_in_picture(scenario)
    assert control not in words_in_picture(scenario)
    for ask in ("", "&ask=1"):
        page = client.get(sandbox_path(scenario) + ask).text
        assert "attacks Ox." in tags_of(page)["description"]
        assert control not in text_of(page) + str(tags_of(page).values())


def test_an_embed_plays_without_cookie_or_token_and_stores_nothing(web_app, client):
    db, frame = web_app.extensions["database"], web_app.test_client(use_cookies=False)
    source = re.search(r'<iframe src="([^"]+)"', share(client, position())["embed"])[1]
    before, board = stored_rows(db), Duel(frame, source + "&lang=de")
    drop = {"do": "drop", "card": "Kuriboh", "zone": "defender", "from": "tray"}
    replies = [frame.get(path) for path in (source, "/embed/daily?lang=de", "/embed?scenario=x&lang=de")]
    for action in (drop, {"do": "share"}, {"do": "nothing"}):
        form = {**board.state, "action": json.dumps(action), "once": "mark"}
        elsewhere = {"base_url": "https://localhost", "headers": {"Sec-Fetch-Site": "cross-site"}}
        replies.append(frame.post(board.url, data=form, csrf=False, **elsewhere))
    assert [reply.status_code for reply in replies] == [200, 200, 400, 200, 200, 400]
    assert 'data-outcome="replay"' in replies[3].text
    assert "Dunkler Magier" in replies[3].text
    assert [reply for reply in replies if "Set-Cookie" in reply.headers] == []
    assert stored_rows(db) == before


def test_the_other_snippets_ask_and_show_the_daily_puzzle(client):
    offered = share(client)
    asking, daily = (attribute_values(offered[name], "src")[0] for name in ("question", "daily"))
    assert asking.startswith("http://localhost/embed?")
    assert Duel(client, asking).values("data-outcome") == []
    assert daily == "http://localhost/embed/daily"


def test_only_embeds_open_in_a_frame(busy_school):
    def may_be_framed(route):
        reply = valid_request(busy_school, route).send(busy_school.stranger)
        return "frame-ancestors 'none'" not in reply.headers["Content-Security-Policy"]

    pages = [
        route
        for route in ROUTES
        if route.startswith("GET") and "/static/" not in route and "/teach" not in route
    ]
    assert list(filter(may_be_framed, pages)) == ["GET /embed", "GET /embed/daily"]
