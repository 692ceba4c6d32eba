"""`/cards`, and the names that a form suggests while one types."""

from collections.abc import Callable
from typing import NamedTuple

from flask import render_template, request

from webapp.cardlist.known import KnownCard
from webapp.cardlist.search import typed_query
from webapp.cardlist.texts import CardText
from webapp.engine import Board, Monster
from webapp.game import Game
from webapp.i18n import Text
from webapp.ui.board.faces import EffectFace, MonsterFace, monster_face
from webapp.ui.board.menus import monster_facts
from webapp.ui.links import sandbox_path
from webapp.web.boards import known_cards

from . import blueprint

_HITS = 20
_SUGGESTIONS = 4
_ONLY: dict[str, Callable[[KnownCard], object]] = {
    "monsters": lambda card: card.monster,
    "effects": lambda card: card.effect or not card.bundled,
}


class Hit(NamedTuple):
    card: KnownCard
    face: MonsterFace | EffectFace
    notes: list[Text]
    text: CardText | None


@blueprint.get("/cards")
def cards_page() -> str:
    query, known = typed_query(request.args.get("q", "")), known_cards()
    found = known.search(query, _HITS)
    texts = known.texts(found)
    hits = [_hit(card, texts.get(card.key)) for card in found]
    return render_template(
        "cardlist/search.html",
        query=query,
        hits=hits,
        has_list=bool(known.imported),
        lacks_text=not texts and any(not card.bundled for card in found),
        own_monster=sandbox_path(Game.setting_up(Board(attacker=(Monster("a1", query),)))),
    )


@blueprint.get("/cards/suggestions")
def card_suggestions() -> str:
    query, fits = typed_query(request.args.get("q", "")), _ONLY.get(request.args.get("only", ""), bool)
    known = known_cards()
    hits = known.search(query, _SUGGESTIONS, fits=fits)
    names = [(card, known.name_to_type(card)) for card in hits]
    return render_template(
        "cardlist/suggestions.html",
        query=query,
        names=names,
        texts=known.texts(hits),
        has_list=bool(known.imported),
    )


def _hit(card: KnownCard, text: CardText | None) -> Hit:
    if card.monster and not (card.effect and card.effect.frame == "trap"):
        return Hit(card, monster_face(card.monster, card.name), monster_facts(card.monster), text)
    assert card.effect
    notes = [card.effect.kind, *([card.effect.summary] if card.bundled and not text else [])]
    return Hit(card, EffectFace(card.effect, "defender"), notes, text)
