"""Whose turn it is in a puzzle, and what they may do. `Game` says what is legal and what follows."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from webapp.cards.reserves import off_field
from webapp.engine import Choose, DamageStep, Fight, Side, opposite
from webapp.game import Declare, Game, Offer, OpenChain, ResolveChain
from webapp.quiz.model import Held, Question

# The listed cards are not on the field, so there is no Set card to destroy.
_ON_A_SET_CARD = "set"


@dataclass(frozen=True, slots=True)
class Pass:
    pass


@dataclass(frozen=True, slots=True)
class End:
    """The turn player ends the Battle Phase."""


class Play(NamedTuple):
    held: Held
    offer: Offer


Move = Play | Pass | Declare | Choose | End


class Position(NamedTuple):
    """A moment at which a player has a choice, or without `moves` the end."""

    game: Game
    cards: tuple[Held, ...]  # both players', as yet unused
    player: Side = "attacker"
    moves: tuple[Move, ...] = ()
    other_passed: bool = False

    @property
    def winner(self) -> Side:
        """Of a puzzle that is over. The defender wins by surviving."""
        return self.game.ruling.state.phase.winner or "defender"

    def after(self, move: Move) -> "Position":
        """The next choice. Whatever leaves no choice happens on the way."""
        game, cards = self.game, self.cards
        match move:
            case Play(held, offer):
                game = game.play(OpenChain()) if game.chain is None else game
                used = cards.index(held)
                return _chance(game.play(offer.move), cards[:used] + cards[used + 1 :], opposite(self.player))
            case Pass():
                return _passed(game, cards, self.player, self.other_passed)
            case End():
                return Position(game, cards)
            case _:
                return _chance(game.play(move), cards)

    @property
    def key(self) -> Hashable:
        """Equal where the rest of the puzzle is the same, in whatever order things happened."""
        duel = self.game.duel
        state = duel.state._replace(phase=duel.state.phase._replace(used=()))
        orderless = tuple(sorted(duel.state.phase.used, key=repr)), frozenset(duel.departures)
        rest = duel._replace(state=state, departures=())
        remembered = (frozenset(part.items()) if isinstance(part, Mapping) else part for part in rest)
        turn = self.player, self.other_passed, len(self.moves)
        return *remembered, *orderless, self.game.chain or None, self.cards, turn


def opening(question: Question) -> Position:
    return _chance(Game.of(question.scenario, question.catalogue), question.cards)


def move_data(move: Move) -> dict[str, Any]:
    """As a response stores it, for good."""
    match move:
        case Play(_, offer):
            mode, targets, brings = offer.move.intent
            said = {"mode": mode, "targets": list(targets), "brings": brings and brings.name}
            return {"do": "activate", "card": offer.move.card} | {k: v for k, v in said.items() if v}
        case Declare(by, target):
            return {"do": "attack", "by": by, "target": target}
        case Choose(option):
            return {"do": "choose", "option": option}
        case _:
            return {"do": "pass" if isinstance(move, Pass) else "end"}


def _chance(game: Game, cards: tuple[Held, ...], player: Side = "attacker", passed: bool = False) -> Position:
    """A player's chance to activate a card. `passed` says that the other has just let theirs go."""
    state = game.ruling.state
    if state.phase.winner or (state.phase.ended and state.between_attacks):
        return Position(game, cards)
    plays = tuple(_plays(game, cards, player))
    if not game.chain and player == "attacker" and state.verdict.outcome != "continues":
        steps = _steps(game)
        if not plays and steps == (End(),):
            return Position(game, cards)
        # A pass that the defender cannot use would only be a tap more on the way to these steps.
        if plays and not state.verdict.chooser and not any(_plays(game, cards, "defender")):
            return Position(game, cards, player, plays + steps)
    if plays:
        return Position(game, cards, player, (*plays, Pass()), passed)
    return _passed(game, cards, player, passed)


def _passed(game: Game, cards: tuple[Held, ...], player: Side, other_passed: bool) -> Position:
    if not other_passed:
        return _chance(game, cards, opposite(player), passed=True)
    if game.chain:
        return _chance(game.play(ResolveChain()), cards)
    state = game.ruling.state
    if state.verdict.outcome != "continues":
        choice = Position(game, cards, state.verdict.chooser or "attacker", _steps(game))
        return choice if len(choice.moves) > 1 else choice.after(choice.moves[0])
    if cards and not state.in_damage_step:
        later = game.play(DamageStep())
        if any(_plays(later, cards, "attacker")) or any(_plays(later, cards, "defender")):
            return _chance(later, cards)
    return _chance(game.play(Fight()), cards)


def _plays(game: Game, cards: tuple[Held, ...], player: Side) -> Iterator[Play]:
    for held in dict.fromkeys(cards):
        if held.by == player and (card := game.catalogue.effect(held.card)):
            brings = held.brings and off_field(held.brings)
            for offer in game.offers(card, player, brings):
                intent = offer.move.intent
                if intent.brings in (None, brings) and intent.mode != _ON_A_SET_CARD:
                    yield Play(held, offer)


def _steps(game: Game) -> tuple[Move, ...]:
    """The options of the replay, or else the attacks that may be declared."""
    if options := game.ruling.verdict.options:
        return tuple(Choose(option) for option in sorted(options, key="cancel".__eq__))
    attacks = [Declare(each.id, target) for each in game.board.attacker for target in game.targets_for(each)]
    bound = any("must_attack" in game.board.locate(attack.by)[1].traits for attack in attacks)
    return tuple(attacks) if bound else (*attacks, End())
