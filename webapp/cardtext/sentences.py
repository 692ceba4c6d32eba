"""A card's text as sentences, in the wording of today, and each with its German."""

import re

# A card's name may hold any punctuation, so quoted words never end a sentence.
_SENTENCE = re.compile(
    r"""(?: ["„][^"“\n]*["“]
          | \([^()\n]*[^.()\n]\) | (?<=[^.]\ )\([^()\n]*\)
          | \b(?:max|min|mind|bzw|etc|z\.\ ?B)\.
          | \d\.(?=\ (?:Standby|End|Draw|Battle|Spielzug|Mal|Angriff)) | \.(?![\s)]|$)
          | [^.\n●]
        )+ \.?\)?""",
    re.VERBOSE,
)
_NAME = re.compile(r'("[^"]*")')
# Older and alternative wordings, each with the one that the patterns of this package use.
_WORDINGS = [
    (re.compile(rf"(?<![\w-])(?:{old})(?!\w)"), new)
    for old, new in {
        r"(\d+),(\d{3})": r"\1\2",
        r"life points?": "lp",
        r"graveyard": "gy",
        r"graveyards": "gys",
        r"defence": "defense",
        r"can't|can not": "cannot",
        r"(attack|defense)-position": r"\1 position",
        r"face (up|down)": r"face-\1",
        r"([a-z-]+)-type": r"\1",
        r"(atk|def|\d+) points": r"\1",
        r"one(?= (?:face-|card|monster|of |or more))": "1",
        r"(\d)\+(?= (?:attack position )?monsters)": r"\1 or more",
        r"two": "2",
        r"three": "3",
        r"monster cards?(?!\()": "monster",
        r"spell(?:/| or |s/|s and |s or | and )trap(s?)(?: card(s?))?": r"spell/trap\1\2",
        r"removed? from play": "banish",
        r"removes? ([^.;:,]*) from play": r"banish \1",
        r"on (?:your|the) opponent's (?:side of the )?field|your opponent has on the field": (
            "your opponent controls"
        ),
        r"on your (?:side of the )?field": "you control",
        r"(?:that|which) (you control|your opponent controls)": r"\1",
        r"controlled by your opponent": "your opponent controls",
        r"as a result of battle|in battle": "by battle",
        r"you may": "you can",
        r"opposing|enemy": "opponent's",
        r"target any(?! number)": "target 1",
        r"(highest atk) \(your choice, if tied\)": r"\1",
        r"the very top": "the top",
        r"declares an attack (?:on you )?directly": "declares a direct attack",
        r"(gain|take|inflict|deal) (its (?:original )?atk) as (lp|damage)": r"\1 \3 equal to \2",
        r"their current lp": "their lp",
        r"the monster that activated it": "that monster",
        r"as soon as": "when",
        r"that player controls": "they control",
        r"that player's(?= (?:face-up|attack position|monsters))": "their",
        r"(?:that is|that are) (in (?:attack|defense) position)": r"\1",
        r"(controls?) right now": r"\1",
        r"(?:the )?monster that is attacking": "the attacking monster",
        r"declares its attack": "declares an attack",
        r"until (?:the|this) turn ends|until the end of the current turn": "until the end of this turn",
        r"can no longer": "cannot",
        r"can be neither (\w+) nor": r"cannot be \1 or",
        r"is not affected|becomes unaffected": "is unaffected",
        r"cut in half": "halved",
        r"an amount equal to": "equal to",
        r"a monster of your opponent(?:'s)?": "an opponent's monster",
        r"(the|that) attacker": r"\1 attacking monster",
        r"from the hand": "from your hand",
        r"this monster": "this card",
    }.items()
]


def sentences(text: str) -> list[str]:
    """A sentence in a list keeps its bullet."""
    found = []
    for part in re.split(r"\n|(?=●)", text.replace("•", "●")):
        bullet = "● " if part.startswith("●") else ""
        found += [bullet + each for each in map(str.strip, _SENTENCE.findall(part)) if each]
    return found


def plain(sentence: str) -> str:
    """In lower case but for quoted names, without its full stop, and in today's words."""
    straight = " ".join(sentence.translate(str.maketrans("’“”", '\'""')).split()).removesuffix(".")
    parts = _NAME.split(straight)
    parts[::2] = map(_reworded, parts[::2])
    return "".join(parts)


def in_german(sentence: str, english: str, german: str) -> str:
    """What the German text has in that sentence's place. Where they do not line up, more than that."""
    ours, theirs = english.splitlines(), german.splitlines()
    paragraphs = zip(ours, theirs, strict=True) if len(ours) == len(theirs) else [(english, german)]
    for one, other in paragraphs:
        ours, theirs = sentences(one), sentences(other)
        if sentence in ours:
            lined_up = list(map(_shape, ours)) == list(map(_shape, theirs))
            return theirs[ours.index(sentence)] if lined_up else other
    return german


def _reworded(words: str) -> str:
    words = words.lower().replace("(from your hand)", "from your hand")
    for old, new in _WORDINGS:
        words = old.sub(new, words)
    return words


def _shape(sentence: str) -> set[str]:
    """What a translation keeps of a sentence: its larger numbers, and whether it is a remark."""
    return set(re.findall(r"\d{3,}|^\(", sentence))
