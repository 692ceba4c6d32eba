"""`timing`: point at the cost or link that made the replay due, and at the moment of choosing."""

from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from webapp.cards import card_name
from webapp.engine import Chain, Frame, Grant, Ruling, State
from webapp.i18n import Text, joined, msg
from webapp.quiz.answers import AnswerField, Choice, Finding
from webapp.quiz.concepts import Clause, Focus
from webapp.wording import explain, frame_reasons

from .diagnosis import ABOUT_THE_OUTCOME, keys_as_believed
from .situation import BelievedKeys, KeyIn, Picks, Situation, attacks_in, since_target_was_chosen

NAME = msg("Timing")
SUMMARY = msg("Learners point at what makes the replay due, and when it happens.")
OWN_KEYS: tuple[str, ...] = ()
FOCUS = Focus(("chains",), asked=attrgetter("outcome"))

NEVER = "never"


class _Stretch(NamedTuple):
    """The stretch of the timeline that is asked about."""

    ruling: Ruling  # up to the end of the stretch
    frames: list[Frame]  # its costs, links and ends of chains
    noticed: Frame | None  # where the replay became due
    cause: Frame | None  # the cost or link behind that

    @property
    def happens(self) -> bool:
        return self.ruling.verdict.outcome == "replay"


def findings(situation: Situation) -> Iterator[Finding]:
    if _asked_part(situation) is None:
        yield Finding(
            msg("A “timing” question needs a chain to point at. Add one to the timeline."), "timeline"
        )


def task(situation: Situation) -> Text:
    ruling = _stretch(situation).ruling
    if since_target_was_chosen(ruling)[0].kind == "choice":
        asked = msg("What makes another replay due after the choice, and when does the turn player choose?")
    else:
        asked = msg("What makes a replay due, and when does the turn player choose?")
    if (count := attacks_in(situation.ruling)) == 1:
        return asked
    return joined((msg("Look at attack {number} of {count}.", number=attacks_in(ruling), count=count), asked))


def fields(situation: Situation) -> tuple[AnswerField, ...]:
    frames = _stretch(situation).frames
    never = Choice(NEVER, msg("Never"))
    causes = (Choice(_value(f), _label(situation, f)) for f in frames if f.kind != "resolved")
    # "After Link 1" and "after the chain" are one moment, so only the second is offered.
    moments = (Choice(_value(f), _label(situation, f)) for f in frames if (f.kind, f.link) != ("link", 0))
    return (
        AnswerField("due", msg("What makes it due?"), False, (*causes, never)),
        AnswerField("chooses", msg("The turn player chooses after…"), False, (*moments, never)),
    )


def key(situation: Situation) -> Picks:
    stretch = _stretch(situation)
    due = (_value(stretch.cause),) if stretch.cause else ()
    if stretch.happens:
        return {"due": due, "chooses": (_value(stretch.frames[-1]),)}
    # A replay that was due but never took place may fairly be called either.
    return {"due": (*due, NEVER), "chooses": (NEVER,)}


def why(situation: Situation, field: str, value: str) -> Text | None:
    stretch = _stretch(situation)
    frame = next((frame for frame in stretch.frames if _value(frame) == value), None)
    if (field, value) == ("due", NEVER) and stretch.cause and not stretch.happens:
        return msg("A replay did become due. As it never takes place, “never” counts too.")
    if frame is None or value in key(situation)[field]:
        return None
    if field == "chooses":
        if not stretch.happens:
            return msg("The turn player does not get to choose again here.")
        if frame.kind != "resolved":
            return msg("A replay never interrupts a chain: the rest of it resolves first.")
        if frame.state.verdict.outcome != "replay":
            return msg("No replay is due yet when this chain has resolved.")
        return msg("Another chain follows at once, and the replay waits for that one too.")
    if stretch.noticed and stretch.frames.index(frame) > stretch.frames.index(stretch.noticed):
        return msg("A replay was already due by then.")
    if frame.state.in_damage_step:
        return msg("The Damage Step has begun, and from then on nothing makes a replay due.")
    said = frame_reasons(frame, situation.names)
    if frame.state.verdict.outcome == "replay":
        return joined((*said, msg("But a redirect does away with that replay.")))
    has_cost = any(
        (each.kind, each.step, each.link) == ("cost", frame.step, frame.link) for each in stretch.frames
    )
    if has_cost and frame.reasons[0].code == "no_effect":
        return msg("Its cost was paid earlier. When it resolves, it changes no monster.")
    end = next(each for each in stretch.frames if (each.step, each.kind) == (frame.step, "resolved"))
    ignored = tuple(reason for reason in end.reasons if reason.code == "direct_gain_ignored")
    if ignored and Grant(situation.attacker.id, "direct") in (reason.effect for reason in frame.reasons):
        return joined(frame_reasons(end._replace(reasons=ignored), situation.names))
    return joined(said)


