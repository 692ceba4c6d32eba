"""A generated list of 15,000 cards with text: importing it, searching it, and what it adds to a page."""

import json
from contextlib import closing
from random import Random
from statistics import median

from tests.support.card_lists import yugi_monster
from tests.support.clients import attribute_values
from tests.support.servers import Server
from tests.support.wire import Board, Browser

from .commands import MAKIMODOSHI, run
from .figures import Figure, at_most, require

_CARDS = 15_000
_FILE_BYTES = 100_000_000
_MOST_MEGABYTES = 150
_SEARCHES = 300
_PAGES = ("/", "/sandbox", "/sandbox?lang=de", "/cards", "/quizzes/first-steps/1/1", "/rule")
_SENTENCES = (
    "While you control a “{}” monster, this card can attack your opponent directly.",
    "When a “{}” monster is attacked: You can target 1 card on the field; destroy it.",
    "If this card is Summoned: You can add 1 “{}” card from your Deck to your hand.",
)
_SYLLABLES = [a + b + c for a in "bdfghklmnprstvwz" for b in "aeiou" for c in ("", "n", "r", "l")]


def measure(folder):
    random = Random(1)
    names = _write_list(folder / "cards.json", random)
    with Server(folder / "data") as server, closing(Browser(server)) as browser:
        without = _weights(browser)
        command = [
            *MAKIMODOSHI,
            "cards",
            "import",
            str(folder / "cards.json"),
            "--data",
            str(folder / "data"),
        ]
        cost = run(command, folder / "output")
        require(f"{_CARDS:,}" in (folder / "output").read_text(), "not every card was imported")
        size = (folder / "cards.json").stat().st_size / 1e6
        yield Figure(
            "Memory of an import with text",
            f"{cost.seconds:.1f} s",
            f"a file of {size:.0f} MB",
            f"{cost.megabytes:.0f} MB",
            f"under {_MOST_MEGABYTES} MB",
            cost.megabytes < _MOST_MEGABYTES,
        )
        yield from _searches(browser, names, random)
        now, then = max(zip(_weights(browser), without, strict=True), key=lambda pair: pair[0] / pair[1])
        yield at_most(
            "The page that the list adds most to", f"{now:,} bytes", f"{then:,} without it", now / then, 1
        )


def _write_list(path, random):
    """As in real names, a few words are very common and most are rare."""
    words = ["".join(random.choices(_SYLLABLES, k=random.randint(2, 4))).title() for _ in range(20_000)]
    names = {}
    while len(names) < _CARDS:
        en, de = (
            " ".join(words[int(len(words) * random.random() ** 3)] for _ in range(random.randint(2, 4)))
            for _ in range(2)
        )
        names[en] = de
    # The real list has eight more languages, and as much again about sets and artworks.
    others = dict.fromkeys("abcdefghij", "word " * (_FILE_BYTES // _CARDS // 57))
    with path.open("w", encoding="utf-8") as file:
        for number, (en, de) in enumerate(names.items(), 1):
            text = others | {language: _text(random, words) for language in ("en", "de")}
            card = yugi_monster(number * 100, en, de, "Warrior / Effect", level=4, text=text)
            file.write(("[" if number == 1 else ",") + json.dumps(card))
        file.write("]")
    return list(names)


def _text(random, words):
    """A little longer than the average real one. The quotes make Python store two bytes a letter."""
    return " ".join(sentence.format(random.choice(words)) for sentence in random.choices(_SENTENCES, k=5))


def _searches(browser, names, random):
    kinds = {
        "a name": lambda name: name.lower(),
        "a name with a typo": lambda name: name[:2] + "q" + name[3:],
        "the first letters": lambda name: name[: random.randint(1, 5)],
    }
    for kind, typed in kinds.items():
        searches, drops = [], []
        for name in random.sample(names, _SEARCHES):
            board = Board(browser, "/sandbox?lang=en")
            drops.append(board.act(do="drop", card="Battle Ox", zone="defender", **{"from": "tray"}).seconds)
            searches.append(board.act(do="search", q=typed(name)).seconds)
            hits = attribute_values(board.html, "data-tray-card")
            require(hits if kind == "the first letters" else name in hits, f"{name} was not found")
            require("data-card-text" in board.html or name not in hits[:1], f"{name} has no text")
        search, drop = median(searches), median(drops)
        yield at_most(
            f"A search for {kind}",
            f"{search * 1000:.1f} ms",
            f"{drop * 1000:.1f} ms for a drop",
            search / drop,
            3,
        )


def _weights(browser):
    browser.open("/?lang=en")
    return [len(browser.open(path).text.encode()) for path in _PAGES]
