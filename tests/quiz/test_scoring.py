from webapp.quiz.scoring import Tally, together


def test_a_run_just_short_of_the_pass_mark_never_shows_it():
    assert [(each.percent, each.passed) for each in (Tally(23, 16, 23), Tally(10, 7, 10))] == [
        (69, False),
        (70, True),
    ]


def test_a_class_scores_its_right_answers_out_of_all_that_were_possible():
    assert together([Tally.of([True, False], 3), Tally.of([True], 3)]) == Tally(3, 2, 6)
    assert together([]).percent == 0
