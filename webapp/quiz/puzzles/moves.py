"""Who is to move in a puzzle, and what they may do. `Game` says what is legal and what follows."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from webapp.cards.reserves import off_field
from webapp.engine import SIDES, Chain, Choose, DamageStep, Fight, Intent, Side, opposite
from webapp.game import Activate, Declare, Game, Offer, OpenChain, ResolveChain
from webapp.quiz.model import Held, Question

from .first_edition import was_offered


@dataclass(frozen=True, slots=True)
class Pass:
    pass


@dataclass(frozen=True, slots=True)
class End:
    """The turn player ends the Battle Phase."""


class UseCard(NamedTuple):
    """A card is activated. Where it has several `offers`, its player picks one when it resolves."""

    held: Held
    offers: tuple[Offer, ...]

    @property
    def offer(self) -> Offer:
        """The offer that stands on the chain until the pick: with the puzzle's own monster, if possible."""
        named = self.held.brings and off_field(self.held.brings)
        return next((offer for offer in self.offers if offer.move.intent.brings == named), self.offers[0])

    @property
    def intent(self) -> Intent:
        """The intent, as far as the other player is told it."""
        return self.offer.move.intent if len(self.offers) == 1 else self.offer.announced

    @property
    def can_bring_its_monster(self) -> bool:
        """Whether it can bring the monster that the puzzle names for it, if there is one."""
        return self.held.brings is None or self.offer.move.intent.brings == off_field(self.held.brings)


class LatePick(NamedTuple):
    """A choice on resolution, such as the position of a summoned monster."""

    link: int  # its index in the chain
    offer: Offer


PuzzleMove = UseCard | LatePick | Pass | Declare | Choose | End


