"""What a ruling leaves out: effects that are not played, and traits that a position does not state."""

from collections.abc import Iterator
from typing import NamedTuple

from webapp.cards import find_effect
from webapp.cards.printed import LEFT_OUT
from webapp.engine import Chain, Monster
from webapp.i18n import Text, joined, msg

from .game import Game
from .restating import completed, printed_setup


class Caveats(NamedTuple):
    texts: list[Text]
    unplayed: list[Monster]  # as they arrived; stating their traits may mend the ruling
    lacks_traits: bool  # `as_printed` mends that


def caveats_of(game: Game) -> Caveats:
    """For the latest attack. A monster that left in it counts too, as its effect might have kept it."""
    catalogue, frames = game.catalogue, game.ruling.latest_attack
    ids = {monster.id for frame in frames for monster in frame.state.board.monsters}
    arrived = (arrival.monster for arrival in game.duel.arrivals.values() if arrival.monster.id in ids)
    monsters = [game.setup.find(monster.id) or monster for monster in arrived]
    unplayed = [monster for monster in monsters if _has_unplayed_effects(game, monster)]
    cards = [card.name for monster in unplayed if (card := catalogue.monster(monster.name))]
    cards += [effect.name for name in _activated(game) if (effect := find_effect(name))]
    explained = {name.en: name for name in cards if name.en in LEFT_OUT}
    unexplained = [m for m in unplayed if not ((c := catalogue.monster(m.name)) and c.name.en in explained)]

    setup = printed_setup(game)
    lacking = [m for m in monsters if _rules_of(setup.find(m.id) or completed(catalogue, m)) != _rules_of(m)]
    texts: list[Text] = []
    if lacking:
        texts.append(
            msg(
                "This position lacks traits that the cards give {monsters}, so the ruling may be wrong.",
                monsters=_listed(game, lacking),
            )
        )
    if unexplained:
        texts.append(
            msg(
                "The trainer does not play every effect of {monsters}. "
                "If one applies, the ruling may differ.",
                monsters=_listed(game, unexplained),
            )
        )
    texts += [joined((name, LEFT_OUT[english]), ": ") for english, name in explained.items()]
    texts += [
        msg("{monster} still pays to attack here, although its effects are off.", monster=game.names.of(m))
        for m in game.board.attacker
        if m.attack_cost and game.duel.silenced(m.id)
    ]
    return Caveats(texts, unplayed, bool(lacking))


def _has_unplayed_effects(game: Game, monster: Monster) -> bool:
    """A monster without a name or a frame is a mere placeholder."""
    if card := game.catalogue.monster(monster.name):
        return not card.played_whole
    return bool(monster.name or monster.frame) and game.catalogue.frame_of(monster) not in ("normal", "token")


def _activated(game: Game) -> Iterator[str | None]:
    start = game.ruling.latest_attack[0].step or 0
    return (link.card for step in game.timeline[start:] if isinstance(step, Chain) for link in step.links)


def _rules_of(monster: Monster) -> object:
    return monster.traits, monster.attack_cost


def _listed(game: Game, monsters: list[Monster]) -> Text:
    return joined(map(game.names.of, monsters), ", ")
