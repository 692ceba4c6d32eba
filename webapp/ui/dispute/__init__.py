"""The form that settles a dispute. It is read anew at every change, and played from its first field on."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from webapp import wording
from webapp.cardlist.known import CardLookup
from webapp.cards import card_name
from webapp.cards.activation import NotKnown
from webapp.engine import Grant, Rules, ScenarioError
from webapp.game import ByHand, Game, IllegalMove, ResolveChain
from webapp.game.caveats import battle_caveats
from webapp.i18n import Text, msg
from webapp.learning.citations import Backing, backing
from webapp.ui.actions import reason_for
from webapp.ui.board.attack import AttackView
from webapp.ui.board.field import Field, field_now, field_of
from webapp.ui.board.player import LinkView, chain_view
from webapp.ui.describing import Notes, TraitQuestion, notes_on

from . import traits
from .activations import ActivatedCard, after_activation, after_choice, at_its_moment, read_activations
from .safeguards import BARS_ATTACKS, FORBID_THE_ATTACK, Stopped, after_falls
from .setting_up import SetUp

_MOST_TRIED = 6  # each safeguard that is tried plays the whole form again


class Objection(NamedTuple):
    """A move that was not allowed, which settles a dispute as well as a verdict does."""

    headline: Text
    reason: Text
    described: str | None = None  # the card's name, if the reason rests on its player's description


@dataclass
class Dispute:
    """What `dispute/page.html` shows."""

    fields: Mapping[str, str]
    set_up: SetUp
    activations: list[ActivatedCard]
    game: Game  # as far as the form could be played
    cards: CardLookup
    missing: Text | None = None  # what has to be said before there can be a ruling
    objections: tuple[Objection, ...] = ()  # the story goes on without these moves

    @classmethod
    def read(cls, fields: Mapping[str, str], rules: Rules, cards: CardLookup) -> "Dispute":
        """A monster's safeguard is asked about only if it would change the ruling."""
        dispute = cls._played(fields, rules, cards)
        is_complete = not dispute.missing
        for number, guard in enumerate(dispute.set_up.safeguards):
            if guard.answer or (
                is_complete
                and number < _MOST_TRIED
                and cls._played({**fields, guard.field: "yes"}, rules, cards)._result != dispute._result
            ):
                guard.ask()
                dispute.missing = dispute.missing or guard.entry.missing
        return dispute

    @classmethod
    def _played(cls, fields: Mapping[str, str], rules: Rules, cards: CardLookup) -> "Dispute":
        set_up = SetUp.read(fields, cards)
        dispute = cls(fields, set_up, read_activations(fields, cards), set_up.game(rules), cards)
        dispute._declare()
        for activation in dispute.activations:
            if dispute.is_ruled:
                dispute._activate(activation)
        if dispute.is_ruled:
            dispute.game = traits.with_arrivals_traits(dispute._concluded(dispute.game), fields)
        return dispute

    @property
    def _result(self) -> object:
        game = self._settled(self.game)
        monsters = [(monster.id, monster.position, monster.atk) for monster in game.board.monsters]
        return len(self.objections), game.declared and (game.ruling.verdict, game.ruling.state.lp, monsters)

    @property
    def field(self) -> Field:
        game = self.game
        if game.declared:
            return field_now(game, None)
        face_up = [(link.by, link.card) for link in game.face_up if link.card]
        return field_of(game.board, game.names)._replace(face_up=face_up)

    @property
    def attack(self) -> AttackView:
        return AttackView(self.game)

    @property
    def reasons(self) -> list[Text]:
        """Why the whole story ends as it does, the deciding reason first."""
        caveats = battle_caveats(self.game) if self.game.ruling.state.fought else ()
        *earlier, last = reasons = wording.explain(self.game.ruling, self.game.names)
        if self.game.ruling.decided_at is not None:
            return [*reasons, *caveats]
        # First what the board does not show, such as a Trap destroyed in answer. Then the battle, or the
        # card that began the chain.
        unseen = wording.unseen_in_last_step(self.game.ruling, self.game.names)
        return [*unseen, last, *earlier, *caveats]

    @property
    def next_choice(self) -> str | None:
        """The field that takes the choice in a replay which is due now."""
        last = self.activations[-1]
        return None if last.entry.typed else last.choice_name

    @property
    def chain(self) -> list[LinkView]:
        return chain_view(self.game.last_chain, self.game.names)

    @cached_property
    def caveats(self) -> Notes:
        return notes_on(self.game, self.cards)

    @property
    def backing(self) -> Backing:
        return backing(self.game.ruling)

    @property
    def is_ruled(self) -> bool:
        return self.game.declared and not self.missing

    def trait_field(self, question: TraitQuestion) -> str | None:
        """The name of its tick box; None if an answer in the form has given the monster that trait."""
        name = traits.trait_field(question.monster, question.trait)
        return None if question.holds and name not in self.fields else name

    @property
    def kept_traits(self) -> dict[str, str]:
        """The ticks that the verdict does not ask about just now."""
        asked = (
            {self.trait_field(question) for question in self.caveats.questions} if self.is_ruled else set()
        )
        return {n: tick for n, tick in self.fields.items() if n.startswith(traits.PREFIX) and n not in asked}

    def _declare(self) -> None:
        if not self.set_up.attacker.typed:
            self.missing = msg("Which monster attacks?")
            return
        self.missing = next(filter(None, (entry.missing for entry in self.set_up.entries)), None)
        headline = msg("This attack cannot be declared")
        for guard in self.set_up.safeguards:
            if guard.what in FORBID_THE_ATTACK and guard.answer == "yes":
                self.objections = (_stopped_by(guard.entry.english_name, headline),)
                return
        try:
            self.game = self.game.play(self.set_up.declaration)
        except ScenarioError as error:
            said = [link.card for link in self.game.face_up if link.described]
            said += [guard.entry.english_name for guard in self.set_up.safeguards if guard.answer == "yes"]
            reason, card = reason_for(error, self.game), next(filter(None, said), None)
            self.objections = (Objection(headline, _as_described(reason) if card else reason, card),)

    def _settled(self, game: Game) -> Game:
        return game if game.chain is None else after_falls(game.play(ResolveChain()), self.set_up.safeguards)

    def _concluded(self, game: Game) -> Game:
        """Settled, and with the protection of a target whose condition has come true during the attack."""
        game = self._settled(game)
        for guard in self.set_up.safeguards:
            state, monster = game.ruling.state, game.board.find(guard.monster_id)
            is_open = state.verdict.outcome in ("continues", "replay") and not state.in_damage_step
            if guard.answer == "since" and is_open and monster:
                for trait in (
                    each for each in BARS_ATTACKS if each == guard.what and each not in monster.traits
                ):
                    game = game.play(ByHand(Grant(monster.id, trait)))
        return game

    def _activate(self, activation: ActivatedCard) -> None:
        entry = activation.entry
        try:
            self.game = after_choice(self.game, activation, self._concluded)
            if (
                entry.typed
                and not entry.missing
                and (there := at_its_moment(self.game, activation, self._settled))
            ):
                self.game = there
                self.game = after_activation(there, entry) or there
        except Stopped as stopped:
            self.objections += (_stopped_by(stopped.holder, stopped.headline),)
        except (IllegalMove, ScenarioError) as error:
            card, reason = card_name(entry.english_name), reason_for(error, self.game)
            if isinstance(reason, NotKnown):
                headline = msg("The trainer cannot play {card} here", card=card)
            else:
                headline = msg("{card} cannot be activated", card=card)
            self.objections += (Objection(headline, reason, entry.panel.name if entry.panel else None),)
        else:
            unanswered = (question.label for question in activation.choice if question.answer is None)
            self.missing = next(unanswered, entry.missing)


def _stopped_by(holder: str, headline: Text) -> Objection:
    return Objection(headline, _as_described(msg("{card} stops it.", card=card_name(holder))), holder)


def _as_described(reason: Text) -> Text:
    return msg("As you described it: {reason}", reason=reason)
