"""What kind of card a monster on the field is. Its name is all there is to go by."""

from webapp.engine import Monster

from ..printed import find_monster


def is_card(monster: Monster, english_name: str) -> bool:
    card = find_monster(monster.name)
    return card is not None and card.name.en == english_name


def is_type(monster: Monster, monster_type: str) -> bool:
    card = find_monster(monster.name)
    return card is not None and card.type == monster_type


def is_token(monster: Monster) -> bool:
    card = find_monster(monster.name)
    return card is not None and card.frame == "token"


def has_effect(monster: Monster) -> bool:
    """An unknown monster is taken to be an Effect Monster."""
    card = find_monster(monster.name)
    return card is None or card.frame == "effect"


def is_six_samurai(monster: Monster) -> bool:
    name = (monster.name or "").casefold()
    return "six samurai" in name or "sechs samurai" in name


def is_crystal_beast(monster: Monster) -> bool:
    name = (monster.name or "").casefold()
    return "crystal beast" in name or "kristallungeheuer" in name


def level_of(monster: Monster) -> int | None:
    card = find_monster(monster.name)
    return card.level if card and monster.level is None else monster.level
