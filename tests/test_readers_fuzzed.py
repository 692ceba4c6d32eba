"""Damaged Battle Phases, decks, card lists and puzzles get a worded refusal or a sound result."""

import gzip
import json
from random import Random
from urllib.parse import quote, urlencode

import pytest
from click.testing import CliRunner

from tests.support.card_lists import YAML_YUGI, write_cdb
from tests.support.clients import Duel
from tests.support.damage import ROUNDS, TEXTS, damaged_bytes, damaged_data, damaged_text, mixed_up
from tests.support.puzzles import PUZZLES, puzzle_set
from tests.support.scenarios import PHASE_CASES
from webapp.cardlist.decks import MAX_DECK, deck_text, read_deck
from webapp.cardlist.files import read_file as read_cards
from webapp.cardlist.known import KnownCards
from webapp.cardlist.listed import CardListError
from webapp.cardlist.merging import merged
from webapp.cli import main
from webapp.engine import OUTCOMES, monster_data, read_monster
from webapp.game import game_data
from webapp.i18n import LANGUAGES
from webapp.quiz import kinds
from webapp.quiz.answers import BadResponse
from webapp.quiz.files import load, pinned, read_file, to_yaml
from webapp.quiz.puzzles.lines import start

PHASES = [{key: case[key] for key in case if key not in ("expect", "note", "source")} for case in PHASE_CASES]
SOME_PUZZLES = list(PUZZLES.values())[: 6 * ROUNDS]
DECKS = [
    "#created by me\n#main\n1000\n1000\n2001 -- a note\n#extra\n3000\n!side\n06000\n",
    "ydke://6AMAANAHAAA=!uAsAAA==!cBcAAA==!",
]
CDB_ROWS = [
    (1000, "Q:T Tiny Paladin", 3, 0x4000021, 1600, 40, 2, 1, 32),
    (3000, "Clockwork Heron", 1, 0x1800021, -2, 0, 0x3030004, 32, 8),
    (6000, "Sudden Sinkhole", 3, 0x100004, 0, 0, 0, 0, 0),
    (7000, "Träger Sonnenaufgang"),
]
CELLS = [
    None,
    0,
    -1,
    1,
    2,
    0x4000001,
    2**63 - 1,
    -(2**63),
    0.5,
    float("inf"),
    b"\xff",
    "",
    "7",
    "\0",
    "x" * 500,
]


def cases(count):
    """A generator of its own for each, so that one case can be run alone."""
    return map(Random, range(count * ROUNDS))


def spoilt(random, originals):
    data = mixed_up(random, random.choice(originals), random.choice(originals))
    return damaged_data(random, data) if random.random() < 0.4 else data


def assert_worded(*texts):
    assert all(text.render(language).encode() for text in texts for language in LANGUAGES)


def test_judging_phases():
    lines = [json.dumps(spoilt(random, PHASES)) for random in cases(250)]
    result = CliRunner().invoke(main, ["judge", "--phase"], input="\n".join(lines), catch_exceptions=False)
    replies = [json.loads(line) for line in result.stdout.splitlines()]
    verdicts = [reply for reply in replies if not reply.get("error")]
    assert len(replies) == len(lines) > len(verdicts) > len(lines) / 10
    assert all(verdict["outcome"] in OUTCOMES and verdict["phase"] for verdict in verdicts)


def test_links_to_phases(client):
    # A puzzle's lines hold what the cases lack: real cards, and what their players meant by them.
    played = [game_data(start(puzzle).played_out().position.game) for puzzle in SOME_PUZZLES]
    statuses = set()
    for random in cases(25):
        data = spoilt(random, random.choice([PHASES, played]))
        query = urlencode({"scenario": json.dumps(data), "lang": random.choice(LANGUAGES)})
        response = client.get(f"/sandbox?{query}&ask={random.randint(0, 1)}", follow_redirects=True)
        statuses.add(response.status_code)
        if response.status_code == 200:
            board = Duel(client, f"/sandbox?{query}")
            for action in ({"do": "share"}, random.choice(board.actions), {"do": "undo"}):
                assert board.send(**action).status_code in (200, 422), (data, action)
    assert statuses == {200, 400}


