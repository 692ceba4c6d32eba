"""What is drawn from a cache is what would be drawn anew."""

from random import Random

import pytest
from jinja2 import Environment, nodes

from tests.support.browsing import sandbox_path
from tests.support.card_lists import load_list
from tests.support.clients import Duel
from tests.support.learning import answer, lesson
from webapp.cards import MONSTERS
from webapp.engine import RULES, ZONES, Board
from webapp.game import Game
from webapp.paths import TEMPLATES
from webapp.ui import templates
from webapp.ui.board.drops import dragged_effects, dragged_zones, drop_zones

ENGLISH, GERMAN = "Q:T Tiny Paladin", "Q:T Winzige Paladinin"
REPLAY = sandbox_path(
    {
        "board": {"attacker": [{"id": "a1", "name": ENGLISH}], "defender": [{"id": "d1"}, {"id": "d2"}]},
        "attack": {"by": "a1", "target": "d1"},
        "timeline": [{"chain": [{"by": "defender", "effects": [{"do": "leave", "monster": "d2"}]}]}],
    }
)


@pytest.mark.parametrize("page", [REPLAY, f"{REPLAY}&ask=1"], ids=["sandbox", "question"])
def test_a_board_follows_the_language_and_the_card_list(web_app, client, tmp_path, page):
    def shown(language):
        text = Duel(client, f"{page}&lang={language}").text
        return ENGLISH in text, GERMAN in text, "Attack Position" in text

    assert shown("en") == (True, False, True)
    assert shown("de") == (True, False, False)
    load_list(web_app.extensions["database"], tmp_path)
    assert shown("de") == (False, True, False)
    assert shown("en") == (True, False, True)


def test_feedback_follows_the_readers_format(web_app):
    questions = lesson("battle-phase").questions
    index = [question.id for question in questions].index("next-in-line")

    def mentions_the_format(rules):
        client = web_app.test_client()
        client.post("/format", data={"rules": rules})
        board = answer(client, f"/quizzes/battle-phase/1/{index + 1}", questions[index])
        return "data-own-format" in board.html

    assert [mentions_the_format(rules) for rules in ("edison", "goat", "edison")] == [False, True, False]


def test_cached_templates_use_no_global_that_reads_the_request(web_app):
    pure = Environment()
    templates.install(pure)
    impure = web_app.jinja_env.globals.keys() - pure.globals.keys() - {"url_for"}

    def impure_names(path):
        return impure & {name.name for name in pure.parse(path.read_text("utf-8")).find_all(nodes.Name)}

    assert "request" in impure_names(TEMPLATES / "base.html")
    for folder in ("board", "questions", "sandbox"):
        for path in (TEMPLATES / folder).iterdir():
            assert impure_names(path) == set(), path


def test_where_a_monster_can_be_dropped_depends_on_the_taken_zones_alone():
    random = Random(1)

    def row(letter):
        zones = random.sample(ZONES, random.choice((1, 4, 5)))
        return tuple(random.choice(MONSTERS).monster(f"{letter}{zone}")._replace(zone=zone) for zone in zones)

    for _ in range(100):
        game = Game.setting_up(Board(row("a"), row("d")), random.choice(RULES))
        assert dragged_zones(game) == drop_zones(game.board, dragged_effects(game))
