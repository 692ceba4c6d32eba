import pytest

from tests.support.clients import attribute_values, text_of

pytestmark = pytest.mark.sqlite_only

HOST = {"club": "Duel <b>Club</b>", "contact": "mail@example.org", "imprint": "Line one\n<i>Line two</i>"}


def test_the_club_its_contact_and_its_imprint_are_shown_as_text(make_app):
    client = make_app(**HOST).test_client()
    start, privacy, imprint = (client.get(path).text for path in ("/", "/privacy", "/imprint"))
    assert {"/privacy", "/imprint"} <= set(attribute_values(start, "href"))
    assert "Duel <b>Club</b>" in text_of(start)
    assert "mailto:mail@example.org" in attribute_values(privacy, "href")
    assert "run by: Duel <b>Club</b> Contact: mail@example.org" in text_of(privacy)
    assert "<i>Line two</i>" in text_of(imprint)


def test_without_those_settings_there_is_only_the_privacy_page(client):
    links = attribute_values(client.get("/").text, "href")
    assert "/privacy" in links and "/imprint" not in links
    assert "30 Tage" in text_of(client.get("/privacy?lang=de").text)
