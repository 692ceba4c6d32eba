"""`windows`: tick the defender's cards that may be activated now."""

from collections.abc import Iterator
from operator import attrgetter

from webapp import cards
from webapp.engine import Window
from webapp.i18n import Text, msg
from webapp.quiz.answers import AnswerField, Choice, Finding
from webapp.quiz.concepts import Clause, Focus
from webapp.quiz.model import HandCard
from webapp.wording import WINDOW_NAMES

from .diagnosis import keys_as_believed
from .situation import BelievedKeys, KeyIn, Picks, Situation

NAME = msg("Responses")
SUMMARY = msg("Learners tick the cards that may be activated now.")
OWN_KEYS: tuple[str, ...] = ("hand",)
FOCUS = Focus(("windows",), reads_trace=False, asked=attrgetter("windows"))


def findings(situation: Situation) -> Iterator[Finding]:
    if not situation.question.hand:
        yield Finding(
            msg("A “windows” question needs cards to tick. List them under “hand”, such as Mirror Force."),
            "hand",
        )
    for held in situation.question.hand:
        known = situation.game.catalogue.effect(held.card)
        if known is None and held.when is None:
            message = msg(
                "“{card}” is not a known card and has no “when”, so it can always be activated. Check the "
                "spelling, or add “when” if it needs a moment.",
                card=held.card,
            )
            yield Finding(message, "hand", warning=True)
        elif known and held.when not in (None, known.when):
            message = msg(
                "“{card}” is a known card, so its real conditions count. Remove its “when”.", card=held.card
            )
            yield Finding(message, "hand", warning=True)


def task(situation: Situation) -> Text:
    return msg("Which of these cards may the defender activate now? Tick each one; there may be none.")


def fields(situation: Situation) -> tuple[AnswerField, ...]:
    choices = tuple(Choice(value, cards.card_name(held.card)) for value, held in _hand(situation).items())
    return (AnswerField("cards", msg("The defender's cards"), True, choices),)


def key(situation: Situation) -> Picks:
    return {
        "cards": tuple(
            value for value, held in _hand(situation).items() if _obstacle(situation, held) is None
        )
    }


def why(situation: Situation, field: str, value: str) -> Text:
    held = _hand(situation)[value]
    name, window = cards.card_name(held.card), _window(situation, held)
    if obstacle := _obstacle(situation, held):
        return obstacle
    if window:
        moment = WINDOW_NAMES[window]
        return msg("{card} can be activated {moment}, and that moment is now.", card=name, moment=moment)
    known = situation.game.catalogue.effect(held.card)
    behaviour = situation.game.catalogue.behaviour(held.card)
    if behaviour and behaviour.answers_a_summon:
        return msg("{card} answers a summon, and one has just happened.", card=name)
    if known and situation.ruling.state.in_damage_step:
        return msg(
            "{card} may be activated even in the Damage Step. {summary}", card=name, summary=known.summary
        )
    if known:
        return msg("{card} can be activated now. {summary}", card=name, summary=known.summary)
    return msg("{card} can be activated: it does not depend on a moment of the attack.", card=name)


def explanation(situation: Situation) -> tuple[Text, ...]:
    last = situation.ruling.frames[-1]
    windows = last.state.windows
    if last.state.phase.winner:
        return (msg("The duel is over, so no card can be activated."),)
    if last.state.verdict.outcome == "fought":
        return (msg("The battle has been fought, so there is no attack left to answer."),)
    if last.kind == "declaration":
        return (msg("The attack has just been declared, so cards that wait for that may answer."),)
    if last.kind == "damage_step":
        return (msg("Entering the Damage Step ends the moment for cards that answer an attack."),)
    if last.kind == "resolved":
        if windows:
            return (msg("The redirect has targeted a monster, but it is not a new declaration."),)
        return (msg("The moment for answering an attack lasts for one chain, and that chain is over."),)
    if last.state.verdict.outcome == "cancelled":
        return (msg("The attack was cancelled, so there is no attack left to answer."),)
    if "attack_declared" in windows:
        return (msg("Under Goat rules the choice counts as a new declaration."),)
    if windows:
        return (msg("A monster chosen in a replay is targeted anew, but no new attack is declared."),)
    return (msg("Choosing a direct attack in a replay declares nothing and targets nothing."),)


def believed_keys(situation: Situation, key_in: KeyIn) -> BelievedKeys:
    if situation.ruling.frames[-1].kind == "choice":
        yield from keys_as_believed(
            situation.ruling, ("mirror_force_after_replay", "same_target_again"), key_in
        )


def clause(situation: Situation) -> Clause:
    return "windows"


def _hand(situation: Situation) -> dict[str, HandCard]:
    return {str(number): held for number, held in enumerate(situation.question.hand, 1)}


def _window(situation: Situation, held: HandCard) -> Window | None:
    known = situation.game.catalogue.effect(held.card)
    return known.when if known else held.when


def _obstacle(situation: Situation, held: HandCard) -> Text | None:
    if situation.ruling.state.phase.winner:
        return msg("The duel is over, so no card can be activated.")
    if known := situation.game.catalogue.effect(held.card):
        return situation.game.obstacle(known, by="defender")
    if held.when is None or held.when in situation.ruling.state.windows:
        return None
    return msg(
        "{card} can only be activated {moment}, and that is not now.",
        card=cards.card_name(held.card),
        moment=WINDOW_NAMES[held.when],
    )
