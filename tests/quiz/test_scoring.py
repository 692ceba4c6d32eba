from webapp.quiz.scoring import Score, together


def test_a_run_just_short_of_the_pass_mark_never_shows_it():
    assert [(each.percent, each.passes()) for each in (Score(23, 16, 23), Score(10, 7, 10))] == [
        (69, False),
        (70, True),
    ]


def test_a_class_scores_its_right_answers_out_of_all_that_were_possible():
    assert together([Score(2, 1, 3), Score(1, 1, 3)]) == Score(3, 2, 6)
    assert together([]).percent == 0
