"""Which monsters a card speaks of, and how to say that."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from webapp.engine import Monster, Side, opposite
from webapp.i18n import Localized, Text, msg

from ..printed import belongs_to, find_monster

if TYPE_CHECKING:
    from ..duel import Duel

Role = Literal["this", "attacker", "latest_attacker", "attack_target", "battling", "summoned"]


@dataclass(frozen=True, kw_only=True)
class Monsters:
    """A description that a monster fits or not, as the card's player sees it."""

    side: Literal["own", "other"] | None = None
    position: Literal["face_up", "attack", "not_attack"] | None = None
    role: Role | None = None
    besides: Literal["this", "namesakes", "attacker", "attack_target"] | None = None
    kind: Literal["effect", "xyz"] | None = None
    type: Localized | None = None
    attribute: Localized | None = None
    archetype: Localized | None = None
    level: int | None = None
    min_level: int | None = None
    max_level: int | None = None
    min_atk: int | None = None
    max_atk: int | None = None
    atk_within_lp: bool = False  # of its own player
    highest_atk: bool = False  # among those that fit otherwise
    special_summoned: bool = False  # a board does not tell, so any monster that can be is taken to be

    @property
    def is_one_monster(self) -> bool:
        """Whether its role alone says which monster is meant."""
        return self.role in ("this", "attacker", "latest_attacker")

    def found(self, duel: Duel, by: Side, source: str | None = None) -> list[Monster]:
        """Those on the field that fit, the other player's first. `source` is "this" monster."""
        own = () if self.side == "other" else duel.board.side(by)
        other = () if self.side == "own" else duel.board.side(opposite(by))
        found = [m for m in other + own if self._stands_so(duel, m, by, source) and self.describes(duel, m)]
        if self.highest_atk:  # an unknown ATK may be the highest
            highest = max((m.atk or 0 for m in found), default=0)
            return [m for m in found if m.atk in (None, highest)]
        return found

    def includes(self, duel: Duel, monster: Monster, by: Side) -> bool:
        """Whether this one, on the field, is among those found."""
        if self.side and not duel.on(by if self.side == "own" else opposite(by), monster.id):
            return False
        return self._stands_so(duel, monster, by, None) and self.describes(duel, monster)

    def describes(self, duel: Duel, monster: Monster) -> bool:
        """Whether the card itself fits, wherever it is."""
        catalogue = duel.catalogue
        if self.kind == "effect" and catalogue.frame_of(monster) in ("normal", "token"):
            return False
        if self.kind == "xyz" and catalogue.frame_of(monster) != "xyz":
            return False
        if (
            self.special_summoned
            and (card := catalogue.monster(monster.name))
            and card.never_special_summoned
        ):
            return False
        return (
            (self.type is None or catalogue.type_of(monster) == self.type.en)
            and (self.attribute is None or (monster.attribute or "").upper() == self.attribute.en)
            and (self.archetype is None or belongs_to(monster, self.archetype))
            and (self.level is None or duel.level_of(monster) == self.level)
            and (self.min_level is None or (duel.level_of(monster) or 0) >= self.min_level)
            and (self.min_atk is None or (monster.atk or 0) >= self.min_atk)
            and (self.max_level is None or 0 < (duel.level_of(monster) or 0) <= self.max_level)
            and (self.max_atk is None or (monster.atk or 0) <= self.max_atk)
        )

    def phrase(self, count: int | None = 1) -> Text:
        """Such as "a face-up Effect Monster on the other side". Without a count, all of them."""
        if self.is_one_monster:
            return msg("this monster") if self.role == "this" else msg("the attacking monster")
        text = self._counted(count)
        if self.special_summoned:
            text = msg("{monsters} (Special Summoned)", monsters=text)
        if self.position == "attack":
            text = msg("{monsters} in attack position", monsters=text)
        if self.position == "not_attack":
            text = msg("{monsters} in defense position", monsters=text)
        level = self.min_level if self.min_level and self.min_level == self.max_level else self.level
        if level:
            text = msg("{monsters} of Level {level}", monsters=text, level=level)
        if self.min_level and not level:
            text = msg("{monsters} of Level {level} or more", monsters=text, level=self.min_level)
        if self.min_atk:
            text = msg("{monsters} with at least {atk} ATK", monsters=text, atk=self.min_atk)
        if self.max_level and not level:
            text = msg("{monsters} of Level {level} or less", monsters=text, level=self.max_level)
        if self.max_atk is not None:
            text = msg("{monsters} with at most {atk} ATK", monsters=text, atk=self.max_atk)
        if self.atk_within_lp:
            text = msg("{monsters} with no more ATK than its player has LP", monsters=text)
        if self.highest_atk:
            text = msg("{monsters} with the highest ATK", monsters=text)
        if self.side == "own":
            text = msg("{monsters} on its player's side", monsters=text)
        if self.side == "other":
            text = msg("{monsters} on the other side", monsters=text)
        return self._with_role(text)

    def _stands_so(self, duel: Duel, monster: Monster, by: Side, source: str | None) -> bool:
        if self.position and monster.position not in _POSITIONS[self.position]:
            return False
        if self.atk_within_lp and (monster.atk or 0) > duel.state.lp.of(duel.board.locate(monster.id)[0]):
            return False
        if self.role and not _has_role(duel, monster, self.role, by, source):
            return False
        if self.besides == "namesakes":
            this = duel.board.find(source)
            return this is None or find_monster(this.name) is not find_monster(monster.name)
        return not (self.besides and _has_role(duel, monster, self.besides, by, source))

    def _counted(self, count: int | None) -> Text:
        kind = self.archetype or self.type or self.attribute or (self.kind == "xyz" and "Xyz")
        noun = (
            msg("{kind} monster", kind=kind)
            if kind
            else msg("Effect Monster")
            if self.kind
            else msg("monster")
        )
        face_up = self.position == "face_up"
        if count is None:
            return msg("all face-up {noun}s", noun=noun) if face_up else msg("all {noun}s", noun=noun)
        if count > 1:
            if face_up:
                return msg("{count} face-up {noun}s", count=count, noun=noun)
            return msg("{count} {noun}s", count=count, noun=noun)
        return msg("a face-up {noun}", noun=noun) if face_up else msg("a {noun}", noun=noun)

    def _with_role(self, text: Text) -> Text:
        if self.role == "attack_target":
            return msg("{monsters} as the attack target", monsters=text)
        if self.role == "battling":
            return msg("{monsters} in this battle", monsters=text)
        if self.role == "summoned":
            return msg("{monsters} that the other player has just summoned", monsters=text)
        if self.besides == "attacker":
            return msg("{monsters} beside the attacker", monsters=text)
        if self.besides == "attack_target":
            return msg("{monsters} beside the attack target", monsters=text)
        return msg("{monsters} beside itself", monsters=text) if self.besides else text


