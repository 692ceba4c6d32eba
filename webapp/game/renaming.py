"""Giving a monster of one's own another name, wherever the game mentions it."""

from webapp.engine import Monster, read_monster
from webapp.i18n import msg

from .codec import game_data, read_game
from .game import Game
from .moves import IllegalMove


def is_own(game: Game, monster: Monster) -> bool:
    """Whether its name is no more than a label. A known card's name decides what the card does."""
    return not (monster.name and game.catalogue.monster(monster.name))


def renamed(game: Game, monster_id: str, name: str) -> Game:
    _, monster = game.board.locate(monster_id)
    wanted = read_monster({"id": monster.id, "name": name})
    if not is_own(game, monster) or not is_own(game, wanted):
        raise IllegalMove(msg("That is a known card's name. Pick another, or take that card from the tray."))
    data = game_data(game)
    _rename(data, monster.id, name)
    return read_game(data, game.catalogue, game.reserved)


def _rename(data: object, monster_id: str, name: str) -> None:
    if isinstance(data, dict):
        if data.get("id") == monster_id:
            data["name"] = name
        data = list(data.values())
    if isinstance(data, list | tuple):
        for inner in data:
            _rename(inner, monster_id, name)
