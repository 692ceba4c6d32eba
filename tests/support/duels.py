"""A little table to play named cards on. Monsters are a1, a2, ... and d1, d2, ...; a1 attacks."""

from webapp.cards import find_effect, find_monster
from webapp.engine import Attack, Board, Choose, DamageStep, Link, Monster, Scenario
from webapp.game import AddLink, Game, OpenChain, ResolveChain


def _side(prefix, monsters):
    for number, monster in enumerate(monsters, 1):
        name, changes = (monster, {}) if isinstance(monster, str) else monster
        changes = {key: frozenset(value) if key == "traits" else value for key, value in changes.items()}
        card, id_ = find_monster(name), f"{prefix}{number}"
        yield card.monster(id_, **changes) if card else Monster(id_, name, **changes)


class Table:
    def __init__(self, attacker=("Dark Magician",), defender=("Mystical Elf",), target="d1", rules="wiki"):
        board = Board(tuple(_side("a", attacker)), tuple(_side("d", defender)))
        self.game = Game.of(Scenario(board, Attack("a1", target), rules=rules))

    @property
    def ruling(self):
        return self.game.ruling

    def offers(self, card, by="defender"):
        return {str(offer.label): offer for offer in self.game.offers(find_effect(card), by)}

    def obstacle(self, card, by="defender"):
        reason = self.game.obstacle(find_effect(card), by)
        return reason and str(reason)

    def move(self, *moves):
        for move in moves:
            self.game = self.game.play(move)
        return self

    def chain(self, card, label=None, by="defender"):
        """Put the card on the open chain, in the way with this label or else the first."""
        offers = self.offers(card, by)
        return self.move(OpenChain(), offers[label or next(iter(offers))].move)

    def resolve(self):
        return self.move(ResolveChain())

    def play(self, card, label=None, by="defender"):
        return self.chain(card, label, by).resolve()

    def by_hand(self, *effects, card=None):
        return self.move(AddLink(Link("defender", effects, card=card))).resolve()

    def choose(self, option):
        return self.move(Choose(option))

    def damage_step(self):
        return self.move(DamageStep())

    def __getitem__(self, monster_id):
        return self.ruling.state.board.find(monster_id)

    @property
    def defenders(self):
        return [monster.name for monster in self.ruling.state.board.defender]

    @property
    def links(self):
        return self.ruling.scenario.timeline[-1].links

    @property
    def verdict(self):
        """The verdict in a line, such as "replay monsters_changed: cancel d1"."""
        verdict = self.ruling.verdict
        head = f"{verdict.outcome} {verdict.cause or verdict.target}"
        return f"{head}: {' '.join(verdict.options)}" if verdict.options else head
