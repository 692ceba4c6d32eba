import re
from dataclasses import replace
from random import Random

import pytest

from tests.support.puzzles import PUZZLES, SURVIVAL, puzzle_set
from webapp.engine import RULES, SIDES, judge
from webapp.paths import QUIZZES
from webapp.quiz import kinds
from webapp.quiz.answers import BadResponse
from webapp.quiz.bundled import bundled_puzzles
from webapp.quiz.files import (
    check_document,
    check_question,
    load,
    pinned,
    question_document,
    read_file,
    to_yaml,
)
from webapp.quiz.files.checks import era_warnings
from webapp.quiz.files.documents import load_question
from webapp.quiz.key_changes import key_change
from webapp.quiz.puzzles import search
from webapp.quiz.puzzles.generator import generate
from webapp.quiz.puzzles.lines import line_of, start
from webapp.quiz.puzzles.moves import move_data, opening
from webapp.quiz.puzzles.quality import LEVELS, difficulty
from webapp.quiz.puzzles.winning_move import winning_move
from webapp.quiz.puzzles.wording import events

PASS = {"do": "pass"}
BOARD = {
    "attacker": [{"id": "a1", "name": "Dark Magician"}],
    "defender": [{"id": "d1", "name": "Battle Ox"}],
}


def checked(**keys):
    data = {"kind": "duel", "board": BOARD, "attack": {"by": "a1", "target": "d1"}, "lp": {"defender": 800}}
    question, problems = check_question(data | keys, "tournament")
    return question, " ".join(str(problem.message) for problem in problems)


def activate(card, *targets):
    return {"do": "activate", "card": card} | ({"targets": list(targets)} if targets else {})


def after(position, *moves):
    for data in moves:
        position = position.after(next(move for move in position.moves if move_data(move) == data))
    return position


def learner_wins(position, side):
    """Plain minimax, which merges nothing."""
    if not position.moves:
        return position.winner == side
    outcomes = (learner_wins(position.after(move), side) for move in position.moves)
    return any(outcomes) if position.player == side else all(outcomes)


def test_the_turn_player_acts_first_responses_alternate_and_two_passes_resolve():
    cards = {"attacker": ["Shrink", "Book of Moon"], "defender": ["Waboku", "Mirror Force"]}
    position = opening(checked(cards=cards)[0])
    players = [position.player]
    for move in (activate("Shrink", "d1"), PASS, activate("Book of Moon", "d1"), PASS, PASS):
        assert not position.game.timeline
        position = after(position, move)
        players.append(position.player)
        if position.game.timeline:
            break
    # After Book of Moon the turn player has nothing left, so that pass is automatic.
    assert players == ["attacker", "defender", "attacker", "defender", "defender"]
    assert [link.card for link in position.game.scenario.links] == ["Shrink", "Book of Moon"]
    assert list(map(move_data, position.moves)) == [activate("Waboku"), PASS]


FENRIR, UTOPIA, HARBINGER = (
    "Kashtira Fenrir",
    "Number 39: Utopia",
    "Number 38: Hope Harbinger Dragon Titanic Galaxy",
)


def table(attacker, defender, cards, **keys):
    sides = {"attacker": attacker, "defender": defender}
    board = {
        side: [{"id": f"{side[0]}{n}", "name": name} for n, name in enumerate(names, 1)]
        for side, names in sides.items()
    }
    attack = {"by": "a1", "target": "d1" if defender else "direct"}
    document = {"id": "q", "kind": "duel", "board": board, "attack": attack, "lp": {"defender": 100}}
    cards = {side: [{"card": card} for card in hand] for side, hand in cards.items()}
    return load_question(document | {"cards": cards} | keys, "tournament")


def turns(position, *picked):
    """Who is asked and what they may play, as each picks the card with that name, or None to pass."""

    def name(move):
        return move_data(move).get("card")

    asked = []
    for pick in picked:
        asked.append((position.player, *dict.fromkeys(map(name, position.moves))))
        position = position.after(next(move for move in position.moves if name(move) == pick))
    return asked


def test_a_fast_effect_cannot_shut_out_the_defenders_trigger():
    question = table(["Dark Magician"], [], {"attacker": ["Rush Recklessly"], "defender": ["Battle Fader"]})
    assert kinds.grade(question, kinds.right_response(question)).correct
    assert not search.solved(question, first_edition=True).root.wins  # as answers of 0.2.0 were played
    fader, rush = ("defender", "Battle Fader", None), ("attacker", "Rush Recklessly", None)
    assert turns(opening(question), "Battle Fader", None) == [fader, rush]
    assert turns(opening(question), None, None) == [fader, rush]