_POSITIONS = {"face_up": ("attack", "defense"), "attack": ("attack",), "not_attack": ("defense", "set")}


def _has_role(duel: Duel, monster: Monster, role: Role, by: Side, source: str | None) -> bool:
    match role:
        case "this":
            return monster.id == source
        case "attacker":
            return monster.id == duel.attacking
        case "latest_attacker":  # also once its attack is over
            return duel.state.attacker is not None and monster.id == duel.state.attacker.id
        case "attack_target":
            return monster.id == duel.state.target
        case "battling":
            return duel.attacking is not None and monster.id in (duel.attacking, duel.state.target)
        case "summoned":  # just now, by the other player
            return any(summon.monster.id == monster.id and summon.side != by for summon in duel.just_summoned)


# The Types, Attributes and archetypes that bundled cards name.
BEAST = Localized("Beast", "Ungeheuer")
DRAGON = Localized("Dragon", "Drache")
PSYCHIC = Localized("Psychic", "Psi")
WARRIOR = Localized("Warrior", "Krieger")
WINGED_BEAST = Localized("Winged Beast", "Geflügeltes Ungeheuer")
ZOMBIE = Localized("Zombie", "Zombie")
LIGHT = Localized("LIGHT", "LICHT")
AMAZONESS = Localized("Amazoness", "Amazonisch")
BLACKWING = Localized("Blackwing", "Schwarzflügel")
CRYSTAL_BEAST = Localized("Crystal Beast", "Kristallungeheuer")
SIX_SAMURAI = Localized("Six Samurai", "Sechs Samurai")

ANY = Monsters()
FACE_UP = Monsters(position="face_up")
OWN = Monsters(side="own")
OWN_FACE_UP = Monsters(side="own", position="face_up")
OTHER = Monsters(side="other")
OTHER_FACE_UP = Monsters(side="other", position="face_up")
THIS = Monsters(role="this")
ATTACKER = Monsters(role="attacker")