def explanation(situation: Situation) -> tuple[Text, ...]:
    stretch = _stretch(situation)
    if not (stretch.noticed and stretch.cause):
        return explain(stretch.ruling, situation.names)
    reasons = [reason for reason in stretch.noticed.reasons if reason.code != "replay_put_off"]
    event = joined(frame_reasons(stretch.noticed._replace(reasons=tuple(reasons)), situation.names))
    said = [msg("{moment}: {event}", moment=_label(situation, stretch.cause), event=event)]
    if stretch.noticed is not stretch.cause:
        said.append(msg("This kind of change is noticed only once the chain has resolved."))
    if not stretch.happens:
        said += [msg("But the replay never takes place."), *explain(stretch.ruling, situation.names)]
    elif stretch.noticed.step != stretch.frames[-1].step:
        said.append(msg("The replay waits for its own chain, and again for each chain that follows at once."))
    else:
        said.append(msg("The turn player chooses once the whole chain has resolved."))
    return tuple(said)


def believed_keys(situation: Situation, key_in: KeyIn) -> BelievedKeys:
    stretch = _stretch(situation)
    yield from keys_as_believed(stretch.ruling, ABOUT_THE_OUTCOME, key_in)
    # Had the choice not waited, it would have come at any moment at which the engine has a replay ready.
    ready = tuple(_value(frame) for frame in stretch.frames[:-1] if frame.state.verdict.outcome == "replay")
    if stretch.cause and ready:
        yield "interrupts_chain", {"due": (_value(stretch.cause),), "chooses": ready}


def clause(situation: Situation) -> Clause:
    return "chains"


def _asked_part(situation: Situation) -> Ruling | None:
    """The timeline up to the last chains that answered a declaration or a choice of target."""
    ruling = situation.ruling
    while True:
        since_chosen = since_target_was_chosen(ruling)
        end = next((frame for frame in since_chosen if frame.kind == "battle"), None)
        if end is None:
            if ruling.verdict.outcome != "cancelled" and any(
                frame.kind == "resolved" for frame in since_chosen
            ):
                return ruling
            end = since_chosen[0]
        if end.step is None:
            return None
        ruling = situation.game.until(end.step).ruling


def _stretch(situation: Situation) -> _Stretch:
    ruling = _asked_part(situation)
    assert ruling, "a question without such a chain is refused"
    since_chosen = since_target_was_chosen(ruling)
    frames = [frame for frame in since_chosen if frame.kind in ("cost", "link", "resolved")]
    noticed, lapsed = None, True
    for frame in frames:
        dropped = any(reason.code == "replay_dropped" for reason in frame.reasons)
        if frame.state.verdict.outcome == "replay" and (lapsed or dropped):
            noticed = frame
        lapsed = frame.state.verdict.outcome != "replay"
    return _Stretch(ruling, frames, noticed, noticed and _behind(noticed, since_chosen))


def _behind(noticed: Frame, frames: tuple[Frame, ...]) -> Frame:
    """The cost or link that brought about what was noticed in this frame."""
    if noticed.kind != "resolved":
        return noticed
    index = frames.index(noticed)
    for before, frame in reversed(list(pairwise(frames[:index]))):
        if frame.step == noticed.step and _watched(before.state, noticed) != _watched(frame.state, noticed):
            return frame
    return frames[index - 1]


def _watched(state: State, noticed: Frame) -> bool:
    """The fact about the board whose change was noticed when the chain had resolved."""
    cause = noticed.state.verdict.cause
    if cause == "target_unattackable":
        target = state.board.find(noticed.state.target)
        return target is not None and "unattackable" in target.traits
    assert state.attacker, "an attacker that leaves is noticed at once"
    if cause == "attacker_lost":
        return "cannot_attack" in state.attacker.traits or not state.phase.has_attack(state.attacker)
    if noticed.state.sent_direct:
        return "no_direct" in state.attacker.traits
    return state.phase.may_attack_directly(state.board, state.attacker)


def _value(frame: Frame) -> str:
    """The frame as a choice, counted from 1: `step1-link2`, `step1-cost1` or `step1-resolved`."""
    return f"step{(frame.step or 0) + 1}-{frame.kind}{'' if frame.link is None else frame.link + 1}"


def _label(situation: Situation, frame: Frame) -> Text:
    chains = {
        i: step for i, step in enumerate(situation.question.scenario.timeline) if isinstance(step, Chain)
    }
    step = frame.step or 0
    chain = list(chains).index(step) + 1
    if frame.link is None:
        return msg("All of chain {chain}", chain=chain) if len(chains) > 1 else msg("The whole chain")
    number, card = frame.link + 1, chains[step].links[frame.link].card
    if frame.kind == "cost":
        label = msg("Cost of Link {number}", number=number)
    else:
        label = msg("Link {number}", number=number)
    if len(chains) > 1:
        label = msg("Chain {chain}, {link}", chain=chain, link=label)
    return joined((label, card_name(card)), " · ") if card else label
