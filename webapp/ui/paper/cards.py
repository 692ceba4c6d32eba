"""What a tap on a card would tell, written out."""

from collections.abc import Iterator

from webapp.cards import card_name, vocabulary
from webapp.cards.printed import monster_name
from webapp.engine import Monster, Ruling
from webapp.game import monsters_in
from webapp.i18n import Localized, Text, joined, msg, nmsg
from webapp.quiz.model import Question
from webapp.ui.board.faces import level_text
from webapp.ui.diagram.description import peculiarities
from webapp.ui.questions import card_notes
from webapp.wording import WINDOW_NAMES

# The Types and Attributes that bundled cards name.
_NAMED = {each.en: each for each in vars(vocabulary).values() if isinstance(each, Localized)}


def about_cards(question: Question, ruling: Ruling) -> Iterator[tuple[Text, Text]]:
    """Each fact with its label: the monsters' Levels, and what each card does."""
    notes = card_notes(question, ruling)
    fetched = [held.brings for held in question.cards if held.brings]
    known = (question.catalogue.monster(monster.name) for monster in fetched)
    notes |= {card.name: card.summary for card in known if card and card.summary}
    said = " ".join(note.render("en") for note in notes.values())
    facts = [(each, _facts(each, question, said)) for each in (*monsters_in(ruling.scenario), *question.tray)]
    facts += [(each, [*_facts(each, question, said), *peculiarities(each)]) for each in fetched]
    lines = (f"{monster_name(monster)} ({joined(its, ', ')})" for monster, its in facts if its)
    if monsters := list(dict.fromkeys(lines)):
        yield msg("Monsters"), joined(monsters, "; ")
    yield from notes.items()
    for held in dict.fromkeys(question.hand):
        if not question.catalogue.effect(held.card):
            moment = WINDOW_NAMES[held.when] if held.when else msg("at any time")
            yield card_name(held.card), msg("Can be activated {moment}.", moment=moment)


def _facts(monster: Monster, question: Question, said: str) -> list[Text]:
    """What a drawn card does not show. Its kinds count only where one of the cards' notes speaks of them."""
    catalogue = question.catalogue
    kinds = [_NAMED.get(name) for name in (catalogue.type_of(monster), (monster.attribute or "").upper())]
    has_effect = catalogue.frame_of(monster) not in ("normal", "token")
    count = monster.materials
    facts = [
        level_text(monster),
        *(
            kind
            for kind in (*kinds, msg("Effect Monster") if has_effect else None)
            if kind and kind.render("en") in said
        ),
        None if count is None else nmsg("{count} material", "{count} materials", count),
    ]
    return [fact for fact in facts if fact]
