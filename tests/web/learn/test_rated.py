import os
import re
from itertools import pairwise
from random import Random

import pytest

from tests.support.clients import Duel, attribute_values
from tests.support.puzzles import PUZZLES, play_out
from tests.support.teaching import path_in
from webapp.engine import RULES
from webapp.quiz import rating
from webapp.quiz.puzzles.lines import start
from webapp.quiz.puzzles.moves import move_data
from webapp.quiz.puzzles.pool import pool
from webapp.quiz.puzzles.quality import is_won_by_passing, replay_decides
from webapp.quiz.rating import Outcome, Standing
from webapp.store import summaries

FIRST = Standing().rating


def dealt(client, query=""):
    """The address of the learner's next puzzle, and the puzzle."""
    path = client.get(f"/puzzles/rated{query}").location
    *_, rules, _, puzzle_id = path.split("/")
    return path, pool()[puzzle_id].question(rules)


def play(client, right=True):
    path, puzzle = dealt(client)
    return play_out(Duel(client, path), puzzle, right)


def shown(client, hook="data-rating"):
    return [int(each) for each in attribute_values(client.get("/progress").text, hook)]


def test_a_win_raises_the_rating_and_a_loss_lowers_it_and_both_say_by_how_much(client, rows):
    assert (Duel(client, dealt(client)[0]).values("data-rating"), rows("learners")) == ([str(FIRST)], 0)
    before = FIRST
    for right in (True, False):
        board, [after] = play(client, right), shown(client)
        assert (after > before, after != before) == (right, True)
        assert f'data-rating="{after}"' in board.html
        assert f'data-rating-change="{after - before}"' in board.html
        before = after
    assert shown(client, "data-puzzles-solved") == [1]
    assert f"last 2 puzzles: from {FIRST} to {after}" in client.get("/progress").text


def test_a_retry_solves_the_puzzle_once_and_leaves_the_rating(client):
    path, puzzle = dealt(client)
    board, lost = play(client, right=False), shown(client)
    for _ in range(2):
        assert play_out(board.act("retry"), puzzle).values("data-result") == ["right"]
    assert (shown(client), shown(client, "data-puzzles-solved")) == (lost, [1])
    assert Duel(client, path).values("data-result") == ["right"]


def test_a_hint_counts_as_half_a_loss_even_if_another_tab_wins(web_app, client):
    path, puzzle = dealt(client)
    other_tab = Duel(client, path)
    Duel(client, path).act("hint")
    assert play_out(other_tab, puzzle).values("data-result") == ["right"]
    play(loser := web_app.test_client(), right=False)
    [hinted], [lost] = shown(client), shown(loser)
    assert FIRST > hinted == pytest.approx((FIRST + lost) / 2, abs=1)


def test_a_losing_move_counts_even_if_the_game_is_begun_again(client):
    while True:
        path, puzzle = dealt(client)
        line = start(puzzle)
        moves = map(move_data, line.position.moves)
        if slips := [
            move for move in moves if not (after := line.played(move)).node.wins and not after.is_over
        ]:
            break
        play(client)
    [before] = shown(client) or [FIRST]
    Duel(client, path).act("play", move=slips[0])
    play_out(Duel(client, path), puzzle)
    assert shown(client)[0] < before


def test_no_reload_format_or_address_gives_another_puzzle(client):
    play(client)
    path, puzzle = dealt(client)
    board = Duel(client, path)
    for rules in RULES:
        client.post("/format", data={"rules": rules})
        assert (dealt(client)[1].id, dealt(client)[1].scenario.rules) == (puzzle.id, rules)
    other = next(each for each in pool() if each != puzzle.id)
    for elsewhere in (path.replace(puzzle.id, other), path.replace("/2/", "/3/")):
        assert client.get(elsewhere).location == "/puzzles/rated"
        assert client.post(elsewhere, data=board.state).status_code == 409


def test_an_answer_brings_the_next_puzzle_along(client):
    board = play(client)
    assert re.findall(r'id="upcoming"[^>]*data-path="([^"]+)"', board.upcoming) == [dealt(client)[0]]


@pytest.mark.parametrize("save_after", [1, 1000])
def test_combined_devices_have_the_rating_of_all_first_tries(web_app, client, monkeypatch, save_after):
    monkeypatch.setattr(summaries, "SAVE_AFTER", save_after)
    other, outcomes = web_app.test_client(), []
    for device, right in ((client, True), (other, False), (other, False), (client, True)):
        puzzle = pool()[dealt(device)[1].id]
        outcomes.append(Outcome("", puzzle.id, puzzle.difficulty, right))
        play(device, right)
    del outcomes[1]  # both began with the same puzzle
    other.post(path_in(client.post("/progress/link").text, "/me/"))
    assert shown(other) == shown(client) == [Standing().after(outcomes).rating]


def test_a_rating_stays_when_the_pool_changes(client, monkeypatch):
    path, _ = dealt(client)
    play(client)
    unfinished, _ = dealt(client)
    Duel(client, unfinished).act("hint")
    before = shown(client)
    kept = (each for each in pool().values() if each.id not in path + unfinished)
    changed = {each.id: each._replace(difficulty=2000) for each in kept}
    for module in ("webapp.quiz.rating", "webapp.learning.rated"):
        monkeypatch.setattr(f"{module}.pool", lambda: changed)
    assert shown(client) == before
    assert Duel(client, path).values("data-result") == ["right"]
    assert client.get(unfinished).location == "/puzzles/rated"


@pytest.mark.parametrize("won", [True, False])
def test_the_pool_neither_runs_dry_nor_repeats_soon(won):
    standing, met = Standing(), []
    for _ in range(200):
        met.append(puzzle := standing.next_puzzle(1))
        standing = standing.after([Outcome("", puzzle.id, puzzle.difficulty, won)])
    span = rating.REMEMBERED
    assert all(len({each.id for each in met[at : at + span]}) == span for at in range(len(met) - span))
    assert all(one.cards != other.cards for one, other in pairwise(met))


def test_the_pools_puzzles_can_be_won_and_turn_on_a_replay():
    count = min(6 * int(os.environ.get("MAKIMODOSHI_FUZZ_ROUNDS", "1")), len(pool()))
    for puzzle in Random(0).sample(list(pool().values()), count):
        for rules in RULES:
            line = start(puzzle.question(rules))
            assert (line.node.wins, replay_decides(line)) == (True, True), (puzzle.id, rules)


def test_no_puzzle_of_the_pool_is_won_by_passing_alone():
    assert is_won_by_passing(start(PUZZLES["a-grave-mistake"]))
    # Passes count as one move at which to go wrong, so only easy ones can be, and the smallest are quick.
    for puzzle in pool().values():
        if puzzle.difficulty < 1100 and len(puzzle.cards) == 1:
            assert not is_won_by_passing(start(puzzle.question("tournament"))), puzzle.id
