"""What a card that is put down on a side, or on a monster, can mean."""

from collections.abc import Sequence

from webapp.cards import EffectCard
from webapp.cards.printed import monster_name
from webapp.engine import SIDES, Monster, Side, named_by
from webapp.i18n import joined, msg

from .game import Game
from .moves import IllegalMove, Offer


def offers_at(game: Game, card: EffectCard, side: Side, monster_id: str | None = None) -> list[Offer]:
    """A side names the player, a monster the target. Raises `IllegalMove` instead of offering nothing."""
    if not monster_id:
        if reason := game.obstacle(card, side):
            raise IllegalMove(reason)
        return game.offers(card, side)
    side, monster = game.board.locate(monster_id)
    offers = game.offers(card)
    if found := offers_on_monster(offers, side, monster_id):
        return found
    takes_targets = any(offer.target for offer in offers)
    if not takes_targets and (reason := game.obstacle(card, side if offers else None)):
        raise IllegalMove(reason)
    refusal = msg("{card} cannot be played on {monster}.", card=card.name, monster=game.names.of(monster))
    raise IllegalMove(joined(filter(None, (refusal, offers[0].requirement))))


def sides_taking(game: Game, card: EffectCard) -> list[Side]:
    """Where `offers_at` has something to offer: on the side itself, or on one of its monsters."""
    offers = game.offers(card) if game.declared else []
    return [
        side
        for side in SIDES
        if any(offer.move.by == side for offer in offers)
        or any(offers_on_monster(offers, side, monster.id) for monster in game.board.side(side))
    ]


def offers_on_monster(offers: Sequence[Offer], side: Side, monster_id: str) -> list[Offer]:
    """The monster names the target; the defender plays the card unless only the turn player can.

    If the same play comes out differently for each player, as Safe Zone does, the monster's player makes it.
    """
    if aimed := [offer for offer in offers if offer.target == monster_id]:
        plays = {offer.move.intent for offer in aimed}
        differs = len(plays) < len(aimed) and len(plays) < len(
            {(o.move.intent, o.link.effects) for o in aimed}
        )
        return _preferring(side if differs else "defender", aimed)
    unaimed = [offer for offer in offers if offer.target is None]
    reaching = [o for o in unaimed if any(monster_id in named_by(effect) for effect in o.link.effects)]
    return _preferring(side, reaching) or [offer for offer in unaimed if offer.move.by == side]


def _preferring(side: Side, offers: list[Offer]) -> list[Offer]:
    return [offer for offer in offers if offer.move.by == side] or offers


def offers_bringing(game: Game, card: EffectCard, by: Side | None, monster: Monster) -> list[Offer]:
    """The ways in which the card fetches this monster. Raises `IllegalMove` instead of offering nothing."""
    offers = game.offers(card, by, monster)
    if found := [o for o in offers if o.move.intent.brings and o.move.intent.brings.name == monster.name]:
        return found
    if obstacle := game.obstacle(card, by):
        raise IllegalMove(obstacle)
    refusal = msg("{card} cannot bring {monster}.", card=card.name, monster=monster_name(monster))
    raise IllegalMove(joined((refusal, card.summary)))
