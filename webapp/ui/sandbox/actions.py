"""All that the sandbox's page can send."""

from typing import Annotated, Literal

from msgspec import Meta, field

from webapp.cardlist.known import CardLookup
from webapp.cards import CATALOGUE
from webapp.engine import MAX_MATERIALS, Monster, Rules, Side, Trait, monster_data, read_monster
from webapp.ui.actions import (
    Action,
    ChooseOption,
    Drop,
    Index,
    Inputs,
    MakeEffect,
    Select,
    Undo,
    typed_number,
)

TabName = Literal["monsters", "effects"]


class Tab(Action):
    tab: TabName


class Search(Action):
    q: str = ""


class UseDeck(Action, tag="deck"):
    deck: str = ""


class NoDeck(Action): ...


class Traits(Action):
    card: str


class Materials(Action):
    card: str


class LinkForm(Action):
    link: Index


class OpenMonsterForm(Action, tag="monster_form"): ...


class DeckForm(Action): ...


class LpForm(Action): ...


class More(Action): ...


class Share(Action): ...


class Reset(Action):
    sure: bool = False  # the editor asks first


class Arrange(Action): ...


class Clear(Action): ...


class AttackDirectly(Action):
    """The first attack was a direct one. Past monsters, that takes a trait of the attacker's own."""


class StartingLp(Action):
    attacker: str = ""
    defender: str = ""


class Restate(Action):
    """Gives or takes a trait from the start. Without one, all monsters get their printed traits."""

    card: str = ""
    trait: Trait | None = None
    holds: bool = False


class SetMaterials(Action):
    """Says how many materials an Xyz Monster came to the field with."""

    card: str
    count: Annotated[int, Meta(ge=0, le=MAX_MATERIALS)]


class Rename(Action):
    card: str
    name: str = ""


class Play(Action):
    """A card's button. `offer` names one of its uses."""

    card: str
    offer: str = ""


class Describe(Action):
    """Opens the panel for a card that is not bundled, or sends its controls."""

    card: str
    by: Side | None = None
    onto: str = ""  # the id of the monster that the card was put down on
    fields: Inputs = field(default_factory=dict)


class Bring(Action):
    """Names the monster that a card is to fetch. `as_typed` says that it is in no list."""

    card: str
    name: str = ""
    as_typed: bool = False
    offer: str = ""


class MonsterForm(Action, kw_only=True):
    """The inputs of `monster_form` in `sandbox/panels.html`."""

    name: str = ""
    attribute: str = ""
    position: str = ""
    atk: str = ""
    def_: str = field(name="def", default="")
    level: str = ""
    attack_cost: str = ""
    link_rating: str = ""
    fields: Inputs = field(default_factory=dict)

    def monster(self, cards: CardLookup) -> Monster:
        """The typed monster; a known name fills what was left empty. Raises `ScenarioError`."""
        typed = {
            "name": self.name,
            "attribute": self.attribute,
            "position": self.position,
            "atk": typed_number(self.atk),
            "def": typed_number(self.def_),
            "level": typed_number(self.level),
            "attack_cost": typed_number(self.attack_cost),
            "link_rating": typed_number(self.link_rating),
            "traits": self.fields.get("traits"),
        }
        stated: dict[str, object] = {key: value for key, value in typed.items() if value or value == 0}
        card = cards.named(self.name)
        if card and card.monster and not card.bundled:
            stated = monster_data(card.monster) | stated | {"id": "new", "name": card.monster.name}
        return read_monster(CATALOGUE.complete({"id": "new", **stated}))


class SummonTyped(MonsterForm):
    side: Side


class DeclareAttack(Action, tag="declare"):
    by: str
    target: str


class EnterDamageStep(Action, tag="damage_step"): ...


class FightBattle(Action, tag="fight"): ...


class MainPhase2(Action, tag="main_phase_2"): ...


class TurnInMainPhase(Action, tag="change_position"):
    monster: str


class GainOrLoseLp(Action, tag="change_lp"):
    side: Side
    way: Literal["gain", "lose"]
    amount: str = ""


class PickRules(Action, tag="rules"):
    rules: Rules


class BuildChain(Action, tag="stack"): ...


class Reopen(Action): ...


class Resolve(Action): ...


class AddEmptyLink(Action, tag="add_link"): ...


class SaveLink(Action, tag="edit_link"):
    link: Index
    by: str = ""
    card: str = ""
    when: str = ""
    negated: str = ""
    fields: Inputs = field(default_factory=dict)  # `cost` numbers the effects that are costs


class DeleteLink(Action, tag="remove_link"):
    link: Index


class LowerLink(Action):
    below: Index


class MergeLink(Action):
    below: Index


TrayAction = Tab | Search | UseDeck | NoDeck
FormAction = LinkForm | OpenMonsterForm | DeckForm | LpForm
PanelAction = Select | Traits | Materials | FormAction | More | Share
# These give another game, which no move leads to.
RestartAction = Reset | Arrange | Clear | AttackDirectly | StartingLp | Restate | SetMaterials | Rename
ChainAction = BuildChain | Reopen | Resolve | AddEmptyLink | SaveLink | DeleteLink | LowerLink | MergeLink
BattleAction = (
    DeclareAttack | ChooseOption | EnterDamageStep | FightBattle | MainPhase2 | TurnInMainPhase | PickRules
)
MoveAction = (
    Drop | Play | Describe | Bring | MakeEffect | SummonTyped | GainOrLoseLp | ChainAction | BattleAction
)
SandboxAction = Undo | TrayAction | PanelAction | RestartAction | MoveAction
