"""One question on the board, of any kind, whoever asks it and wherever the answer goes.

A page includes `questions/head.html` in its head and shows what one of these returns:

    ask(question, setting)                  the question, not yet answered
    review(question, setting, response)     an answer with its feedback; for None, the key
    review_try(question, setting, stored)   the same for a stored try, whose grade stands

The board then posts to `setting.url`, whose view makes an `Exchange` of the form, or calls `respond`
where nothing is stored. Beside its `reader`, a setting is for

    a lesson         Setting(url, heading, onward=Onward(...))
    an exam, a vote  Setting(url, heading, withheld=msg("Saved."))    shown in place of the feedback
    a teacher's look Setting(url, heading, retries=False)

The page must have an `h1` of its own, and only one board. Its script starts on load, and on the
event `duel:opened`.
"""

from .asked import Onward, PageState, Reader, Setting
from .exchange import Exchange, respond
from .page import ask, review, review_try
from .presenter import card_notes

__all__ = [
    "Exchange",
    "Onward",
    "PageState",
    "Reader",
    "Setting",
    "ask",
    "card_notes",
    "respond",
    "review",
    "review_try",
]
