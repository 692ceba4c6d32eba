"""The form's first half: who attacks what, and what else is on the field."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from webapp.cardlist.known import CardLookup
from webapp.cards import Description
from webapp.cards.described import WORDS
from webapp.cardtext import battle_sentences, sentences
from webapp.engine import POSITIONS, SIDES, Board, Grant, Intent, Monster, Rules, ScenarioError, Side, Summon
from webapp.game import ByHand, Declare, Game, IllegalMove, LayFaceUp
from webapp.game.arriving import as_summoned, summons_of
from webapp.i18n import Text, joined, msg
from webapp.ui.actions import reason_for
from webapp.ui.describing.reading import quoted
from webapp.wording import POSITION_NAMES

from .entries import ATTACKER, TARGET, Entry, is_monster, numbered
from .safeguards import BARS_ATTACKS, Safeguard, safeguards_of
from .traits import ticked_traits

_MOST_ON_A_SIDE = 8
_ZONES_FROM_THE_MIDDLE = (3, 2, 4, 1, 5)
_SIDE_LABELS: dict[Side, Text] = {
    "defender": msg("Also on the defender's side"),
    "attacker": msg("Also on the turn player's side"),
}
_UNKNOWN_KINDS = {
    "monster": msg("It is a monster"),
    "spell": msg("It is a Spell"),
    "trap": msg("It is a Trap"),
}
# What a face-up card that is not bundled may do, in the words of a `Description`.
_LASTING_EFFECTS = {
    "all other cannot_attack": msg("Keeps all opposing monsters from attacking"),
    "target attacks_directly": msg("Lets a monster attack directly"),
    "target bound": msg("Takes a monster along when it leaves"),
    "target cannot_be_attacked": msg("Keeps attacks away from a monster"),
    "target cannot_attack": msg("Keeps a monster from attacking"),
    "target attacks_twice": msg("Lets a monster attack twice"),
    "target survives_battle": msg("Lets a monster survive battles"),
    "target negate_effects": msg("Negates a monster's effects"),
    "all face_up negate_effects": msg("Negates all monsters' effects"),
    "negate_traps": msg("Negates all other Traps"),
    "nothing": msg("None of these"),
}


@dataclass
class SetUp:
    attacker: Entry
    target: Entry  # empty for a direct attack
    others: Mapping[Side, list[Entry]]
    safeguards: list[Safeguard] = field(default_factory=list)

    @classmethod
    def read(cls, fields: Mapping[str, str], cards: CardLookup) -> "SetUp":
        def others(side: Side) -> list[Entry]:
            return numbered(f"{side}s", lambda _: _SIDE_LABELS[side], fields, cards, _MOST_ON_A_SIDE)

        return cls(
            Entry("attacker", msg("Attacking monster"), fields, cards, is_monster),
            Entry("target", msg("Attack target"), fields, cards, is_monster),
            {side: others(side) for side in _SIDE_LABELS},
        )

    @property
    def entries(self) -> list[Entry]:
        return [self.attacker, self.target, *(entry for side in self.others.values() for entry in side)]

    @property
    def declaration(self) -> Declare:
        return Declare(ATTACKER, TARGET if self.target.typed else "direct")

    def game(self, rules: Rules) -> Game:
        """Just before the declaration. A name that is in doubt stands on the board as it was typed."""
        game, face_up = Game.setting_up(Board(), rules), []
        for side, entry in zip(SIDES, (self.attacker, self.target), strict=True):
            if entry.typed:
                entry.ask_if_unknown()
                game = self._with_guarded(game, side, entry, f"{side[0]}1")
        for side, entries in self.others.items():
            for number, entry in enumerate(entries, 2):
                if not entry.typed:
                    continue
                effect = entry.card and not entry.card.monster and entry.card.effect
                kind = effect.frame if effect else entry.ask_if_unknown(_UNKNOWN_KINDS)
                if kind in ("spell", "trap"):
                    face_up.append((side, entry, kind))
                else:
                    game = self._with_guarded(game, side, entry, f"{side[0]}{number}")
        cards = [move for each in face_up if (move := _face_up(game, *each))]
        if not any(kind == "trap" for _, _, kind in face_up):  # an activated Trap has its own question
            self.safeguards = [guard for guard in self.safeguards if guard.what != "negate_traps"]
        for guard in self.safeguards:
            if guard.answer == "yes" and guard.what in WORDS["do"]:
                side, words = game.board.locate(guard.monster_id)[0], _described(f"target {guard.what}")
                cards.append(LayFaceUp(side, None, Intent(targets=(guard.monster_id,)), words))
        return self._with_cards(game, cards)

    def _with_guarded(self, game: Game, side: Side, entry: Entry, id_: str) -> Game:
        game = _with_monster(game, side, entry, id_)
        guards = list(safeguards_of(entry, id_, game))
        self.safeguards += guards
        for trait in BARS_ATTACKS:
            if any((guard.what, guard.answer) == (trait, "yes") for guard in guards):
                game = game.play(ByHand(Grant(id_, trait)))
        return game

    def _with_cards(self, game: Game, cards: list[LayFaceUp]) -> Game:
        """With these, and with whatever lets the attacker pass monsters if no card explains that."""
        plain, attacker = _laid(game, cards), game.board.find(ATTACKER)
        if attacker is None or self.target.typed or not game.board.defender:
            return plain
        if "direct" in attacker.traits | plain.board.locate(ATTACKER)[1].traits:
            return plain
        match self._ask_about_direct_attack(game, attacker):
            case "own":
                return _laid(game.play(ByHand(Grant(ATTACKER, "direct"))), cards)
            case "other":
                words = _described("target attacks_directly")
                return plain.play(LayFaceUp("attacker", None, Intent(targets=(ATTACKER,)), words))
        return plain

    def _ask_about_direct_attack(self, game: Game, attacker: Monster) -> str | None:
        choices = {
            "own": msg("Its own effect"),
            "other": msg("Another card's effect"),
            "nothing": msg("Nothing"),
        }
        card, behaviour = game.catalogue.monster(attacker.name), game.catalogue.behaviour(attacker.name)
        if card and not (behaviour and "direct" in behaviour.conditional_traits):
            del choices["own"]
        label = msg("What lets {monster} attack directly past monsters?", monster=game.names.of(attacker))
        return self.attacker.ask("direct", label, choices)


def _with_monster(game: Game, side: Side, entry: Entry, id_: str) -> Game:
    monster = as_summoned(game, entry.monster(id_))
    monster = monster._replace(traits=monster.traits | ticked_traits(entry.fields, monster))
    may_be_turned = id_ != ATTACKER or "attacks_in_defense" in monster.traits
    if may_be_turned and not monster.link_rating and not entry.missing:
        choices = {str(each): POSITION_NAMES[each] for each in POSITIONS}
        picked = entry.ask("position", msg("Battle position"), choices, monster.position)
        monster = monster._replace(position=next(each for each in POSITIONS if each == picked))
    zone = next((zone for zone in _ZONES_FROM_THE_MIDDLE if game.board.is_free(side, zone)), None)
    possible = (each for each in summons_of(game, monster) if isinstance(each, Summon) and each.side == side)
    summon = Summon(side, monster._replace(zone=zone))
    try:
        return game.play(ByHand(summon if zone else next(possible, summon)))
    except (IllegalMove, ScenarioError) as error:
        entry.problem = reason_for(error, game)
        return game


def _face_up(game: Game, side: Side, entry: Entry, kind: str) -> LayFaceUp | None:
    card, words = game.catalogue.effect(entry.key), None
    if card is None:
        effect = entry.ask("does", msg("What does it do here?"), _LASTING_EFFECTS, hint=_gist(entry))
        if effect is None:
            return None
        words = _described(effect, kind)
        card = Description.read(words).card(entry.english_name)
    elif not card.continuous:
        entry.problem = msg(
            "{card} does not stay on the field. Enter it as an activated card.", card=card.name
        )
        return None
    ability = game.catalogue.abilities(card)[0]
    if not (ability.on or ability.fetch):
        return LayFaceUp(side, entry.english_name, described=words)
    whose = "own" if ability.fetch else ability.on and ability.on.which and ability.on.which.side
    monsters = [
        m for each in SIDES if whose != ("other" if each == side else "own") for m in game.board.side(each)
    ]
    choices = {monster.id: game.names.of(monster) for monster in monsters} | {"none": msg("None any more")}
    only = monsters[0].id if len(monsters) == 1 else None
    picked = entry.ask("on", msg("Which monster does it apply to?"), choices, only)
    targets = (picked,) if picked and picked != "none" else ()
    return LayFaceUp(side, entry.english_name, Intent(targets=targets), words) if picked else None


def _gist(entry: Entry) -> Text | None:
    """What a face-up card's text says of battles, or else all of it."""
    card = entry.cards.all().listed(entry.english_name)
    if not (card and (text := card.text.en)):
        return None
    return joined(dict.fromkeys(quoted(each, card) for each in battle_sentences(text) or sentences(text)))


def _described(effect: str, kind: str = "trap") -> str:
    return str(Description.read(f"continuous_{kind} {effect}"))


def _laid(game: Game, cards: list[LayFaceUp]) -> Game:
    for card in cards:
        game = game.play(card)
    return game
