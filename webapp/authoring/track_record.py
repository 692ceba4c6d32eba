"""How a question has fared in the teacher's own classes, in whichever set or version it was asked."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace

from webapp.classroom.versions import quiz_of
from webapp.quiz.key_changes import same_question
from webapp.quiz.model import Question
from webapp.quiz.scoring import Score, together
from webapp.store import Database, results


class TrackRecord:
    def __init__(self, db: Database, teacher_id: int) -> None:
        by_version: defaultdict[tuple[str, str], dict[str, Score]] = defaultdict(dict)
        for set_id, version, question_id, answered, right in results.first_tries(db, teacher_id):
            by_version[version, set_id][question_id] = Score(answered, right, answered)
        self._asked: defaultdict[Hashable, list[tuple[Question, Score]]] = defaultdict(list)
        for (version, set_id), scores in by_version.items():
            for question in quiz_of(db, version, set_id).questions:
                if question.id in scores:
                    self._asked[_outline(question)].append((question, scores[question.id]))

    def of(self, question: Question) -> Score:
        """The first tries at this question, and at its copies that differ only in their wording."""
        return together(
            score
            for asked, score in self._asked[_outline(question)]
            if same_question(replace(asked, id=question.id), question)
        )


def _outline(question: Question) -> Hashable:
    """A few facts that copies of a question share, so that few questions have to be compared."""
    scenario = question.scenario
    return (
        question.kind,
        scenario.rules,
        tuple(m.name for m in scenario.board.monsters),
        len(scenario.timeline),
    )
