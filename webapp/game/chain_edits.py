"""Rearranging the links of an open chain. `Stack` then checks the result as a whole."""

from webapp.cards import card_name
from webapp.engine import Link, named_by
from webapp.i18n import msg

from .moves import AddLink, ChainEdit, EditLink, IllegalMove, MergeLinks, RemoveLink
from .names import summoned_by


def edited(chain: tuple[Link, ...], move: ChainEdit) -> tuple[Link, ...]:
    if isinstance(move, AddLink):
        index = _place_for(chain, move.link)
        return (*chain[:index], move.link, *chain[index:])
    first, length = (move.index, 1) if isinstance(move, EditLink | RemoveLink) else (move.lower, 2)
    if not 0 <= first <= len(chain) - length:
        raise IllegalMove(msg("The chain has no such link."))
    old = chain[first : first + length]
    if isinstance(move, EditLink):
        new = [_changed(old[0], move)]
    elif isinstance(move, MergeLinks):
        lower, upper = old
        cost, effects = lower.cost + upper.cost, lower.effects + upper.effects
        new = [lower._replace(cost=cost, effects=effects, intent=None)]
    else:
        new = [] if isinstance(move, RemoveLink) else [old[1], old[0]]
    return (*chain[:first], *new, *chain[first + length :])


def _place_for(chain: tuple[Link, ...], link: Link) -> int:
    """On top, or beneath a link that brings a monster which it names, since it must resolve after that."""
    named = {monster_id for effect in link.effects for monster_id in named_by(effect)}
    bringers = (
        index
        for index, other in enumerate(chain)
        if any(monster.id in named for monster in summoned_by([other._replace(cost=())]))
    )
    return next(bringers, len(chain))


def _changed(link: Link, move: EditLink) -> Link:
    """A card keeps its intent, and so is played anew for its player, unless it is renamed or split anew."""
    parts = list(enumerate(link.cost + link.effects))
    cost = tuple(effect for number, effect in parts if number in move.costs)
    effects = tuple(effect for number, effect in parts if number not in move.costs)
    same_card = card_name(move.card or "") == card_name(link.card or "")
    intent = link.intent if same_card and cost == link.cost else None
    described = link.described if same_card else None
    return Link(move.by, effects, cost, move.card, move.negated, move.when, intent, described)
