"""Deals a board and plays real cards on it, one seeded choice after another."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from webapp import cards
from webapp.cards.eras import is_too_new
from webapp.engine import (
    STARTING_LP,
    ZONES,
    Board,
    Choose,
    IllegalStep,
    LifePoints,
    Monster,
    Position,
    Rules,
    Trait,
    Verdict,
)
from webapp.game import Activate, Declare, Game, GameMove, IllegalMove, OpenChain, ResolveChain
from webapp.quiz.model import Goal, HandCard, Question
from webapp.quiz.solver import reachable

from .events import Aim, Event

_PLAIN = tuple(card for card in cards.MONSTERS if card.frame == "normal")
_FREE_CHOICE = ("Call of the Haunted", "A Hero Emerges")
_POSITIONS: tuple[Position, ...] = ("attack", "attack", "defense", "defense", "set")
_GOALS_LOOKED_AT = 60
_FEWEST_MONSTERS = 3

# One card from each group, so that every hand holds different conditions.
_HAND = (
    ("Mirror Force", "Sakuretsu Armor", "Dimensional Prison", "Magic Cylinder", "Negate Attack"),
    ("Shift", "Shift", "A Hero Emerges"),
    ("Book of Moon", "Compulsory Evacuation Device", "Shrink", "Waboku", "Call of the Haunted"),
    ("Torrential Tribute", "Bottomless Trap Hole", "Mirror Force", "Enemy Controller", "Rush Recklessly"),
)


class Misdeal(Exception):
    """This board does not allow what the recipe wants. Deal again."""


class Dealer:
    """Under Goat or Edison rules it deals only cards of that time."""

    def __init__(self, random: Random, rules: Rules) -> None:
        self.random = random
        self.rules = rules
        plain = [card for card in _PLAIN if not is_too_new(card.name.en, rules)]
        self._deck = random.sample(plain, len(plain))
        self._played: set[str] = set()

    def deal(
        self,
        defenders: Sequence[int] = (1, 2, 2, 3),
        *,
        attacker: str | None = None,
        traits: Sequence[Trait] = (),
        direct: bool = False,
        guards: Sequence[Monster] = (),
        stances: Sequence[Position] = (),
        target: str | None = None,
        cost: int | None = None,
        lp: LifePoints = STARTING_LP,
    ) -> None:
        """A new attack. `defenders` are counts to draw from; `guards` stand beside them."""
        fighter = named(attacker, "a1") if attacker else self._draw("a1", min_atk=1700)
        own = [fighter._replace(traits=fighter.traits.union(traits), attack_cost=cost or fighter.attack_cost)]
        opposing = self.random.choice(defenders)
        # There are so few boards of one or two monsters that a learner would soon meet one again.
        attacking = max(self.random.choice((1, 2, 2, 3)), _FEWEST_MONSTERS - opposing)
        own += [self._draw(f"a{number}") for number in range(2, attacking + 1)]
        theirs = []
        for index in range(opposing):
            is_target = index == 0 and not direct
            monster = self._draw_prey(fighter) if is_target else self._draw(f"d{index + 1}")
            position = stances[index] if stances else self.random.choice(_POSITIONS)
            if not stances and position == "attack" and (monster.atk or 0) < 1000:
                position = "defense"
            theirs.append(monster._replace(position=position))
        attack = Declare("a1", target or ("d1" if theirs and not direct else "direct"))
        board = Board(self._spread(own), self._spread([*theirs, *guards]))
        self.game = Game.setting_up(cards.with_standing_traits(board, cards.CATALOGUE), self.rules, lp=lp)
        self.play(attack)

    def chain(self, *events: Event) -> None:
        """One card for each event, Chain Link 1 first."""
        self.play(OpenChain())
        for event in events:
            self.play(self._activation(event))
        self.play(ResolveChain())

    def choose(self, option: str | None = None) -> None:
        """Make that choice in the replay, or any but cancelling."""
        offered = self.game.ruling.verdict.options or ()
        fitting = [each for each in offered if each == option or (option is None and each != "cancel")]
        if not fitting:
            raise Misdeal
        self.play(Choose(self.random.choice(fitting)))

    def play(self, move: GameMove) -> None:
        try:
            self.game = self.game.play(move)
        except (IllegalMove, IllegalStep):
            raise Misdeal from None
        in_play = {monster.name for monster in self.game.board.monsters}
        if any(is_too_new(name, self.rules) for name in in_play):
            raise Misdeal
        self._deck = [card for card in self._deck if card.name.en not in in_play]

    def ask(self, *kinds: str) -> Question:
        """A question of one of these kinds about the position so far."""
        replay = self.game.ruling.verdict.outcome == "replay"
        fitting = [kind for kind in kinds if kind != "options" or replay]
        if not fitting:
            raise Misdeal
        kind = self.random.choice(fitting)
        groups = ([name for name in group if not is_too_new(name, self.rules)] for group in _HAND)
        names = dict.fromkeys(map(self.random.choice, groups)) if kind == "windows" else {}
        hand = tuple(map(HandCard, self.random.sample(list(names), len(names))))
        return Question("", kind, self.game.scenario, hand=hand)

    def ask_to_build(
        self, wanted: Callable[[Verdict], bool], keys: Sequence[str], allow: tuple[str, ...], moves: int = 1
    ) -> Question:
        """A `build` question whose goal is these keys of a wanted verdict that moves really reach."""
        tray = (self._draw("t1"), self._draw("t2")) if "summon" in allow else ()
        question = Question("", "build", self.game.scenario, tray=tray, moves=moves, allow=allow)
        reached = dict.fromkeys(
            each.game.ruling.verdict for each in islice(reachable(question), _GOALS_LOOKED_AT)
        )
        verdicts = [verdict for verdict in reached if wanted(verdict)]
        if not verdicts:
            raise Misdeal
        verdict = self.random.choice(verdicts)
        return replace(question, goal=Goal(verdict.outcome, **{key: getattr(verdict, key) for key in keys}))

    def _draw(self, monster_id: str, min_atk: int = 0) -> Monster:
        card = next(card for card in self._deck if (card.atk or 0) >= min_atk)
        self._deck.remove(card)
        return card.monster(monster_id)

    def _draw_prey(self, attacker: Monster) -> Monster:
        """A target that is worth attacking: one that the attacker beats, or else the weakest."""
        card = min(
            self._deck, key=lambda card: max((card.atk or 0), (card.def_ or 0), (attacker.atk or 0) - 1)
        )
        self._deck.remove(card)
        return card.monster("d1")

    def _spread(self, monsters: list[Monster]) -> tuple[Monster, ...]:
        """Side by side around the middle zone, in any order."""
        first = (len(ZONES) - len(monsters)) // 2
        shuffled = self.random.sample(monsters, len(monsters))
        return tuple(
            monster._replace(zone=zone) for monster, zone in zip(shuffled, ZONES[first:], strict=False)
        )

    def _activation(self, event: Event) -> Activate:
        for wanted in self.random.sample(event, len(event)):
            if wanted.card in self._played or is_too_new(wanted.card, self.rules):
                continue
            card = cards.find_effect(wanted.card)
            assert card, "events name catalogue cards only"
            brings = named(wanted.brings, "new") if wanted.brings else None
            if wanted.card in _FREE_CHOICE and not brings:
                brings = self._draw("new", min_atk=1200)
            moves = [
                offer.move
                for offer in self.game.offers(card, wanted.by, brings)
                if bool(offer.link.cost) == wanted.tributes
                and wanted.aim in (None, self._role(offer.target))
                and brings in (None, offer.move.intent.brings)
            ]
            if moves:
                self._played.add(wanted.card)
                return self.random.choice(moves)
        raise Misdeal

    def _role(self, monster_id: str | None) -> Aim | None:
        state = self.game.ruling.state
        monster = state.board.find(monster_id)
        if monster is None:
            return None
        if monster in state.board.defender:
            return "target" if monster_id == state.target else "bystander"
        return "attacker" if monster == state.attacker else "ally"


def named(name: str, monster_id: str, *traits: Trait) -> Monster:
    card = cards.find_monster(name)
    assert card, "recipes name catalogue cards only"
    return card.monster(monster_id, traits=card.traits.union(traits))