def test_both_players_triggers_go_on_the_chain_before_any_response():
    cards = {"attacker": [FENRIR, "Shrink"], "defender": [UTOPIA, HARBINGER, "Waboku"]}
    position = opening(table([FENRIR], [UTOPIA, HARBINGER], cards))
    assert turns(position, FENRIR, UTOPIA, HARBINGER, None) == [
        ("attacker", FENRIR, None),
        ("defender", UTOPIA, HARBINGER, "Waboku", None),  # the first to respond, too
        ("defender", HARBINGER, None),
        ("attacker", "Shrink", None),
    ]
    assert turns(position, None, None, None, None) == [
        ("attacker", FENRIR, None),
        ("defender", UTOPIA, HARBINGER, None),
        ("attacker", "Shrink", None),
        ("defender", "Waboku", None),
    ]


def test_a_mandatory_trigger_comes_first_and_cannot_be_passed():
    shinobi = "Vengeful Shinobi"
    position = opening(table([FENRIR], [shinobi], {"attacker": [FENRIR, "Shrink"], "defender": [shinobi]}))
    assert turns(position, shinobi, None) == [("defender", shinobi), ("attacker", FENRIR, "Shrink", None)]


def test_what_a_card_does_and_who_attacks_whom_are_said_once():
    def story(*moves):
        return " ".join(str(text) for _, text in events(line_of(question, {"moves": list(moves)})))

    device = "Compulsory Evacuation Device"
    question = table(["Dark Magician"], ["Battle Ox"], {"defender": [device, "Waboku"]})
    assert story(activate(device, "d1")).endswith(f"You play {device}: Return Battle Ox to the hand.")
    assert story(activate(device, "d1"), PASS, PASS, PASS) == (
        f"Dark Magician attacks Battle Ox. You play {device}. Battle Ox returns to the hand. "
        "Replay! Dark Magician attacks directly. The direct attack of Dark Magician goes through. "
        "The defender takes 2500 damage."
    )
    question = replace(question, cards=question.cards[:1])
    assert story(activate(device, "d1")).endswith("attacks directly. The defender takes 2500 damage.")


def test_a_card_fetches_the_monster_that_the_puzzle_names():
    question, _ = checked(
        cards={"defender": [{"card": "Call of the Haunted", "brings": "Judge Man"}, "Waboku"]}
    )
    assert [move_data(move).get("brings") for move in opening(question).moves] == ["Judge Man", None, None]


def test_a_card_also_fetches_a_monster_that_has_really_gone_there():
    board = BOARD | {"attacker": [*BOARD["attacker"], {"id": "a2", "name": "Axe Raider"}]}
    call = {"card": "Call of the Haunted", "brings": "Judge Man"}
    position = opening(checked(board=board, lp={"defender": 900}, cards={"defender": [call]})[0])
    brought = [move_data(move).get("brings") for move in after(position, PASS).moves]
    assert brought == ["Battle Ox", "Judge Man", None]


def test_a_position_is_picked_on_resolution_after_the_other_player_has_responded():
    position = after(opening(PUZZLES["stay-on-target"]), PASS)
    assert list(map(move_data, position.moves)) == [activate("A Hero Emerges"), PASS]
    position = after(position, activate("A Hero Emerges"), activate("Shrink", "d1"))
    assert position.player == "defender"
    games = [position.after(pick).game for pick in position.moves]
    assert [game.board.defender[-1].position for game in games] == ["attack", "defense"]
    assert [game.board.defender[0].atk for game in games] == [400, 400]


def test_every_winning_line_counts():
    question, _ = checked(cards={"defender": ["Mirror Force", "Waboku"]})
    for card in ("Mirror Force", "Waboku"):
        assert kinds.grade(question, {"moves": [activate(card), PASS]}).correct
    assert not kinds.grade(question, {"moves": [PASS]}).correct


@pytest.mark.parametrize(
    "response",
    [
        {},
        {"moves": "pass"},
        {"moves": [None]},
        {"moves": [PASS] * 40},
        {"moves": [activate("Waboku")]},
        {"a": 1},
    ],
)
def test_an_unfinished_or_impossible_line_is_no_answer(response):
    with pytest.raises(BadResponse):
        kinds.grade(SURVIVAL, response)


