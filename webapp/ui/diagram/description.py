"""A position in words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from textwrap import shorten
from typing import NamedTuple

from webapp.cards import card_name
from webapp.engine import EXTRA_ZONES, Chain, Frame, Link, Monster, Ruling, Summon
from webapp.engine.board import DEFENDER_FIRST
from webapp.game import Game, Names
from webapp.game.caveats import caveats_of
from webapp.i18n import Text, joined, msg
from webapp.ui.board.faces import points_in_words
from webapp.ui.board.player import LinkView, chain_view
from webapp.wording import (
    POSITION_NAMES,
    SIDE_NAMES,
    TRAIT_NAMES,
    frame_label,
    frame_text,
    rules_text,
    without_a_chain,
)

from .scene import Scene, scene_of, undecided

QUESTION = msg("What is the ruling?")
_LONGEST_SUMMARY = 280


class Passage(NamedTuple):
    """A step of the timeline. A chain has a line for each cost and link, in the order of events."""

    text: Text
    lines: Sequence[Text] = ()


def story(ruling: Ruling, names: Names, *, every_chain: bool = False) -> Iterator[Passage]:
    """The declaration, then each step. With `every_chain`, what the cards do by themselves is a chain too."""
    timeline = ruling.scenario.timeline
    happenings = {
        index: None if every_chain else without_a_chain(step, names) for index, step in enumerate(timeline)
    }
    chains = [
        index for index, step in enumerate(timeline) if isinstance(step, Chain) and not happenings[index]
    ]
    for index, frames in groupby(ruling.frames, key=lambda frame: frame.step):
        if index is not None and (happening := happenings[index]):
            yield Passage(happening.text)
        elif index is not None and isinstance(step := timeline[index], Chain):
            title = msg("Chain {number}", number=chains.index(index) + 1) if chains[1:] else msg("Chain")
            lines = [_link_line(f, step, step.links[f.link], names) for f in frames if f.link is not None]
            yield Passage(title, lines)
        else:
            yield Passage(joined([_step_line(frame, names) for frame in frames]))


def story_of(game: Game) -> Iterator[Passage]:
    """The game's steps in words, with the open chain and without the result of a closing battle."""
    if not game.declared:
        return iter([Passage(msg("No attack declared yet"))])
    waiting = [_open_link_line(view) for view in chain_view(game.chain or (), game.names)]
    unresolved = [Passage(msg("A chain that has yet to resolve"), waiting)] if waiting else []
    told = undecided(game.ruling)
    battle = [Passage(frame_label(frame)) for frame in game.ruling.frames[len(told.frames) :]]
    return chain(story(told, game.names), battle, unresolved)


def described(monster: Monster, names: Names) -> Text:
    """The monster with all that its card shows."""
    facts = (
        *points_in_words(monster),
        f"LINK-{monster.link_rating}" if monster.link_rating else POSITION_NAMES[monster.position],
        monster.zone in EXTRA_ZONES and msg("Extra Monster Zone"),
        *peculiarities(monster),
    )
    return _colon(names.of(monster), joined(filter(None, facts), ", "))


def peculiarities(monster: Monster) -> list[Text]:
    """What a drawn card has no room for."""
    cost = [msg("pays {points} LP to attack", points=monster.attack_cost)] if monster.attack_cost else []
    return [name for trait, name in TRAIT_NAMES.items() if trait in monster.traits] + cost


def footnotes(scene: Scene) -> list[Text]:
    """The notes for the cards that the drawing marks with a star."""
    starred = (
        monster for side in DEFENDER_FIRST for monster in scene.board.side(side) if peculiarities(monster)
    )
    return [
        joined(("*", _colon(scene.names.of(monster), joined(peculiarities(monster), ", "))))
        for monster in starred
    ]


def newcomers(ruling: Ruling, names: Names) -> list[Text]:
    """The monsters that the timeline brings, which its first board does not show."""
    effects = (reason.effect for frame in ruling.frames for reason in frame.reasons)
    return list(dict.fromkeys(described(each.monster, names) for each in effects if isinstance(each, Summon)))


def face_up_cards(game: Game) -> list[Text]:
    """Those that were there before the attack."""
    return [
        joined((card_name(link.card), " (", SIDE_NAMES[link.by], ")"), "")
        for link in game.face_up
        if link.card
    ]


def as_text(game: Game) -> str:
    """For a chat or a forum: the first board, and all that happened on it."""
    blocks = [[f"{QUESTION} ({rules_text(game.rules)})"], *_sides(scene_of(game, 0))]
    if cards := face_up_cards(game):
        blocks.append([str(msg("Face-up Spells and Traps")), *(f"- {each}" for each in cards)])
    if game.declared and (arrived := newcomers(game.ruling, game.names)):
        blocks.append([str(msg("Arriving later")), *(f"- {each}" for each in arrived)])
    if game.declared and (caveats := caveats_of(game).texts):
        blocks.append(list(map(str, caveats)))
    blocks.append(list(numbered(story_of(game))))
    return "\n\n".join("\n".join(block) for block in blocks)


def summary(game: Game) -> str:
    """A few lines for the preview of a link."""
    words: list[str] = []
    for passage in story_of(game):
        words += (word for line in passage.lines or [passage.text] for word in str(line).split())
        if len(" ".join(words)) > _LONGEST_SUMMARY:
            break
    return shorten(" ".join(words), _LONGEST_SUMMARY, placeholder=" …")


def numbered(passages: Iterable[Passage]) -> Iterator[str]:
    for number, passage in enumerate(passages, 1):
        yield f"{number}. {passage.text}"
        yield from (f"   - {line}" for line in passage.lines)


def _sides(scene: Scene) -> Iterator[list[str]]:
    for side in DEFENDER_FIRST:
        monsters = sorted(scene.board.side(side), key=lambda monster: monster.zone or 0)
        lines = [described(monster, scene.names) for monster in monsters] or [msg("No monsters")]
        yield [f"{SIDE_NAMES[side]}, LP {scene.lp.of(side)}", *(f"- {line}" for line in lines)]


def _step_line(frame: Frame, names: Names) -> Text:
    # Without its label, a choice would read like a new declaration.
    chosen = frame.kind == "choice" and frame.state.verdict.outcome != "cancelled"
    text = frame_text(frame, names)
    return _colon(frame_label(frame), text) if chosen or frame.kind == "battle" else text


def _link_line(frame: Frame, step: Chain, link: Link, names: Names) -> Text:
    return _colon(joined((frame_label(frame), _player(link))), frame_text(frame, names, step))


def _open_link_line(view: LinkView) -> Text:
    label = joined((msg("Link {number}", number=view.number), _player(view.link)))
    parts = list(filter(None, (view.cost and msg("Cost: {cost}", cost=view.cost), view.effects)))
    return _colon(label, joined(parts)) if parts else label


def _player(link: Link) -> Text:
    as_described = link.described and msg("as you described it")
    card = link.card and card_name(link.card)
    named = (SIDE_NAMES[link.by], card, as_described, link.negated and msg("negated"))
    return joined(("(", joined(filter(None, named), ", "), ")"), "")


def _colon(label: Text, text: Text) -> Text:
    return joined((label, text), ": ")
