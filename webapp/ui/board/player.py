"""What has happened: a chain as labelled links, and a trace as the frames of `board/player.html`."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from webapp.cards import card_name
from webapp.engine import Chain, Frame, Link, Ruling, Side, Step
from webapp.i18n import Text, joined, msg
from webapp.wording import (
    Names,
    effect_text,
    frame_label,
    frame_reasons,
    frame_text,
    moments,
    without_a_chain,
)

from .faces import Highlight
from .field import Field, field_at


class LinkView(NamedTuple):
    number: int
    link: Link
    title: Text
    cost: Text | None
    effects: Text | None


def chain_view(links: Sequence[Link], names: Names) -> list[LinkView]:
    """The links in words, Chain Link 1 first."""
    return [
        LinkView(
            number,
            link,
            card_name(link.card) if link.card else msg("An effect"),
            joined(effect_text(effect, names) for effect in link.cost) if link.cost else None,
            joined(effect_text(effect, names) for effect in link.effects) if link.effects else None,
        )
        for number, link in enumerate(links, start=1)
    ]


class PlayerFrame(NamedTuple):
    frame: Frame
    field: Field
    label: Text
    caption: Text
    chain: list[LinkView]
    tells_whole_chain: bool = False


def player_frames(
    ruling: Ruling,
    names: Names,
    *,
    reveal: bool,
    highlights: Mapping[str, Highlight] | None = None,
    you: Side | None = None,
) -> list[PlayerFrame]:
    """With `reveal`, each caption also says what the frame does to the attack, and the arrow rewinds."""
    timeline = ruling.scenario.timeline
    frames = []
    for *earlier, index in moments(ruling, names):
        frame = ruling.frames[index]
        step = None if frame.step is None else timeline[frame.step]
        if happening := without_a_chain(step, names):
            field = field_at(ruling, names, reveal=reveal, frame=index, highlights=highlights)
            frames.append(PlayerFrame(frame, field.facing(you), *happening, []))
            continue
        # A replay never interrupts a chain, so the arrow waits for the last chain in a row.
        chain_follows = any(later.link is not None for later in ruling.frames[index + 1 : index + 2])
        waiting = frame.state.verdict.outcome == "replay" and (frame.link is not None or chain_follows)
        field = field_at(ruling, names, reveal=reveal and not waiting, frame=index, highlights=highlights)
        chain = chain_view(step.links, names) if isinstance(step, Chain) else []
        caption = _caption(frame, names, step, reveal)
        if earlier:
            links = (_with_card(ruling.frames[each], names, step, reveal) for each in earlier)
            caption = joined([*(told for told, _ in groupby(links)), caption])
        frames.append(
            PlayerFrame(frame, field.facing(you), frame_label(frame), caption, chain, bool(earlier))
        )
    return frames


def _caption(frame: Frame, names: Names, step: Step | None, reveal: bool) -> Text:
    reasons = frame_reasons(frame, names) if reveal else ()
    return joined(reasons) if reasons or frame.kind == "resolved" else frame_text(frame, names, step)


def _with_card(frame: Frame, names: Names, step: Step | None, reveal: bool) -> Text:
    card = isinstance(step, Chain) and frame.link is not None and step.links[frame.link].card
    caption = _caption(frame, names, step, reveal)
    return joined((card_name(card), caption), ": ") if card else caption
