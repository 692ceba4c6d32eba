import html
import re
from typing import get_args

import pytest

from webapp.learning.rule_examples import examples
from webapp.quiz.concepts import Clause
from webapp.quiz.misconceptions import MISCONCEPTIONS
from webapp.web.visitor.formats import FORMAT_KEY

pytestmark = pytest.mark.sqlite_only

# What the text beside each picture claims: the outcome, and a reason that the trace must hold.
CLAIMS = {
    "monsters-changed": [("replay", "monsters_changed"), ("replay", "monsters_changed")],
    "direct-attacks": [("replay", "direct_attack_lost"), ("replay", "direct_attack_gained")],
    "target-unattackable": [("replay", "target_unattackable")],
    "no-replay": [("continues", "position_only"), ("continues", "own_side")],
    "attack-ends": [("stopped", "attacker_turned")],
    "attacker-lost": [("replay", "attacker_lost")],
    "chains": [("replay", "monsters_changed")],
    "options": [("replay", "monsters_changed")],
    "cancelling": [("cancelled", "monsters_changed")],
    "windows": [("continues", "monsters_changed")],
    "redirect": [("continues", "redirected")],
    "damage-step": [("stopped", "target_lost")],
    "battle": [("continues", "stats_only")],
    "further-attacks": [("continues", "monsters_changed")],
    "rule-sets": [("continues", "monsters_changed")],
}


def outcomes(page):
    return re.findall(r'data-outcome="(\w+)"', page)


@pytest.mark.parametrize("clause", get_args(Clause))
def test_each_clause_is_illustrated_by_what_it_is_about(client, clause):
    section = re.search(rf'<section id="{clause}".*?</section>', client.get("/rule").text, re.S)[0]
    assert outcomes(section) == [outcome for outcome, _ in CLAIMS[clause]]
    for game, (_, code) in zip(examples()[clause], CLAIMS[clause], strict=True):
        assert code in {reason.code for frame in game.ruling.frames for reason in frame.reasons}


def test_each_picture_opens_in_the_sandbox_with_the_same_verdict(client):
    page = client.get("/rule").text
    links = re.findall(r'href="(/sandbox\?[^"]+)"', page)
    assert [outcomes(client.get(html.unescape(link)).text)[0] for link in links] == outcomes(page)


def test_ids_are_unique_and_every_link_within_the_page_has_its_anchor(client):
    page = client.get("/rule").text
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert {*get_args(Clause), *re.findall(r'href="#([^"]+)"', page)} <= set(ids)


def test_the_rule_sets_stand_side_by_side(client):
    rows = re.findall(r'<th scope="row">.*?</tr>', client.get("/rule").text, re.S)
    assert [" ".join(re.findall(r">(Yes|No)<", row)) for row in rows] == [
        "Yes No No No",
        "Yes No Yes Yes",
        "No No Yes No",
        "No No Yes No",
        "Yes Yes No Yes",
        "No No Yes Yes",
    ]


def test_each_language_gets_its_own_page_with_all_misconceptions(client):
    for language, title in (("en", "The replay rule"), ("de", "Die Replay-Regel"), ("en", "The replay rule")):
        page = html.unescape(client.get(f"/rule?lang={language}", follow_redirects=True).text)
        assert f"<h1>{title}</h1>" in page
        assert all(each.belief.render(language) in page for each in MISCONCEPTIONS.values())


def test_the_pictures_are_ruled_in_the_readers_format(client):
    def lost_attacker():
        return outcomes(
            re.search(r'<section id="attacker-lost".*?</section>', client.get("/rule").text, re.S)[0]
        )

    assert lost_attacker() == ["replay"]
    for rules in ("tournament", "edison", "goat"):
        with client.session_transaction() as session:
            session[FORMAT_KEY] = rules
        assert lost_attacker() == ["stopped"]
