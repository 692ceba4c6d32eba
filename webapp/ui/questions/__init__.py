"""One question on the board, of any kind, whoever asks it and wherever the answer goes.

A page includes `questions/head.html` in its head and shows what one of these returns:

    ask(question, setting)                  the question, not yet answered
    review(question, setting, response)     an answer with its feedback; for None, the key
    review_try(question, setting, stored)   the same for a stored try, whose grade stands

The board then posts to `setting.url`, whose view returns

    respond(question, setting, record=..., is_answered=..., upcoming=...)

`record(try_number, graded)` stores the answer and returns the response that is stored, which for a try
sent twice is the earlier one. `is_answered()` is asked before any other action shows a verdict. Leave
both out where nothing is stored and the key is no secret, as in a teacher's preview. `upcoming()`
is called once an answer is stored, and what it returns is sent along: the next question.

    a lesson         Setting(url, heading, onward=Onward(...))
    an exam, a vote  Setting(url, heading, withheld=msg("Saved."))    shown in place of the feedback
    a teacher's look Setting(url, heading, retries=False)

The page must have an `h1` of its own, and only one board. Its script starts on load, and on the
event `duel:opened`.
"""

from .actions import respond
from .page import ask, review, review_try
from .setting import Onward, Setting, Shared

__all__ = ["Onward", "Setting", "Shared", "ask", "respond", "review", "review_try"]
