from tests.support.learning import answer, lesson
from webapp.store import tables
from webapp.web.turns import GIVE_WAY


def test_an_answer_lets_the_next_request_in_before_its_commit_and_replies_after_it(client):
    def stored():
        return len(client.application.extensions["database"].rows(tables.answers.select()))

    first, second = lesson("first-steps").questions[:2]
    answer(client, "/quizzes/first-steps/1/1", first)
    seen = []
    client.environ_base[GIVE_WAY] = lambda: seen.append(stored())
    answer(client, "/quizzes/first-steps/1/2", second)
    assert (seen[-1], stored()) == (1, 2)
