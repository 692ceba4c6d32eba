"""The event that a ruling turns on, and its cards lit on the board."""

from typing import NamedTuple

from webapp.engine import Chain, Frame, Reason, Ruling
from webapp.i18n import Text
from webapp.quiz.kinds.situation import since_target_was_chosen
from webapp.ui.board.field import Field, field_at
from webapp.wording import Names, frame_reasons

# Where nothing caused the verdict, these say more than the events around them.
_WEIGHTY = (
    "forced_battle",
    "replay_dropped",
    "sent_direct",
    "redirected",
    "direct_gain_ignored",
    "link_negated",
    "damage_step",
    "trait_only",
)
_SILENT = ("replay_put_off", "no_effect", "lp_only")


class TurningPoint(NamedTuple):
    frame: Frame
    reason: Reason

    def text(self, names: Names) -> Text:
        return frame_reasons(self.frame._replace(reasons=(self.reason,)), names)[0]


def turning_point(ruling: Ruling) -> TurningPoint | None:
    """The event that decides the ruling, or None if nothing has happened since the target was set."""
    if ruling.decided_at is not None and ruling.decisive_reason:
        return TurningPoint(ruling.frames[ruling.decided_at], ruling.decisive_reason)
    events = [
        TurningPoint(frame, reason) for frame in since_target_was_chosen(ruling) for reason in frame.reasons
    ]
    first = min(events, key=lambda event: _rank(event.reason), default=None)
    if first and first.reason.code == "trait_only":  # a later link may have undone it
        alike = (each for each in events if each.reason.code == "trait_only")
        return [each for each in alike if each.reason.monsters[:1] == first.reason.monsters[:1]][-1]
    return first


def lit_field(ruling: Ruling, names: Names, monster: str | None = None) -> Field:
    """The last frame with this monster lit, or else the cards of the turning point."""
    event, state = turning_point(ruling), ruling.state
    if monster:
        cards = [monster]
    elif event:
        cards = [*(each.id for each in event.reason.monsters[:1]), *_card_of(ruling, event.frame)]
    else:
        chosen = ruling.frames[-1].kind == "choice" and not state.between_attacks
        cards = [state.target] if chosen and state.target and state.board.find(state.target) else []
    if not cards and state.attacker:
        cards = [state.attacker.id]
    field = field_at(ruling, names, reveal=True, highlights=dict.fromkeys(cards, "deciding"))
    if cards and not state.board.find(cards[0]):
        boards = (ruling.scenario.board.placed(), *(frame.state.board for frame in ruling.frames))
        for board in reversed(boards):
            if board.find(cards[0]):
                side, gone = board.locate(cards[0])
                return field._replace(vacated=(side, gone.zone))
    return field


def _rank(reason: Reason) -> int:
    if reason.code in _WEIGHTY:
        return _WEIGHTY.index(reason.code)
    return len(_WEIGHTY) + (reason.code in _SILENT)


def _card_of(ruling: Ruling, frame: Frame) -> list[str]:
    step = None if frame.step is None else ruling.scenario.timeline[frame.step]
    if not isinstance(step, Chain):
        return []
    # What is noticed at a chain's end belongs to no link, unless there is only one.
    links = step.links if frame.link is None else [step.links[frame.link]]
    return [link.card for link in links if link.card and len(links) == 1]
