"""The one game that every page plays."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from webapp.cards import CATALOGUE, Catalogue, EffectCard
from webapp.cards.consequences import consequences, opening_duel
from webapp.cards.duel import Duel
from webapp.cards.face_up import with_face_up, without_face_up
from webapp.engine import (
    EFFECT_NAMES,
    EXTRA_ZONES,
    MAX_POINTS,
    MAX_STEPS,
    RULE_SETS,
    SIDES,
    STARTING_LP,
    Attack,
    Board,
    Chain,
    ChangeLp,
    Choose,
    DamageStep,
    Effect,
    Fight,
    ForceBattle,
    IllegalStep,
    LifePoints,
    Link,
    Monster,
    Overview,
    Phase,
    Rules,
    Ruling,
    Scenario,
    Side,
    Step,
    Summon,
    overview,
)
from webapp.engine.board import DEFENDER_FIRST
from webapp.i18n import Text, msg

from . import battle_phase, main_phase, moves
from .by_hand import NEED_AN_ATTACK, phase_effects, possible_effects
from .chain_edits import edited
from .history import History, check_described, ids_in, is_automatic, reveals_target
from .moves import GameMove, IllegalMove, Offer
from .names import Names, summoned_by
from .stack import Stack, free_ids, reopened
from .timing import cannot_chain


@dataclass(frozen=True)
class Game:
    """A set-up, the steps played on it, and an open chain. Begin with `of` or `setting_up`.

    Whatever changes it gives a new game, or raises `IllegalMove` or the engine's `ScenarioError`.
    """

    setup: Board
    attack: Attack | None = None  # None while the board is being set up
    timeline: tuple[Step, ...] = ()
    rules: Rules = "wiki"
    lp: LifePoints = STARTING_LP  # at the start
    face_up: tuple[Link, ...] = ()  # the Spells and Traps of the set-up
    chain: tuple[Link, ...] | None = None  # None when each move resolves at once
    catalogue: Catalogue = CATALOGUE
    reserved: frozenset[str] = field(default=frozenset(), compare=False)  # ids that are spoken for
    # Why the open chain cannot resolve. No move leads to such a chain, but a share link may hold one.
    chain_fault: IllegalMove | IllegalStep | None = field(default=None, compare=False)
    _stack: Stack | None = field(default=None, compare=False, repr=False)

    @classmethod
    def setting_up(
        cls,
        board: Board,
        rules: Rules = "wiki",
        catalogue: Catalogue = CATALOGUE,
        reserved: Iterable[str] = (),
        lp: LifePoints = STARTING_LP,
    ) -> "Game":
        return cls(board.placed(), rules=rules, lp=lp, catalogue=catalogue, reserved=frozenset(reserved))

    @classmethod
    def of(
        cls,
        scenario: Scenario,
        catalogue: Catalogue = CATALOGUE,
        reserved: Iterable[str] = (),
        chain: Sequence[Link] | None = None,
    ) -> "Game":
        check_described((*scenario.face_up, *scenario.links, *(chain or ())))
        game = cls.setting_up(scenario.board, scenario.rules, catalogue, reserved)._replaying(scenario)
        return game if chain is None else game._holding(chain)

    @property
    def declared(self) -> bool:
        return self.attack is not None

    @property
    def ruling(self) -> Ruling:
        """On the steps so far; the open chain has no part in it."""
        return self._history.ruling

    @property
    def scenario(self) -> Scenario:
        return self.ruling.scenario

    @property
    def duel(self) -> Duel:
        """What the cards remember of the steps so far."""
        return self._history.duel

    @property
    def bare_setup(self) -> Board:
        """The set-up without what the face-up Spells and Traps do to it."""
        return without_face_up(self.setup, self.face_up)

    @cached_property
    def board(self) -> Board:
        """What can be moved now. Costs are paid, and the `pending` monsters are there already."""
        if self._stack is None:
            return self.setup
        duel = self._stack.duel
        return duel.after(duel.possible(self._arriving)).board if self.chain else duel.board

    @property
    def pending(self) -> list[str]:
        """The ids of the monsters that the open chain will bring."""
        return [summon.monster.id for summon in self._arriving]

    @cached_property
    def names(self) -> Names:
        if self._stack is None:
            return Names(None, self.setup.defender + self.setup.attacker)
        return Names(self.scenario, summoned_by(self.chain)) if self.chain else self._stack.history.names

    @property
    def overview(self) -> Overview:
        return overview(self.ruling.state)

    @property
    def ready_to_fight(self) -> "Game":
        """The game as its battle would find it, without the open chain."""
        return self._at(battle_phase.ready_to_fight(self._history))

    @property
    def in_main_phase_2(self) -> bool:
        return main_phase.ENTERING in self.timeline

    @property
    def awaits_declaration(self) -> bool:
        """Whether no attack and no chain is under way, in a duel that goes on."""
        between = not self.declared or (self.ruling.state.between_attacks and not self._phase.winner)
        return between and not self.chain

    @property
    def has_extra_zones(self) -> bool:
        """Whether the rule set or a monster has a use for the Extra Monster Zones."""
        monsters = (*self.setup.monsters, *self.board.monsters)
        return RULE_SETS[self.rules].has_extra_zones or any(
            monster.link_rating or monster.zone in EXTRA_ZONES for monster in monsters
        )

    @property
    def last_chain(self) -> tuple[Link, ...]:
        """The links of the last step, if the players activated something in it."""
        last = self.timeline[-1] if self.timeline else None
        if not isinstance(last, Chain) or is_automatic(last) or main_phase.main_phase_move(last):
            return ()
        return last.links

    def attack_obstacle(self, monster: Monster) -> IllegalStep | None:
        """Why this monster of the turn player's could not declare the next attack."""
        return self._phase.attack_obstacle(self.board, monster)

    def targets_for(self, monster: Monster) -> list[str]:
        """What it may declare an attack on now."""
        ready = self.awaits_declaration and not self.attack_obstacle(monster)
        return self._phase.targets_for(self.board, monster) if ready else []

    def turn_obstacle(self, monster_id: str) -> IllegalMove | IllegalStep | None:
        """Why the turn player may not change this monster's position in Main Phase 2."""
        return main_phase.turn_obstacle(self._history, monster_id)

    def new_id(self) -> str:
        used = self._stack.history.ids if self._stack else {monster.id for monster in self.setup.monsters}
        return next(free_ids(self.reserved.union(used, ids_in(self.chain or ()))))

    def offers(self, card: EffectCard, by: Side | None = None, wanted: Monster | None = None) -> list[Offer]:
        """Every way to activate the card, the defender's first. `wanted` is one more monster to bring."""
        found: dict[moves.Activate, Offer] = {}
        for player in (by,) if by else DEFENDER_FIRST:
            for stack in self._stacks:
                for offer in stack.offers(card, player, wanted):
                    found.setdefault(offer.move, offer)
        return list(found.values())

    def obstacle(self, card: EffectCard, by: Side | None = None) -> Text | None:
        """Why that player, or either, cannot activate the card now; None if they can."""
        # For a monster on the field, its own player's reason is the telling one.
        owned = card.frame == "effect" and any(map(card.is_, self.board.attacker))
        players = (by,) if by else SIDES if owned else DEFENDER_FIRST
        reasons = [stack.obstacle(card, player) for player in players for stack in self._stacks]
        return reasons[0] if all(reasons) else None

    def legal_moves(
        self,
        tray: Iterable[Monster] = (),
        cards: Iterable[EffectCard] = (),
        allow: Collection[str] = EFFECT_NAMES,
        only: str | None = None,
    ) -> Iterator[GameMove]:
        """The effects by hand and, without `only`, these cards' uses and the next steps."""
        if len(self.timeline) >= MAX_STEPS or self.chain_fault or self._phase.winner:
            return
        board = self.board
        for effect in (*possible_effects(board, tray, allow, only), *phase_effects(board, allow, only)):
            if self._takes_by_hand(effect):
                yield moves.ByHand(effect)
        if only is None and self.declared:
            yield from (offer.move for card in cards for offer in self.offers(card))
        if only is None:
            yield from self._next_steps()

    def play(self, move: GameMove) -> "Game":
        match move:
            case moves.ByHand(effect, by) if self.declared:
                # Tried out first, since a link passes over an impossible effect without a word.
                effect.apply(self.board)
                if isinstance(effect, ForceBattle) and effect.monster not in self.pending:
                    self._open.duel.after([effect])
                return self._linking(Link(by, (effect,)))
            case moves.ByHand(effect):
                return self._arranging(effect)
            case moves.Activate(by, card, intent, described, negated):
                link = Link(by, card=card, negated=negated, intent=intent, described=described)
                if self.catalogue.card_of(link) is None:
                    raise IllegalMove(msg("{card} cannot be activated now.", card=card))
                if described:
                    check_described((*self.face_up, *self.scenario.links, *(self.chain or ()), link))
                return self._linking(link)
            case moves.LayFaceUp(by, card, intent, described):
                return self._laying(Link(by, card=card, intent=intent, described=described))
            case moves.Declare(by, target) if not self.declared:
                attack = Attack(by, target)
                return self._replaying(Scenario(self.setup, attack, (), self.rules, self.lp, self.face_up))
            case moves.Declare() | Choose() | DamageStep() | Fight():
                return self._at(battle_phase.after_move(self._settled, move), self.chain)
            case moves.EnterMainPhase2() | moves.ChangePosition():
                return self._at(main_phase.after_move(self._settled, move), self.chain)
            case moves.SwitchRules(rules):
                return self._under(rules)
            case moves.RemoveStep(index):
                return self.until(index).continued(self.timeline[index + 1 :])
            case moves.OpenChain():
                return self._chaining(self.chain or ())
            case moves.ReopenChain():
                if self.chain or not self.last_chain:
                    raise IllegalMove(msg("There is no chain to reopen."))
                return self.until(-1)._holding(reopened(self.duel, self.last_chain))
            case moves.ResolveChain():
                if self.chain_fault:
                    raise self.chain_fault
                return self._then(self._open.resolve()) if self.chain else self._chaining(None)
            case _:
                links = edited(self.chain or (), move)
                # A chain that came illegal can be mended one edit at a time.
                mending = self.chain_fault and not isinstance(move, moves.AddLink)
                return self._holding(links) if mending else self._chaining(links)

    def continued(self, steps: Iterable[Step]) -> "Game":
        """With another game's steps. What follows from each by itself is worked out anew."""
        game = self
        for step in steps:
            if isinstance(step, Attack):
                game = game.play(moves.Declare(*step))
            elif not isinstance(step, Chain):
                game = game.play(step)
            elif move := main_phase.main_phase_move(step):
                game = game.play(move)
            elif not is_automatic(step) or (reveals_target(step) and game.ruling.state.in_damage_step):
                game = game._then(step)
        return game

    def undo(self) -> "Game":
        """Without the last link of the open chain, or else without that chain, or else the last step."""
        if self.chain is not None:
            return self._holding(self.chain[:-1]) if self.chain else self._chaining(None)
        if not self.timeline:
            return self
        moved = [index for index, step in enumerate(self.timeline) if not is_automatic(step)]
        last = moved[-1] if moved else 0
        return self.until(last - 1 if last and reveals_target(self.timeline[last - 1]) else last)

    def until(self, step: int) -> "Game":
        """The game before the step with this index."""
        return self._replaying(self.scenario.until(step))

    @property
    def _open(self) -> Stack:
        if self._stack is None:
            raise IllegalMove(msg("Declare an attack first."))
        return self._stack

    @cached_property
    def _stacks(self) -> list[Stack]:
        """The open chain, and in the Damage Step also the same once the Set attack target is face-up."""
        stacks = [self._open]
        if revealed := self._history.revealed:
            with suppress(IllegalMove, IllegalStep):
                stacks.append(Stack.of(revealed, self._open.links, self.reserved))
        return stacks

    @property
    def _history(self) -> History:
        return self._open.history

    @property
    def _settled(self) -> History:
        """The history, for a move that cannot be made while a chain is being built."""
        if self.chain:
            raise IllegalMove(msg("Resolve the chain first."))
        return self._history

    @property
    def _phase(self) -> Phase:
        return self.ruling.state.phase if self.declared else Phase(self.lp)

    @property
    def _arriving(self) -> list[Summon]:
        links = (link for link in self.chain or () if not link.negated)
        return [effect for link in links for effect in link.effects if isinstance(effect, Summon)]

    def _takes_by_hand(self, effect: Effect) -> bool:
        if not self.declared:
            return not isinstance(effect, NEED_AN_ATTACK)
        if isinstance(effect, ForceBattle) and not self.duel.possible([effect]):
            return False
        return not cannot_chain(self.chain or (), self.catalogue)

    def _next_steps(self) -> Iterator[GameMove]:
        if self.chain:
            yield moves.ResolveChain()
            return
        if self.declared and not battle_phase.has_room_for_due_steps(self.duel, len(self.timeline)):
            return
        for monster in self.board.attacker:
            yield from (moves.Declare(monster.id, target) for target in self.targets_for(monster))
        if self.declared:
            yield from battle_phase.open_moves(self._history)
            yield from main_phase.open_moves(self._history)

    def _arranging(self, effect: Effect) -> "Game":
        """With the set-up changed, before any attack."""
        if isinstance(effect, NEED_AN_ATTACK):
            raise IllegalMove(msg("Declare an attack first."))
        if isinstance(effect, ChangeLp):
            lp = self.lp.changed(effect.side, effect.change)
            if not 0 < lp.of(effect.side) <= MAX_POINTS:
                raise IllegalMove(msg("A player starts with 1 to {limit} LP.", limit=MAX_POINTS))
            return replace(self, lp=lp)
        before = opening_duel(self.setup, self.catalogue, face_up=self.face_up)
        after = before.after([effect])
        return replace(self, setup=after.after(consequences(before, after)).board)

    def _laying(self, link: Link) -> "Game":
        if self.declared:
            raise IllegalMove(msg("The attack has been declared, so a card must now be activated."))
        check_described((*self.face_up, link))
        before = opening_duel(self.setup, self.catalogue, face_up=self.face_up)
        after = with_face_up(before, link)
        effects = consequences(before, after)
        face_up = (*self.face_up, link._replace(effects=effects))
        return replace(self, setup=after.after(effects).board, face_up=face_up)

    def _linking(self, link: Link) -> "Game":
        if self.chain is None:
            stack = self._stacked([link])
            return self._at(stack.history.then(stack.resolve()))
        if self.chain and link.intent and not self.chain_fault:
            # A card goes on top, so the links below need no second check.
            with suppress(IllegalMove):
                return self._with(self._open.pushed(link))
        return self._chaining(edited(self.chain, moves.AddLink(link)))

    def _replaying(self, scenario: Scenario) -> "Game":
        return self._at(History.of(scenario._replace(board=self.setup), self.catalogue))

    def _then(self, step: Step) -> "Game":
        return self._at(self._history.then(step))

    def _at(self, history: History, chain: tuple[Link, ...] | None = None) -> "Game":
        """`chain` is None, or an open one without links."""
        stack = Stack(history, history.duel, self.reserved)
        return Game(*history.ruling.scenario, chain, self.catalogue, self.reserved, None, stack)

    def _stacked(self, links: Sequence[Link]) -> Stack:
        if links:
            self._history.check_room()
            if self._phase.winner:
                raise IllegalStep("duel_is_over")
        try:
            return Stack.of(self._history, links, self.reserved)
        except IllegalMove:
            # A chain that needs the Set attack target face-up waits until the battle turns it.
            revealed = self._history.revealed
            if revealed is None:
                raise
            return Stack.of(revealed, links, self.reserved)

    def _chaining(self, links: Sequence[Link] | None) -> "Game":
        """With this open chain, checked whole, or with None without one."""
        return self._at(self._history) if links is None else self._with(self._stacked(links))

    def _with(self, stack: Stack) -> "Game":
        return Game(*stack.history.ruling.scenario, stack.links, self.catalogue, self.reserved, None, stack)

    def _holding(self, links: Sequence[Link]) -> "Game":
        """With this open chain, even if it is illegal."""
        try:
            return self._chaining(links)
        except (IllegalMove, IllegalStep) as fault:
            return replace(self._chaining(()), chain=tuple(links), chain_fault=fault)

    def _under(self, rules: Rules) -> "Game":
        if not self.declared:
            return replace(self, rules=rules)
        scenario = self.scenario.under(rules)
        try:
            game = self._replaying(scenario)
        except IllegalStep as error:
            return self.until(int(error.path[1]))._under(rules)
        for index, step in enumerate(self.timeline):
            # The engine sees a mere effect in these, but whether they may be taken depends on the rule set.
            move = main_phase.main_phase_move(step)
            if move and move not in main_phase.open_moves(game.until(index)._history):
                return game.until(index)
        if self.chain is not None:
            game = game._holding(self.chain)
        while game.chain_fault:
            game = game.undo()
        return game
