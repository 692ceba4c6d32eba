"""Fits a card's name on its face."""

import re
from textwrap import wrap
from typing import NamedTuple

# A class of cards.css, the letters that it fits on a line, and the lines that it may take.
_SIZES = (("", 11, 2), ("smaller", 13, 3), ("smallest", 15, 3))
# Where the long words of the bundled cards divide. Not every browser has a German dictionary.
_JOINT = re.compile(
    r"\B(?=ausblender|beständig|bindung|drache|einjagend|evakuierung|galaxie|gefängnis|gerät|gerufen"
    r"|heuerlich|kämpfer|mammut|mauern|polymer|schütz|schwert|sional|tierend|titanen|transporter"
    r"|ungeheuer|unterwelt)"
)
_LONG_WORD = re.compile(r"\w{15,}")  # too long for the narrower cards of a phone's tray


class Lettering(NamedTuple):
    text: str
    size: str


def lettering(name: str) -> Lettering:
    """A name that is too long loses its middle, since the cards of a family differ at the end."""
    words = name.split()
    ends = (" ".join(words[start:]) for start in range(2, len(words)))
    # A namesake's number alone would not tell which card of the family it is.
    texts = (name, *(f"{words[0]}… {end}" for end in ends if any(map(str.isalpha, end))))
    for text in texts:
        for size, letters, lines in _SIZES:
            wrapped = wrap(text, letters, break_long_words=False)
            if len(wrapped) <= lines and all(len(line) <= letters for line in wrapped):
                return Lettering(_LONG_WORD.sub(lambda word: _divided(word[0]), text), size)
    # A word is longer than any line, as German ones are.
    _, letters, lines = _SIZES[-1]
    fitting = (text for text in texts if len(wrap(text, letters)) <= lines)
    text = next(fitting, f"{name[:14]}…{name[-20:]}")
    return Lettering(_divided(text), "smallest hyphenated")


def _divided(text: str) -> str:
    return _JOINT.sub("\N{SOFT HYPHEN}", text)
