"""The one definition of a learner's first try at a question, which is their result for it.

It is the earliest try in any run of the set, or in the exam. Doing a set again therefore changes no result,
but fills in the questions that were left out.
"""

from sqlalchemy import exists, tuple_

from . import tables as t
from .attempts import COUNTING

_RUN, _TRY = t.attempts, t.answers
_OTHER_RUN, _OTHER_TRY = _RUN.alias("other_run"), _TRY.alias("other_try")

_IS_OTHER_RUN = (
    (_OTHER_RUN.c.learner_id == _RUN.c.learner_id)
    & (_OTHER_RUN.c.set_id == _RUN.c.set_id)
    & (_OTHER_RUN.c.run != _RUN.c.run)
    & _OTHER_RUN.c.exam_id.is_(None)
    & _RUN.c.exam_id.is_(None)  # of an exam, only one run counts
)
_ANSWERED_EARLIER = (
    exists()
    .where(_IS_OTHER_RUN, _OTHER_TRY.c.attempt_id == _OTHER_RUN.c.id)
    .where(_OTHER_TRY.c.question_id == _TRY.c.question_id, _OTHER_TRY.c.try_number == 1)
    .where(tuple_(_OTHER_TRY.c.answered_at, _OTHER_RUN.c.run) < tuple_(_TRY.c.answered_at, _RUN.c.run))
    .correlate(_RUN, _TRY)
)

# These are conditions for a query over `attempts` and their `answers`.
IS_FIRST_IN_RUN = _TRY.c.try_number == 1
IS_FIRST_TRY = IS_FIRST_IN_RUN & COUNTING & ~_ANSWERED_EARLIER
# Where this is false the two agree, and the search for earlier answers can be saved.
HAS_OTHER_RUNS = exists().where(_IS_OTHER_RUN).correlate(_RUN)