def test_feedback_goes_to_the_losing_move_and_names_the_rule():
    moves = [
        {"do": "choose", "option": "cancel"},
        {"do": "attack", "by": "a2", "target": "m1"},
    ]
    grade = kinds.grade(PUZZLES["too-late-for-the-cylinder"], {"moves": moves})
    assert (grade.correct, grade.clause) == (False, "options")  # a new attack would have met the Cylinder
    assert str(grade.feedback[0]) == "Your move 1 threw it away: “Cancel the attack”."
    grade = kinds.grade(PUZZLES["the-cylinder-is-back"], {"moves": [{"do": "choose", "option": "m1"}]})
    assert (grade.correct, grade.clause) == (False, "windows")
    assert "new declaration" in str(grade.feedback[1])
    moves = [PASS, activate("Interdimensional Matter Transporter", "d2")]
    lost = line_of(PUZZLES["leave-well-alone"], {"moves": moves}).played_out()
    assert "move 2" in str(kinds.grade(PUZZLES["leave-well-alone"], lost.response).feedback[0])


@pytest.mark.parametrize(
    ("keys", "refused", "said"),
    [
        ({"cards": {"defender": ["Mystik Wok"]}, "lp": {"defender": 100}}, True, "takes 2500 damage"),
        ({"lp": {"defender": 900}}, True, "wins without a move"),
        ({"cards": {"defender": ["Pot of Nothing"]}}, True, "cannot play “Pot of Nothing”"),
        ({"cards": {"defender": ["Waboku"] * 9}}, True, "at most 8 cards"),
        ({"board": BOARD | {"defender": [{"id": "d1"}]}}, True, "ATK"),
        ({"cards": {"defender": ["Waboku"]}}, False, "Random play wins 50 times"),
        ({"cards": {"defender": ["Waboku"]}}, False, "No replay decides"),
        ({"cards": {"defender": ["Waboku", "Call of the Haunted"]}}, False, "can never be activated"),
        ({"cards": {"attacker": ["Mystical Space Typhoon"], "defender": ["Waboku"]}}, False, "a Set card"),
        (
            {
                "board": BOARD | {"attacker": [{"id": "a1", "name": "Number 39: Utopia"}]},
                "cards": {"defender": ["Waboku"]},
            },
            False,
            "Utopia uses its effect only if",
        ),
    ],
)
def test_what_an_author_is_told(keys, refused, said):
    question, problems = checked(**keys)
    assert (question is None, said in problems) == (refused, True), problems


def test_a_large_puzzle_is_refused_when_authored_and_never_when_played(monkeypatch):
    monkeypatch.setattr(search, "MAX_POSITIONS", 5)
    large = replace(SURVIVAL, id="large")
    assert "too many lines" in str(kinds.examine(large)[0].message)
    assert kinds.grade(large, kinds.right_response(large)).correct


def test_format_1_has_no_puzzles():
    report = check_document(puzzle_set(SURVIVAL) | {"format": 1}, "old")
    assert any("“kind: duel” needs format 2" in str(problem.message) for problem in report.problems)


def test_a_puzzle_survives_export_and_publishing():
    document = puzzle_set(SURVIVAL)
    assert read_file(to_yaml(document).encode(), "set.yaml").quiz.questions == (SURVIVAL,)
    stored = pinned(document)
    assert stored["plays"] == ["Relieve Monster", "Sakuretsu Armor"]
    assert stored["questions"][0]["cards"]["defender"][0]["brings"]["atk"] == 1900
    (published,) = load(stored, "set").questions
    assert kinds.right_response(published) == kinds.right_response(SURVIVAL)
    assert key_change(SURVIVAL, published) is None
    assert key_change(SURVIVAL, replace(SURVIVAL, cards=SURVIVAL.cards[:1]))


@pytest.mark.parametrize("level", LEVELS)
def test_the_bundled_puzzles_are_sound_and_worded(level):
    path = QUIZZES / "puzzles" / f"puzzles-{level}.yaml"
    assert read_file(path.read_bytes(), path.name).problems == ()
    for puzzle in bundled_puzzles()[level].questions:
        assert difficulty(start(puzzle)) == level
        assert all(text.en and text.de and text.en != text.de for text in (puzzle.prompt, puzzle.hint))


def test_the_bundle_has_both_sides_under_every_rule_set():
    assert len(PUZZLES) == sum(len(quiz.questions) for quiz in bundled_puzzles().values()) == 58
    found = {(puzzle.side, puzzle.scenario.rules) for puzzle in PUZZLES.values()}
    assert found == {(side, rules) for side in SIDES for rules in RULES}


@pytest.mark.parametrize(
    "pair",
    [
        ("too-late-for-the-cylinder", "the-cylinder-is-back"),
        ("a-fair-trade", "spring-the-trap-first"),
    ],
)
def test_the_same_board_has_another_answer_in_goat(pair):
    today, goat = map(PUZZLES.get, pair)
    assert (today.scenario._replace(rules="goat"), today.cards) == (goat.scenario, goat.cards)
    line, moves = start(goat), iter(kinds.right_response(today)["moves"])
    while line.node.wins:
        line = line.played(next(moves))
    assert line.mistake


