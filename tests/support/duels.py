"""A little table to play named cards on. Monsters are a1, a2, ... and d1, d2, ...; a1 attacks."""

from webapp.cards import find_effect, find_monster, obstacle, plays, resolve
from webapp.engine import Attack, Board, Chain, Choose, DamageStep, Link, Monster, Scenario, play


def _side(prefix, monsters):
    for number, monster in enumerate(monsters, 1):
        name, changes = (monster, {}) if isinstance(monster, str) else monster
        changes = {key: frozenset(value) if key == "traits" else value for key, value in changes.items()}
        card, id_ = find_monster(name), f"{prefix}{number}"
        yield card.monster(id_, **changes) if card else Monster(id_, name, **changes)


class Table:
    def __init__(self, attacker=("Dark Magician",), defender=("Mystical Elf",), target="d1", rules="wiki"):
        board = Board(tuple(_side("a", attacker)), tuple(_side("d", defender)))
        self.ruling = play(Scenario(board, Attack("a1", target), rules=rules))
        self.stack = []

    def offers(self, card, by="defender"):
        found = plays(find_effect(card), self.ruling, self.stack)
        return {str(one.label): one for one in found if one.link.by == by}

    def obstacle(self, card, by="defender"):
        reason = obstacle(find_effect(card), self.ruling, self.stack, by)
        return reason and str(reason)

    def chain(self, card, label=None, by="defender"):
        """Put the card on the stack, in the way with this label or else the first."""
        offers = self.offers(card, by)
        self.stack.append(offers[label or next(iter(offers))].link)
        return self

    def resolve(self):
        chain, self.stack = resolve(self.ruling, self.stack), []
        return self._then(chain)

    def play(self, card, label=None, by="defender"):
        return self.chain(card, label, by).resolve()

    def by_hand(self, *effects, card=None):
        return self._then(Chain((Link("defender", effects, card=card),)))

    def choose(self, option):
        return self._then(Choose(option))

    def damage_step(self):
        return self._then(DamageStep())

    def _then(self, step):
        self.ruling = play(self.ruling.scenario.then(step))
        return self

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
