"""What a ruling leaves out: effects that are not played, and traits that a position does not state."""

from typing import NamedTuple

from webapp.cards import Catalogue, find_effect
from webapp.cards.printed import LEFT_OUT
from webapp.engine import Chain, Monster, battle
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
    stated = {monster.id: monster for monster in game.setup.monsters}
    monsters = [stated.get(id_, came.monster) for id_, came in game.duel.arrivals.items() if id_ in ids]

    printed = {monster.id: monster for monster in printed_setup(game.setup, catalogue).monsters}
    lacking = [m for m in monsters if _differ(m, printed.get(m.id) or completed(catalogue, m))]
    unplayed = [monster for monster in monsters if _has_unplayed_effects(catalogue, monster)]
    cards = {monster: catalogue.monster(monster.name) for monster in unplayed}
    unexplained = [monster for monster, card in cards.items() if not (card and card.name.en in LEFT_OUT)]
    chains = (step for step in game.timeline[frames[0].step or 0 :] if isinstance(step, Chain))
    involved = (*cards.values(), *(find_effect(link.card) for chain in chains for link in chain.links))
    explained = {card.name.en: card.name for card in involved if card and card.name.en in LEFT_OUT}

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


def battle_caveats(game: Game) -> list[Text]:
    """What cards would change about the battle, whose result is by ATK and DEF alone."""
    result = battle(game.ruling.state) or game.ruling.state.fought
    if result is None:
        return []
    caveats = []
    for monster in filter(None, (result.attacker, result.target)):
        if behaviour := game.catalogue.behaviour(monster.name):
            caveats.append(behaviour.battle_caveat(result, monster))
    for card in game.duel.lasting:
        if card.stays.due and card.stays.due.caveat and card.monster == result.attacker.id:
            caveats.append(card.stays.due.caveat(card))
    return list(dict.fromkeys(filter(None, caveats)))


def _has_unplayed_effects(catalogue: Catalogue, monster: Monster) -> bool:
    """A monster without a name or a frame is a mere placeholder."""
    if card := catalogue.monster(monster.name):
        return not card.played_whole
    return bool(monster.name or monster.frame) and catalogue.frame_of(monster) not in ("normal", "token")


def _differ(stated: Monster, printed: Monster) -> bool:
    return stated.traits != printed.traits or stated.attack_cost != printed.attack_cost


def _listed(game: Game, monsters: list[Monster]) -> Text:
    return joined(map(game.names.of, monsters), ", ")
