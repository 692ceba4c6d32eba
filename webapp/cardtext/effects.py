"""The effects of a card that can be activated, as descriptions. Only the text is read, never the name."""

import re
from dataclasses import replace
from typing import NamedTuple

from webapp.cards import Description
from webapp.engine import MalformedScenario, Monster

from .conditions import MOMENTS
from .draft import Draft
from .layout import Effect, layout
from .phrases import Said
from .traits import battle_sentences, read_traits

_KINDS = {
    ("spell", "Quick-Play"): "quick_play",
    ("trap", "Continuous"): "continuous_trap",
    ("trap", "Counter"): "counter_trap",
}
_OR_WHEN = re.compile(r",? or (?:when |if |(?=an opponent's monster declares))")
_TOKEN = re.compile(r'["“]([^"“”]{,60}Token)s?["”]')


class Reading(NamedTuple):
    description: Description
    sentence: str  # that begins the effect
    unread: tuple[str, ...]  # the sentences with words that could matter and are not in the description
    brings: Monster | None = None  # a token or Trap Monster, with the numbers that the text gives it
    passed_over: tuple[str, ...] = ()  # the sentences that begin the card's effects which were not read

    @property
    def whole(self) -> bool:
        return not self.unread


def read_effects(text: str, frame: str | None, type_: str | None = None) -> list[Reading]:
    """The effects that could be read, in printed order. `frame` and `type_` are as a card list has them.

    An effect for the Main Phase is among them only if the card has no other.
    """
    card = _Card(text, frame, type_)
    effects = [each for effect in card.in_a_battle or card.effects for each in _by_trigger(effect)]
    readings = list(map(card.read, effects))
    if card.kind != "monster" and not any(
        reading for reading, effect in zip(readings, effects, strict=True) if not effect.is_off_the_field
    ):
        return []  # an effect in the graveyard would be taken for what the card does
    unread = (effect for reading, effect in zip(readings, effects, strict=True) if not reading)
    passed_over = tuple(effect.beginning for effect in unread)
    return list(
        {each.description: each._replace(passed_over=passed_over) for each in readings if each}.values()
    )


def only_effect(text: str, frame: str | None, type_: str | None = None) -> Reading | None:
    """The one effect that a link with this card can mean. For a Spell or Trap, that is its activation."""
    card = _Card(text, frame, type_)
    meant = card.in_a_battle or card.effects
    if card.kind != "monster":
        meant = [each for each in meant if not each.is_off_the_field] or meant
    return card.read(meant[0]) if len(meant) == 1 else None


def _by_trigger(effect: Effect) -> list[Effect]:
    """A description has one trigger. What else the text asks may belong to either, so none is whole."""
    first, *others = _OR_WHEN.split(effect.moment)
    if not others or MOMENTS.each(effect.moment).whole:
        return [effect]
    words = [*effect.words, "?", *(["quick"] if effect.is_quick else [])]
    moments = [first, *(f"when {other}" for other in others)]
    effects = [replace(effect, moment=moment, words=words) for moment in moments]
    return [each for each in effects if not each.is_for_the_main_phase] or [effect]


