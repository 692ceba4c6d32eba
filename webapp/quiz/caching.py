"""One cache for what is worked out about a question, since a whole class answers the same one."""

from collections.abc import Callable
from functools import wraps
from threading import Condition
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache, cached

from .model import Question

P = ParamSpec("P")
T = TypeVar("T")

MAX_BYTES = 24 * 2**20
# An entry keeps its question alive, and at most a played game of it.
_BYTES_OF_A_POSITION, _BYTES_OF_A_STEP, _BYTES_OF_A_LETTER = 12_000, 3_000, 4
_results: LRUCache[object, tuple[Any, int]] = LRUCache(MAX_BYTES, lambda entry: entry[1])


def cached_by_question(work: Callable[P, T]) -> Callable[P, T]:
    """Remembers the results of a function that depends on nothing but its arguments, questions among them."""

    @wraps(work)
    def remembered(*arguments: P.args, **named: P.kwargs) -> T:
        result: T = _result_and_size(work, *arguments, **named)[0]
        return result

    return remembered


# With the condition, a class that asks at the same time waits for one result.
@cached(_results, condition=Condition())
def _result_and_size(work: Callable[..., Any], *arguments: object, **named: object) -> tuple[Any, int]:
    questions = [each for each in (*arguments, *named.values()) if isinstance(each, Question)]
    return work(*arguments, **named), sum(map(_size, questions))


def _size(question: Question) -> int:
    scenario = question.scenario
    steps = len(scenario.timeline) + sum(1 + len(link.cost) + len(link.effects) for link in scenario.links)
    texts = filter(None, (question.prompt, question.hint, question.explanation))
    letters = len(question.source or "") + sum(len(text.en or "") + len(text.de or "") for text in texts)
    return _BYTES_OF_A_POSITION + _BYTES_OF_A_STEP * steps + _BYTES_OF_A_LETTER * letters
