"""A publication records its keys, for `quiz.published_keys`.

Earlier releases recorded none, so for what they published, the learners' graded answers stand in. Where
nobody has answered a `windows` question rightly, its key is worked out from the conditions of the time.
"""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from webapp.cards import find_effect, find_monster
from webapp.engine import Chain, DamageStep, ScenarioError
from webapp.game import Game
from webapp.quiz import kinds
from webapp.quiz.answers import Response
from webapp.quiz.files import catalogue_of, load_question, read_version
from webapp.quiz.files.documents import names_in, rules_of
from webapp.store.columns import Json

revision = "0014"
down_revision = "0013"

# The cards that earlier releases played otherwise.
CORRECTED = frozenset(
    {
        "Beast Soul Swap", "Borrelsword Dragon", "Bottomless Trap Hole",
        "Destiny HERO - Destroyer Phoenix Enforcer", "Divine Arsenal AA-ZEUS - Sky Thunder",
        "Double or Nothing!", "Forbidden Chalice", "Forbidden Droplet", "Gorz the Emissary of Darkness",
        "Infinite Impermanence", "Interdimensional Matter Transporter", "Kashtira Fenrir", "Magical Hats",
        "Mekk-Knight Crusadia Avramax", "Mirrorjade the Iceblade Dragon",
        "Number 38: Hope Harbinger Dragon Titanic Galaxy", "Number 39: Utopia", "Ojama Token", "Ojama Trio",
        "Qliphort Shell", "Rush Recklessly", "Safe Zone", "Scapegoat", "Shift", "Shrink", "Skill Drain",
        "Solemn Judgment", "Torrential Tribute", "Tragoedia", "Waboku",
        "Amazoness Archers", "Battle Teleportation", "Crystal Beast Amber Mammoth", "Dark Elf",
        "Decoy Dragon", "Enemy Controller", "Honest", "Magical Arm Shield", "Metal Reflect Slime",
        "Mystik Wok", "Relieve Monster", "Spellbinding Circle", "Stardust Dragon", "Bystial Druiswurm",
    }
)  # fmt: skip
ANSWERS_KEPT = 100  # for each question, of the right ones and of the wrong ones

LATEST = sa.text(
    "SELECT set_id, number, version FROM publications p "
    "WHERE number = (SELECT max(number) FROM publications WHERE set_id = p.set_id)"
)
DOCUMENT = sa.text("SELECT document FROM versions WHERE hash = :version").columns(document=Json)
ANSWERS = sa.text(
    "SELECT question_id, response, correct FROM answers JOIN attempts ON attempts.id = attempt_id "
    "WHERE version = :version GROUP BY question_id, response, correct ORDER BY count(*) DESC, response"
).columns(response=Json, correct=sa.Boolean)
RECORD = sa.text(
    "UPDATE publications SET recorded_keys = :keys WHERE set_id = :set_id AND number = :number"
).bindparams(sa.bindparam("keys", type_=Json))


def upgrade() -> None:
    op.add_column("publications", sa.Column("recorded_keys", sa.Text, nullable=False, server_default="{}"))
    connection = op.get_bind()
    for set_id, number, version in connection.execute(LATEST).all():
        keys = dict(_records(connection, version))
        connection.execute(RECORD, {"set_id": set_id, "number": number, "keys": keys})


def _records(connection: sa.Connection, version: str) -> Iterator[tuple[str, dict[str, Any]]]:
    document = read_version(connection.execute(DOCUMENT, {"version": version}).scalar_one())
    asking = [
        question
        for question in document["questions"]
        if question["kind"] in ("windows", "build", "duel") and not question.get("plain_moves")
    ]
    playing = {question["id"]: cards for question in asking if (cards := _cards(question, document["plays"]))}
    answers: dict[tuple[str, bool], list[Any]] = {}
    for question_id, response, correct in (
        connection.execute(ANSWERS, {"version": version}) if playing else ()
    ):
        answers.setdefault((question_id, correct), []).append(response)
    for question in (each for each in asking if each["id"] in playing):
        right, wrong = (answers.get((question["id"], each), [])[:ANSWERS_KEPT] for each in (True, False))
        cards = playing[question["id"]]
        if question["kind"] == "windows" and right:
            cards = set()  # it has one right answer, which is therefore its whole key
        elif question["kind"] == "windows" and (key := _earlier_key(question, document)):
            right, cards = [key], _cards(question | {"hand": []}, document["plays"])
        in_doubt = not CORRECTED.isdisjoint(cards)
        yield question["id"], {"key": None, "right": right, "wrong": wrong, "in_doubt": in_doubt}


def _earlier_key(written: dict[str, Any], document: dict[str, Any]) -> Response | None:
    """The cards that a `windows` question accepted, or None where corrections of timing may bear on that."""
    try:
        question = load_question(written, rules_of(document), catalogue_of(document))
        game = Game.of(question.scenario, question.catalogue)
    except ScenarioError:
        return None
    for step in question.scenario.timeline:
        if isinstance(step, DamageStep) or (isinstance(step, Chain) and len(step.links) > 1):
            return None
    today = kinds.right_response(question)["cards"]
    numbered = ((str(number), held.card) for number, held in enumerate(question.hand, 1))
    return {"cards": [number for number, card in numbered if _was_ready(card, game, today=number in today)]}


def _was_ready(name: str, game: Game, *, today: bool) -> bool:
    """Whether the defender could activate the card. Three cards had other conditions."""
    card, duel, board = game.catalogue.effect(name), game.duel, game.board
    match card.name.en if card else None:
        case "Safe Zone":
            return today and any(
                m.position == "attack" and duel.can_target(m, "defender") for m in board.defender
            )
        case "Forbidden Droplet":
            face_up = (m for m in board.attacker if m.position != "set" and not duel.silenced(m.id))
            return today and any(game.catalogue.frame_of(m) not in ("normal", "token") for m in face_up)
        case "Mystik Wok":
            return bool(board.defender) and not game.ruling.state.phase.winner
    return today


def _cards(question: dict[str, Any], played: list[str]) -> set[str]:
    """The English names of the cards that play their effects in it."""
    names = (name for _, name in names_in(question) if name not in question.get("labels", ()))
    cards = (find_effect(name) or find_monster(name) for name in names)
    return {card.name.en for card in cards if card and card.name.en in played}