class _Card:
    def __init__(self, text: str, frame: str | None, type_: str | None) -> None:
        self.text = text
        plain_kind = frame if frame == "spell" or frame == "trap" else "monster"
        self.kind = _KINDS.get((plain_kind, type_ or ""), plain_kind)
        self.effects, self.others = layout(text, is_monster=self.kind == "monster")
        self.in_a_battle = [
            each
            for each in self.effects
            if not (each.is_for_the_main_phase or each.is_for_another_phase)
            and (self.kind not in ("monster", "spell") or each.is_quick or each.is_triggered)
        ]

    def read(self, effect: Effect) -> Reading | None:
        draft = Draft()
        draft.take(Said.of(" ".join(effect.words)))
        draft.take(MOMENTS.each(effect.moment))
        draft.read_cost(effect.cost)
        for words in effect.does:
            draft.read_actions(words)
        if effect.is_for_another_phase or not draft.does_something:
            return None
        kind = _monster_kind(draft, effect) if self.kind == "monster" else self.kind
        if self.kind != "monster" and not _fits_a_spell_or_trap(draft, effect, kind):
            return None
        _complete(draft, effect, kind)
        try:
            description = Description.read(f"{kind} {draft}")
        except MalformedScenario:
            return None
        unread = [*([] if draft.is_exact else effect.sentences), *self._bearing_on(effect, draft)]
        token = _TOKEN.search(" ".join(effect.sentences)) if not draft.said("summon_this") else None
        brings = draft.brings._replace(name=token[1]) if draft.brings and token else draft.brings
        return Reading(description, effect.beginning, tuple(dict.fromkeys(unread)), brings)

    def _bearing_on(self, effect: Effect, draft: Draft) -> list[str]:
        """The other sentences that may change what the effect does, or set off more unasked."""
        rest = [each for each in self.effects if each.sentences is not effect.sentences]
        forced = [each for each in rest if each in self.in_a_battle and not each.is_optional]
        if self.kind != "monster":
            triggers = (each.sentences[0] for each in forced if not each.is_listed)
            staying = (each for each in rest if not (each.is_off_the_field or each.is_listed))
            return [*self.others, *triggers, *(later for each in staying for later in each.sentences[1:])]
        bearing = battle_sentences(self.text)
        if draft.said("summon_this"):
            bearing += [each for each in self.others if not read_traits(each).always]
        # The line with an Extra Deck monster's materials has no full stop.
        limiting = (each for each in self.others if each in bearing or re.search(r"effect.*\.|●", each))
        return [*limiting, *(each.sentences[0] for each in forced)]


def _monster_kind(draft: Draft, effect: Effect) -> str:
    draft.is_exact &= effect.is_punctuated
    if draft.said("summon_this") and not draft.said("from_hand", "from_graveyard"):
        draft.take(Said.of("from_graveyard ?" if effect.is_off_the_field else "from_hand ?"))
    answers_a_link = any(word.startswith("answers_") for word in draft.words)
    if not effect.is_quick:
        # Such a trigger may wait for its chain to end, which a description cannot say.
        draft.is_exact &= not (answers_a_link or draft.said("any_summon", "opponent_summons"))
    return (
        "quick_effect"
        if effect.is_quick or draft.said("negate_activation", "negate_and_destroy")
        else "trigger"
    )


def _fits_a_spell_or_trap(draft: Draft, effect: Effect, kind: str) -> bool:
    """Whether a description can say it at all. Marks the draft where it can only come close."""
    if (draft.cards and draft.cards.has("this")) or draft.said("from_hand"):
        return False
    if effect.is_off_the_field and not draft.said("from_graveyard"):
        return False
    if kind == "continuous_trap" and not draft.said("from_graveyard", "summon_this", "negate_traps"):
        # What it does may end when it leaves, or need it to be face-up already.
        draft.take(Said.of("in_play ?" if effect.is_optional else "?"))
    if "tribute_this" in draft.words:
        draft.words.remove("tribute_this")
        draft.take(Said.of("in_play ?"))
    draft.is_exact &= not (kind == "spell" and draft.has_moment)  # it must be face-up already
    draft.is_exact &= not (kind == "trap" and draft.said("summon_this"))  # it stops being a Trap
    return True


def _complete(draft: Draft, effect: Effect, kind: str) -> None:
    """Adds what a text leaves unsaid."""
    if not draft.has_moment:
        if kind in ("trigger", "spell") and effect.is_triggered:
            draft.take(Said.of("other_event ?"))
        if draft.said("negate_attack", "move_attack", "force_battle", "make_direct"):
            draft.take(Said.of("during_attack ?"))
    picks = draft.chooses or (draft.cards and draft.cards.has("attacker") and not draft.targets)
    if picks and not effect.is_punctuated:
        draft.targets, draft.is_exact = True, False