@pytest.mark.parametrize(
    ("level", "rules"), [*zip(LEVELS, RULES, strict=True), *zip(LEVELS, reversed(RULES), strict=True)]
)
def test_a_generated_puzzle_is_winnable_and_losable(level, rules):
    puzzle, random = generate(level, rules, 2), Random(level)
    assert kinds.examine(puzzle) == ()
    assert list(era_warnings(question_document(puzzle), rules)) == []
    assert (puzzle.scenario.rules, difficulty(start(puzzle))) == (rules, level)
    grades = [kinds.grade(puzzle, each) for each in kinds.kind_of(puzzle).likely_responses(puzzle)]
    assert [grade.correct for grade in grades[:2]] == [True, False]
    assert all(judge(grade.ruling.scenario) == grade.ruling.verdict for grade in grades)
    line = start(puzzle)
    while not line.is_over:
        assert line.node.wins == learner_wins(line.position, puzzle.side)
        line = line.then(random.randrange(len(line.position.moves))).answered()
    assert kinds.grade(puzzle, line.response).correct == (line.position.winner == puzzle.side)


def test_a_seed_always_gives_the_same_puzzle():
    fresh = [question_document(generate(1, "wiki", seed)) | {"id": ""} for seed in (2, 2, 3)]
    assert fresh[0] == fresh[1] != fresh[2]


def losses():
    for puzzle in PUZZLES.values():
        for line in start(puzzle).played_out().slips():
            yield line, str(kinds.grade(puzzle, line.response).feedback[1])


def test_no_loss_is_blamed_on_a_replay_that_happened_or_an_attack_that_was_not_left():
    seen = set()
    for line, rule in losses():
        before = line.mistake.before.position
        if rule.startswith("A replay could have won"):
            seen.add("replay")
            later = line.position.game.ruling.frames[len(before.game.ruling.frames) :]
            assert "replay" not in [frame.state.verdict.outcome for frame in later]
        if "has an attack left" in rule:
            seen.add("attack")
            assert "attack" in [move_data(move)["do"] for move in before.moves]
    assert seen == {"replay", "attack"}


def test_a_pass_with_no_attack_under_way_is_told_as_a_missed_moment():
    told = [rule for line, rule in losses() if line.mistake.before.position.game.ruling.verdict.options]
    assert any("the moment to play a card" in rule for rule in told)
    assert not any("is fought out" in rule for rule in told)


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("an-open-door", "You caused a replay with Compulsory Evacuation Device, and Judge Man hit directly"),
        ("a-grave-mistake", "You held Call of the Haunted back rather than cause a replay, and you survived"),
        ("make-your-own-wave", "You stopped the attack of Red-Eyes Black Dragon with Torrential Tribute."),
        (
            "too-late-for-the-cylinder",
            "You switched to Silver Fang in the replay, and Dark Magician dealt 1300",
        ),
        ("the-cylinder-is-back", "You cancelled the attack in the replay, and Dark Magician was able to"),
    ],
)
def test_a_win_is_explained_by_the_move_that_won_it(name, sentence):
    assert str(kinds.grade(PUZZLES[name], kinds.right_response(PUZZLES[name])).feedback[0]).startswith(
        sentence
    )


def test_a_wins_sentence_tells_only_what_happened_in_that_line():
    random = Random(21)
    for puzzle in PUZZLES.values():
        line = start(puzzle)
        while not line.is_over:
            line = line.then(
                random.choice([n for n, each in enumerate(line.node.children) if each.wins])
            ).answered()
        sentence, story = map(str, kinds.grade(puzzle, line.response).feedback[:2])
        assert sentence.count(".") == 1
        assert winning_move(line).ply in line.own_plies
        if re.search("caused a replay|in the replay", sentence):
            assert "Replay!" in story
        assert all(f"The defender takes {lp} damage" in story for lp in re.findall(r"(\d+) damage", sentence))
        for card in re.findall("You (?:played|caused a replay with) (.+?)(?:,| on | for )", sentence):
            assert f"You play {card}" in story


def test_a_kept_line_is_never_given_for_another_puzzle():
    puzzles = [replace(SURVIVAL, scenario=SURVIVAL.scenario.under(rules)) for rules in RULES]
    assert [start(puzzle).played_out().position.game.rules for puzzle in puzzles * 2] == [*RULES] * 2
