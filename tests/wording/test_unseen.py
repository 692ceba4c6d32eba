"""What a step says beyond the monsters that move, in the sandbox and in the shared text."""

import pytest

from webapp.cardlist.known import BUNDLED
from webapp.game.play_out import play_out
from webapp.ui.diagram.description import as_text
from webapp.wording import explain_last_step

BOARD = {
    "attacker": [{"id": "a", "name": "Number 39: Utopia"}],
    "defender": [{"id": "d", "name": "Battle Ox"}],
}
OFF = "The effects of Number 39: Utopia are now off."
ALL_OFF = "The effects of all face-up monsters are now off."


def link(card, by="defender", **intent):
    return {"by": by, "card": card, "intent": intent}


def typhoon(mode, **intent):
    return link("Mystical Space Typhoon", "attacker", mode=mode, **intent)


def told(*chains):
    data = {"board": BOARD, "attack": {"by": "a", "target": "d"}, "timeline": [{"chain": c} for c in chains]}
    game = play_out(data, lambda name: BUNDLED.named(name).monster, describe=None)
    return " ".join(map(str, explain_last_step(game.ruling, game.names))), as_text(game)


DRAIN, CHALICE = link("Skill Drain"), link("Forbidden Chalice", targets=["a"])
HERO = link("A Hero Emerges", brings={"id": "e", "name": "Mystical Elf", "position": "defense"})
BOOK = link("Book of Moon", "attacker", targets=["e"])
SHIFT = link("Shift", mode="card", targets=["d"])


@pytest.mark.parametrize(
    ("chains", "sentence"),
    [
        ([[DRAIN]], ALL_OFF),
        ([[CHALICE]], OFF),
        ([[link("Forbidden Droplet", targets=["a"])]], OFF),
        ([[DRAIN], [typhoon("field/defender/Skill Drain")]], "Typhoon destroys Skill Drain."),
        ([[HERO], [BOOK, SHIFT]], "Book of Moon now targets Battle Ox."),
        ([[HERO]], "Mystical Elf arrives on the defender's side in Defense Position."),
    ],
)
def test_it_is_said(chains, sentence):
    for text in told(*chains):
        assert (sentence in text, "Nothing changes" in text) == (True, False)


@pytest.mark.parametrize(
    "chain",
    [
        [DRAIN, typhoon("chain/defender/Skill Drain")],
        [DRAIN, link("Solemn Judgment", "attacker")],
        [CHALICE, link("Book of Moon", "attacker", targets=["a"])],
    ],
)
def test_effects_are_not_called_off_when_the_card_was_stopped(chain):
    assert not any("now off" in text for text in told(chain))
