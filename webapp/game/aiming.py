"""What a card that is put down on a side, or on a monster, can mean."""

from collections.abc import Sequence

from webapp.engine import Side, named_by

from .moves import Offer


def offers_on_monster(offers: Sequence[Offer], side: Side, monster_id: str) -> list[Offer]:
    """The monster names the target; the defender plays the card unless only the turn player can."""
    if aimed := [offer for offer in offers if offer.target == monster_id]:
        return _preferring("defender", aimed)
    unaimed = [offer for offer in offers if offer.target is None]
    reaching = [o for o in unaimed if any(monster_id in named_by(effect) for effect in o.link.effects)]
    return _preferring(side, reaching) or [offer for offer in unaimed if offer.move.by == side]


def _preferring(side: Side, offers: list[Offer]) -> list[Offer]:
    return [offer for offer in offers if offer.move.by == side] or offers