def test_decks():
    accepted = 0
    for random in cases(300):
        text = random.choice(DECKS)
        text = random.choice(
            [damaged_text(random, text), damaged_bytes(random, text.encode()).decode("latin-1")]
        )
        try:
            deck = read_deck(random.choice([text, text, quote(text, errors="replace", safe=":/")]))
        except CardListError as refusal:
            assert_worded(refusal.message)
        else:
            accepted += 1
            assert 0 < len(deck) <= MAX_DECK
            assert read_deck(deck_text(deck)) == deck
    assert accepted


def yaml_yugi_file(random, path):
    content = json.dumps(spoilt(random, [YAML_YUGI])).encode()
    content = gzip.compress(content, mtime=0) if random.random() < 0.3 else content
    path.write_bytes(damaged_bytes(random, content) if random.random() < 0.3 else content)


def edopro_file(random, path):
    rows = [list(row) for row in CDB_ROWS]
    for row in random.choices(rows, k=random.randint(0, 2)):
        row[random.randrange(len(row))] = random.choice([*CELLS, random.choice(TEXTS[6:])])
    content = write_cdb(path, rows).read_bytes()
    path.write_bytes(damaged_bytes(random, content) if random.random() < 0.5 else content)


@pytest.mark.parametrize("write", [yaml_yugi_file, edopro_file])
def test_card_lists(tmp_path, write):
    path, listed = tmp_path / "cards", []
    for random in cases(40):
        path.unlink(missing_ok=True)
        write(random, path)
        try:
            listed = merged(listed[:8], [read_cards(path, "cards")]).cards
        except CardListError as refusal:
            assert_worded(refusal.message)
            continue
        known = KnownCards(listed)
        for card in listed:
            found = known.named(card.en or card.de)
            assert_worded(found.name)
            assert all(map(known.with_password, card.passwords)), "every password finds a card"
            if found.monster:
                monster = found.monster._replace(id="a1")
                assert read_monster(monster_data(monster)) == monster
    assert listed


def assert_plays(puzzle):
    kind = kinds.kind_of(puzzle)
    assert_worded(kinds.task(puzzle), kinds.key_summary(puzzle), *(text for _, text in kind.givens(puzzle)))
    assert kinds.grade(puzzle, kinds.right_response(puzzle)).correct
    for response in kind.likely_responses(puzzle):
        assert_worded(*kinds.grade(puzzle, response).feedback)


def test_puzzle_files():
    texts = {"prompt", "hint", "explanation"}
    written = [
        {k: v for k, v in each.items() if k not in texts} for each in puzzle_set(*SOME_PUZZLES)["questions"]
    ]
    accepted = 0
    for random in cases(15):
        content = json.dumps(puzzle_set() | {"questions": [spoilt(random, written)]})
        report = read_file(content.encode(), "set.json")
        assert_worded(*(problem.message for problem in report.problems))
        assert (report.document is None) == any(not problem.warning for problem in report.problems)
        if report.document:
            accepted += 1
            assert read_file(to_yaml(report.document).encode(), "set.yaml").document == report.document
            for puzzle in load(pinned(report.document), "set").questions:
                assert_plays(puzzle)
    assert accepted


def test_responses_to_puzzles():
    for puzzle in SOME_PUZZLES:
        responses = list(kinds.kind_of(puzzle).likely_responses(puzzle))
        for random in cases(8):
            response = spoilt(random, responses)
            if not isinstance(response, dict):  # refused when the page's state is read
                continue
            try:
                grade = kinds.grade(puzzle, response)
            except BadResponse as refusal:
                assert_worded(refusal.message)
            else:
                assert_worded(*grade.feedback, kinds.describe_response(puzzle, response))
