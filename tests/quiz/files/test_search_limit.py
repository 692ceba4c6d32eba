from webapp.quiz.files import check_document, reading

QUESTION = {
    "kind": "build",
    "board": {"attacker": [{"id": "a"}], "defender": [{"id": "d"}, {"id": "e"}]},
    "attack": {"by": "a", "target": "d"},
    "goal": {"options": ["cancel", "direct"]},
    "moves": 2,
}


def test_checking_stops_once_a_set_has_used_up_its_search(monkeypatch):
    document = {"title": "Many", "questions": [QUESTION] * 30}
    assert check_document(document, "many").problems == ()
    monkeypatch.setattr(reading, "_SET_BUDGET", 20)
    (problem,) = check_document(document, "many").problems
    assert "split the set" in str(problem.message)
    assert 0 < problem.path[1] < 29


def test_puzzles_that_cannot_be_won_are_never_called_build_questions(monkeypatch):
    monsters = {
        "attacker": [{"id": "a", "name": "Battle Ox"}],
        "defender": [{"id": "d", "name": "Harpie Lady"}],
    }
    puzzle = {"kind": "duel", "side": "attacker", "board": monsters, "attack": QUESTION["attack"]}
    monkeypatch.setattr(reading, "_SET_BUDGET", 1)
    lost, stopped = check_document({"format": 2, "title": "Many", "questions": [puzzle] * 3}, "many").problems
    assert "This puzzle cannot be won" in str(lost.message)
    assert "The puzzles up to here" in str(stopped.message)