class PuzzlePosition(NamedTuple):
    """A moment at which a player has a choice, or without `moves` the end."""

    game: Game
    cards: tuple[Held, ...]  # both players', as yet unused
    first_edition: bool = False  # the players have only the choices of `first_edition.py`
    player: Side = "attacker"
    moves: tuple[PuzzleMove, ...] = ()
    other_passed: bool = False
    picks: tuple[tuple[LatePick, ...], ...] = ()  # still to be made in the open chain, for Chain Link 1 first
    triggers_only: bool = False  # fast effects wait until the trigger effects are on the chain
    declined: frozenset[Side] = frozenset()  # the players who have let their trigger effects go

    @property
    def winner(self) -> Side:
        """Who has won a puzzle that is over. The defender wins by surviving."""
        return self.game.ruling.state.phase.winner or "defender"

    def after(self, move: PuzzleMove) -> "PuzzlePosition":
        """The next choice. Whatever leaves no choice happens on the way."""
        match move:
            case UseCard():
                return self._activating(move)._chance(opposite(self.player))
            case LatePick():
                return self._replace(game=_picking(self.game, move), picks=self.picks[:-1])._resolving()
            case Pass() if self.triggers_only:
                chain = self.game.chain
                first = opposite(chain[-1].by) if chain else "attacker"
                return self._replace(declined=self.declined | {self.player})._chance(first)
            case Pass():
                return self._passed(self.player, self.other_passed)
            case End():
                return self._offering(())
            case _:
                return self._playing(move)._chance()

    @property
    def key(self) -> Hashable:
        """A value that is equal where the rest of the puzzle is the same, in whatever order it came."""
        duel = self.game.duel
        state = duel.state._replace(phase=duel.state.phase._replace(used=()))
        orderless = tuple(sorted(duel.state.phase.used, key=repr)), frozenset(duel.departures)
        rest = duel._replace(state=state, departures=())
        remembered = (frozenset(part.items()) if isinstance(part, Mapping) else part for part in rest)
        picks = tuple(pick.offer.move for picks in self.picks for pick in picks)
        turn = self.player, self.other_passed, self.triggers_only, self.declined, tuple(map(type, self.moves))
        return *remembered, *orderless, self.game.chain or None, self.cards, picks, turn

    def _offering(
        self, moves: tuple[PuzzleMove, ...], player: Side = "attacker", passed: bool = False
    ) -> "PuzzlePosition":
        return self._replace(player=player, moves=moves, other_passed=passed, triggers_only=False)

    def _playing(self, move: Declare | Choose | DamageStep | Fight | ResolveChain) -> "PuzzlePosition":
        return self._replace(game=self.game.play(move), declined=frozenset())

    def _activating(self, play: UseCard) -> "PuzzlePosition":
        game = self.game.play(OpenChain()) if self.game.chain is None else self.game
        used = self.cards.index(play.held)
        picks = tuple(LatePick(len(game.chain or ()), offer) for offer in play.offers)
        return self._replace(
            game=game.play(play.offer.move),
            cards=self.cards[:used] + self.cards[used + 1 :],
            picks=(*self.picks, picks) if len(picks) > 1 else self.picks,
        )

    def _chance(self, player: Side = "attacker", passed: bool = False) -> "PuzzlePosition":
        """A player's chance to activate a card. `passed` says that the other has just let theirs go."""
        game, state = self.game, self.game.ruling.state
        if state.phase.winner or (state.phase.ended and state.between_attacks):
            return self._offering(())
        plays = tuple(self._plays(player))
        if not passed and (asked := self._asking_for_triggers(player if plays else opposite(player))):
            return asked
        if not game.chain and player == "attacker" and state.verdict.outcome != "continues":
            steps = _steps(game)
            if not plays and steps == (End(),):
                return self._offering(())
            # A pass that the defender cannot use would only be a tap more on the way to these steps.
            if plays and not state.verdict.chooser and not any(self._plays("defender")):
                return self._offering(plays + steps)
        return self._offering((*plays, Pass()), player, passed) if plays else self._passed(player, passed)

    def _asking_for_triggers(self, next_to_act: Side) -> "PuzzlePosition | None":
        """Trigger effects go on the chain before anybody may respond, the mandatory ones first.

        A player is asked for them apart only where a fast effect could otherwise cut in.
        """
        if self.first_edition:
            return None
        waiting = {side: triggers for side in SIDES if (triggers := self._triggers(side))}
        for side, triggers in waiting.items():
            if owed := tuple(each for each in triggers if each.offer.ability.mandatory):
                return self._offering(owed, side)._replace(triggers_only=True)
        if waiting.keys() <= {next_to_act}:
            return None
        side = next(iter(waiting))
        return self._offering((*waiting[side], Pass()), side)._replace(triggers_only=True)

    def _triggers(self, player: Side) -> tuple[UseCard, ...]:
        # Most cards have none, and asking a card for its offers is the dear part of the search.
        cards = tuple(held for held in self.cards if _has_a_trigger(self.game, held))
        plays = self._replace(cards=cards)._plays(player) if cards else ()
        return tuple(play for play in plays if play.offer.ability.is_triggered)

    def _passed(self, player: Side, other_passed: bool) -> "PuzzlePosition":
        if not other_passed:
            return self._chance(opposite(player), passed=True)
        if self.game.chain:
            return self._resolving()
        state = self.game.ruling.state
        if state.verdict.outcome != "continues":
            choice = self._offering(_steps(self.game), state.verdict.chooser or "attacker")
            return choice if len(choice.moves) > 1 else choice.after(choice.moves[0])
        if self.cards and not state.in_damage_step:
            later = self._playing(DamageStep())
            if any(later._plays("attacker")) or any(later._plays("defender")):
                return later._chance()
        return self._playing(Fight())._chance()

    def _resolving(self) -> "PuzzlePosition":
        """Both players have passed. A pick is asked for only if it changes what the chain does."""
        if not self.picks:
            return self._playing(ResolveChain())._chance()
        picks = self.picks[-1]
        if len({_outcome(_picking(self.game, pick)) for pick in picks}) == 1:
            return self.after(picks[0])
        return self._offering(picks, picks[0].offer.move.by)

    def _plays(self, player: Side) -> Iterator[UseCard]:
        for held in dict.fromkeys(self.cards):
            if held.by == player:
                alike: dict[Intent, list[Offer]] = {}
                for offer in self._offers(held):
                    announced = offer.move.intent if self.first_edition else offer.announced
                    alike.setdefault(announced, []).append(offer)
                yield from (UseCard(held, tuple(offers)) for offers in alike.values())

    def _offers(self, held: Held) -> Iterator[Offer]:
        """A card fetches the monster that the puzzle names for it, or one that has really gone there."""
        card, named = self.game.catalogue.effect(held.card), held.brings and off_field(held.brings)
        for offer in self.game.offers(card, held.by, named) if card else ():
            intent = offer.move.intent
            if aims_at_a_set_card(offer) or (held.by in self.declined and offer.ability.is_triggered):
                continue
            if self.first_edition:
                if intent.brings in (None, named) and was_offered(offer):
                    yield offer
            elif intent.brings in (None, named) or not offer.assumed:
                yield offer


