"""What the tray offers: a tab's cards with the user's deck first, or the hits of a search."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import get_args

from webapp.cardlist.deck_cards import DeckCards, Doubt, cards_in, doubt_about
from webapp.cardlist.decks import Deck, deck_text, is_link, read_deck
from webapp.cardlist.known import BUNDLED_ONLY, CardLookup, KnownCard
from webapp.cardlist.search import typed_query
from webapp.cardlist.texts import CardText
from webapp.cards import EFFECT_CARDS, MONSTERS
from webapp.engine import SIDES
from webapp.game import Game
from webapp.game.aiming import sides_taking
from webapp.ui.actions import Action, BadAction
from webapp.ui.board.faces import EffectFace, MonsterFace, tray_face

from . import actions as do

_HITS = 12
_FIRST_MONSTERS = ("Battle Ox", "Mystical Elf", "Jinzo #7", "Blue-Eyes White Dragon")


@dataclass(frozen=True)
class Tray:
    """Reading or changing it raises `CardListError` for a deck that cannot be read."""

    cards: CardLookup = BUNDLED_ONLY
    tab: str = "monsters"
    query: str = ""
    deck: Deck = ()

    @classmethod
    def read(cls, fields: Mapping[str, str], cards: CardLookup) -> "Tray":
        deck, tab = read_deck(fields["deck"]) if fields.get("deck") else (), fields.get("tab", cls.tab)
        if tab not in get_args(do.TabName):
            raise BadAction
        return cls(cards, tab, typed_query(fields.get("q", "")), deck)

    @property
    def fields(self) -> dict[str, str]:
        return {"tab": self.tab, "q": self.query, "deck": deck_text(self.deck)}

    def after(self, action: Action) -> "Tray":
        match action:
            case do.Tab(tab):
                return Tray(self.cards, tab, deck=self.deck)
            case do.Search(typed) if not is_link(typed):
                return replace(self, query=typed_query(typed))
            case do.Search(typed) | do.UseDeck(typed):
                return Tray(self.cards, deck=read_deck(typed))
            case do.NoDeck():
                return replace(self, deck=())
        return self

    @property
    def follows_game(self) -> bool:
        """Which spells and traps are playable changes with the game; the monsters never change."""
        return any(card.effect for card in self.hits) if self.query else self.tab == "effects"

    @cached_property
    def hits(self) -> list[KnownCard]:
        return self.cards.all().search(self.query, _HITS, first=self.in_deck.cards)

    @property
    def found_nothing(self) -> bool:
        return bool(self.query) and not self.hits

    @property
    def best_text(self) -> CardText | None:
        """The text of the best hit."""
        return self.cards.text(self.hits[0].key) if self.query and self.hits else None

    @property
    def doubt(self) -> Doubt | None:
        """The first line of the deck that is to be asked about."""
        unsure = self.in_deck.unsure
        return doubt_about(unsure[0], self.deck, self.cards.all()) if unsure else None

    @property
    def needs_list(self) -> bool:
        """Whether something was not found, and no card list is loaded."""
        return (self.found_nothing or not self.in_deck.is_whole) and not self.cards.all().imported

    def faces(self, game: Game) -> list[MonsterFace | EffectFace]:
        faces: list[MonsterFace | EffectFace] = []
        for card in self.hits if self.query else self._on_offer():
            as_effect = self._is_hit_as_effect(card, game) if self.query else self.tab == "effects"
            if card.monster and not as_effect:
                faces.append(tray_face(card.monster, " ".join(SIDES), card.name))
            if card.effect and as_effect:
                sides = sides_taking(game, card.effect) if card.bundled else SIDES if game.declared else ()
                faces.append(EffectFace(card.effect, " ".join(sides)))
        return faces

    def _is_hit_as_effect(self, card: KnownCard, game: Game) -> bool:
        """A card is one hit. As a monster, it offers the effects that it has in the hand or on the field."""
        if not (card.monster and card.effect and game.declared):
            return card.monster is None
        return card.effect.frame == "trap" or self.tab == "effects"

    def _on_offer(self) -> list[KnownCard]:
        if self.tab == "effects":
            names = [card.name.en or "" for card in EFFECT_CARDS]
        else:
            names = [*_FIRST_MONSTERS, *(card.name.en or "" for card in MONSTERS)]
        offered = (*self.in_deck.cards, *filter(None, map(self.cards.named, names)))
        return list({card.key: card for card in offered}.values())

    @cached_property
    def in_deck(self) -> DeckCards:
        return cards_in(self.deck, self.cards.all()) if self.deck else DeckCards()