def opening(question: Question, first_edition: bool = False) -> PuzzlePosition:
    return PuzzlePosition(
        Game.of(question.scenario, question.catalogue), question.cards, first_edition
    )._chance()


def aims_at_a_set_card(offer: Offer) -> bool:
    """Whether it targets a Set card, which no puzzle offers, since listed cards are not on the field."""
    return (offer.move.intent.mode or "").rpartition("/")[2] == "set"


def move_data(move: PuzzleMove) -> dict[str, Any]:
    """The move as a response stores it, for good."""
    match move:
        case UseCard(_, offers):
            return {"do": "activate", "card": offers[0].move.card} | _intent_data(move.intent)
        case LatePick(_, offer):
            return {"do": "pick", "card": offer.move.card} | _intent_data(offer.move.intent)
        case Declare(by, target):
            return {"do": "attack", "by": by, "target": target}
        case Choose(option):
            return {"do": "choose", "option": option}
        case _:
            return {"do": "pass" if isinstance(move, Pass) else "end"}


def _has_a_trigger(game: Game, held: Held) -> bool:
    behaviour = game.catalogue.behaviour(held.card)
    return behaviour is not None and any(ability.is_triggered for ability in behaviour.abilities)


def _intent_data(intent: Intent) -> dict[str, Any]:
    brings = intent.brings and intent.brings.name
    said = {"mode": intent.mode, "targets": list(intent.targets), "brings": brings}
    return {key: value for key, value in said.items() if value}


def _picking(game: Game, pick: LatePick) -> Game:
    """The game with its open chain built again, and that link played in the way that was picked."""
    assert game.chain
    above = game.chain[pick.link + 1 :]
    if game.chain[pick.link].intent == pick.offer.move.intent:
        return game
    for _ in range(len(above) + 1):
        game = game.undo()
    game = game.play(pick.offer.move)
    for link in above:
        game = game.play(Activate(link.by, link.card or "", link.intent or Intent()))
    return game


def _outcome(game: Game) -> Hashable:
    """What the open chain does when it resolves."""
    chain = game.play(ResolveChain()).timeline[-1]
    assert isinstance(chain, Chain)
    return tuple(link.effects for link in chain.links if not link.negated)


def _steps(game: Game) -> tuple[PuzzleMove, ...]:
    """The options of the replay, or else the attacks that may be declared."""
    if options := game.ruling.verdict.options:
        return tuple(Choose(option) for option in sorted(options, key="cancel".__eq__))
    attacks = [Declare(each.id, target) for each in game.board.attacker for target in game.targets_for(each)]
    bound = any("must_attack" in game.board.locate(attack.by)[1].traits for attack in attacks)
    return tuple(attacks) if bound else (*attacks, End())
