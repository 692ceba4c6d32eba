"""What belongs beside a verdict: effects that are not played, assumptions, and sources that disagree."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from webapp.cards import Catalogue, Description, EffectCard, card_name, find_effect, in_english
from webapp.cards.activation import Activation
from webapp.cards.duel import USUAL_MATERIALS
from webapp.cards.printed import LEFT_OUT, monster_name
from webapp.cards.vocabulary import THE_ATTACKER, CannotBeDestroyed, Give, NegateTraps, Unaffected
from webapp.engine import Board, Chain, Frame, Link, Monster, battle
from webapp.i18n import Text, joined, msg

from .game import Game
from .names import Names
from .restating import completed, printed_setup


class Caveat(NamedTuple):
    card: str | None  # the English name of the one card that it is about
    text: Text


class Caveats(NamedTuple):
    each: list[Caveat]
    unplayed: list[Monster]  # as they arrived; stating their traits may mend the ruling
    lacks_traits: bool  # `as_printed` mends that
    xyz: list[Monster]  # whose materials count; `with_materials` states them
    due: list[EffectCard]  # whose effect the defender must use, and still can
    unexplained: list[tuple[str | None, Monster]]  # the unplayed ones without a note, by English name
    names: Names

    @property
    def disclaimer(self) -> Text:
        """What the names of the `unexplained` monsters follow."""
        return msg("Effects that are not played may change this:")

    @property
    def texts(self) -> list[Text]:
        named = joined((self.names.of(monster) for _, monster in self.unexplained), ", ")
        line = [joined((self.disclaimer, named))] if self.unexplained else []
        return [caveat.text for caveat in self.each] + line


def described_cards(links: Iterable[Link], board: Board, *, briefly: bool = False) -> list[Caveat]:
    """The cards that play as a player has described them, each with that description unless `briefly`."""
    return list(dict.fromkeys(_as_described(link, board, briefly) for link in links if link.described))


def unbundled_cards(game: Game, *, briefly: bool = False) -> list[Caveat]:
    """Each card of the whole game that plays as a player has said, or of which nothing was said."""
    links = (*game.face_up, *(game.scenario.links if game.declared else ()), *(game.chain or ()))
    others = (link for link in links if link.card and not (link.described or find_effect(link.card)))
    by_hand = (_made_by_hand(link, was_activated=link not in game.face_up) for link in others)
    return [*described_cards(links, game.setup, briefly=briefly), *dict.fromkeys(by_hand)]


def is_unsaid(link: Link) -> bool:
    """Whether the link names a card that is not bundled, and nothing tells what that does."""
    said = link.described or link.effects or link.intent or link.negated
    return bool(link.card) and not (said or find_effect(link.card))


def _as_described(link: Link, board: Board, briefly: bool) -> Caveat:
    name: Text = card_name(link.card) if link.card else msg("An effect")
    description = Description.read(link.described or "")
    ability = description.ability
    monster = board.find(next(iter(link.intent.targets), None)) if link.intent and not link.card else None
    if monster and isinstance(ability.actions[0], CannotBeDestroyed | Unaffected):
        text = msg("As you described it, {monster} is protected.", monster=monster_name(monster))
        summary = joined((ability.actions[0].text(monster_name(monster)), "."), "")
        return Caveat(monster.name and in_english(monster.name), text if briefly else joined((text, summary)))
    if monster and isinstance(ability.actions[0], NegateTraps):
        name = monster_name(monster)
    text = msg("Played as you described it: {card}.", card=name)
    if "partly" in description:
        text = msg("Played as you described it, which is only a part of its text: {card}.", card=name)
    return Caveat(link.card and in_english(link.card), text if briefly else joined((text, ability.summary())))


def _made_by_hand(link: Link, *, was_activated: bool) -> Caveat:
    card = card_name(link.card or "")
    if is_unsaid(link):
        return Caveat(card.en, msg("Left out, since nothing was said of what it does: {card}.", card=card))
    if not was_activated:
        return Caveat(card.en, msg("Played as you described it: {card}.", card=card))
    return Caveat(card.en, msg("Played as you described it, with its timing unchecked: {card}.", card=card))


def caveats_of(game: Game) -> Caveats:
    """For the latest attack. A monster that left in it counts too, as its effect might have kept it."""
    return _caveats(game, game.ruling.latest_attack, game.ruling.latest_links)


def cards_not_wholly_played(game: Game) -> list[str]:
    """The sorted English names of the cards that have a caveat anywhere in the game."""
    caveats = _caveats(game, game.ruling.frames, game.scenario.links)
    names = [caveat.card for caveat in caveats.each] + [monster.name for monster in caveats.unplayed]
    names += [link.card for link in game.scenario.links if not game.catalogue.effect(link.card)]
    return sorted({in_english(name) for name in names if name})


def battle_caveats(game: Game) -> list[Text]:
    """What cards would change about the battle, whose result is by ATK and DEF alone."""
    result = battle(game.ruling.state) or game.ruling.state.fought
    if result is None:
        return []
    rules = [(each.rule, each.monster, each.card) for each in game.duel.lasting if each.rule]
    for monster in filter(None, (result.attacker, result.target)):
        if behaviour := game.catalogue.behaviour(monster.name):
            rules += [(rule, monster.id, monster.name or "") for rule in behaviour.rules]
    caveats = (rule.battle_caveat(result, monster_id, card_name(name)) for rule, monster_id, name in rules)
    return list(dict.fromkeys(filter(None, caveats)))


def _caveats(game: Game, frames: tuple[Frame, ...], links: Iterable[Link]) -> Caveats:
    catalogue, setup = game.catalogue, game.bare_setup
    ids = {monster.id for frame in frames for monster in frame.state.board.monsters}
    stated = {monster.id: monster for monster in setup.monsters}
    monsters = [stated.get(id_, came.monster) for id_, came in game.duel.arrivals.items() if id_ in ids]
    printed = {monster.id: monster for monster in printed_setup(setup, catalogue).monsters}
    lacking = [m for m in monsters if _differ(m, printed.get(m.id) or completed(catalogue, m))]
    unplayed = [monster for monster in monsters if _has_unplayed_effects(catalogue, monster)]
    xyz = [m for m in _spending_materials(game, monsters) if not game.duel.arrivals[m.id].fetched]
    first_attack = game.duel.attack - sum(frame.kind == "declaration" for frame in frames) + 1

    each = [*unbundled_cards(game), *_lacking_traits(game, lacking)]
    involved = [m.name for m in unplayed if _has_note(catalogue, m)]
    involved += [link.card for link in links if find_effect(link.card) and not link.described]
    each += [
        _about(name, LEFT_OUT[in_english(name)]) for name in involved if name and in_english(name) in LEFT_OUT
    ]
    usual = msg("It is taken to start with {count} materials.", count=USUAL_MATERIALS)
    each += [_about(monster.name, usual) for monster in xyz if monster.name and monster.materials is None]
    notes = (note for note in game.duel.notes if note.attack >= first_attack)
    each += [_about(card, text) if card else Caveat(None, text) for _, card, text in notes]
    skipped = list(dict.fromkeys(_skipped_triggers(game)))
    owed = msg("It must use its effect when it is attacked, if it can. The ruling here leaves that out.")
    each += [_about(card.name.en or "", owed) for card in skipped]
    each += [*_unknown_level(game), *_disputed_sweep(game)]
    each += _on_a_held_attacker(game, frames)
    due = [card for card in skipped if not game.obstacle(card, "defender")]
    unexplained = [(m.name and in_english(m.name), m) for m in unplayed if not _has_note(catalogue, m)]
    return Caveats(list(dict.fromkeys(each)), unplayed, bool(lacking), xyz, due, unexplained, game.names)


def _lacking_traits(game: Game, lacking: list[Monster]) -> Iterator[Caveat]:
    if lacking:
        text = msg(
            "This position lacks traits that the cards give {monsters}, so the ruling may be wrong.",
            monsters=_listed(game, lacking),
        )
        yield Caveat(None, text)


def _skipped_triggers(game: Game) -> Iterator[EffectCard]:
    """The trainer offers a trigger and never forces it, so it says when one that must happen has not."""
    catalogue = game.catalogue
    for frame in game.ruling.latest_attack:
        target = frame.state.board.find(frame.state.target) if "targeted" in frame.state.windows else None
        behaviour = catalogue.behaviour(target.name) if target and target.position != "set" else None
        for ability in (each for each in behaviour.abilities if each.mandatory) if behaviour else ():
            assert target
            card, then = catalogue.effect(target.name), game.duel._replace(state=frame.state)
            assert card
            links = (*game.ruling.latest_links, *(game.chain or ()))
            if then.silenced(target.id) or any(_is_by(catalogue, link, target) for link in links):
                continue
            due = ability.when.is_now(then, Activation("defender", card, ability, target.id))
            if due and all(condition.holds(then, "defender", target.id) for condition in ability.conditions):
                yield card


def _is_by(catalogue: Catalogue, link: Link, monster: Monster) -> bool:
    source = catalogue.source(link)
    return source == monster.id if source else link.card == monster.name


def _unknown_level(game: Game) -> Iterator[Caveat]:
    attacker = game.ruling.state.attacker
    for each in game.duel.lasting if attacker and game.duel.lacks_level(attacker) else ():
        rule = each.rule
        if (
            attacker
            and isinstance(rule, Give)
            and rule.to
            and rule.to.min_level
            and rule.trait not in attacker.traits
        ):
            text = msg(
                "{monster} has no stated Level, so it is passed over.", monster=game.names.of(attacker)
            )
            yield _about(each.card, text)


def _disputed_sweep(game: Game) -> Iterator[Caveat]:
    """Edison's rulings on Asura Priest and on Magic Cylinder contradict each other."""
    for state in (frame.state for frame in game.ruling.frames if game.rules == "edison"):
        sweeper = state.attacker if state.verdict.cause == "attack_negated" else None
        if (
            sweeper
            and "attacks_all" in sweeper.traits
            and all(map(game.board.find, (sweeper.id, state.aimed_at)))
        ):
            text = msg(
                "Edison's sources disagree. Those on {sweeper} let it attack the same monster again after "
                "{trap}; those on {trap} count a negated attack as made, and the trainer follows them.",
                sweeper=card_name("Asura Priest"),
                trap=card_name("Magic Cylinder"),
            )
            yield Caveat(sweeper.name and in_english(sweeper.name), text)


def _on_a_held_attacker(game: Game, frames: tuple[Frame, ...]) -> Iterator[Caveat]:
    """Sakuretsu Armor and its like, once a link above has kept the monster from attacking."""
    for before, frame in pairwise(frames):
        attacker = before.state.attacker
        if not (frame.kind == "link" and attacker and "cannot_attack" in attacker.traits):
            continue
        link = _link_of(game, frame)
        ability = game.catalogue.ability(link)
        if ability and ability.on is THE_ATTACKER and ability.only_removes and not frame.state.attacker:
            text = msg(
                "Here it still removes a monster that can no longer attack. "
                "In the EDOPro simulator, it does nothing then."
            )
            yield _about(link.card or "", text)


def _link_of(game: Game, frame: Frame) -> Link:
    step = game.timeline[frame.step or 0]
    assert isinstance(step, Chain), "only a chain has links"
    return step.links[frame.link or 0]


def _about(name: str, text: Text) -> Caveat:
    return Caveat(in_english(name), joined((card_name(name), text), ": "))


def _has_note(catalogue: Catalogue, monster: Monster) -> bool:
    card = catalogue.monster(monster.name)
    return card is not None and card.name.en in LEFT_OUT


def _has_unplayed_effects(catalogue: Catalogue, monster: Monster) -> bool:
    """A monster without a name or a frame is a mere placeholder."""
    if card := catalogue.monster(monster.name):
        return not card.played_whole
    return bool(monster.name or monster.frame) and catalogue.frame_of(monster) not in ("normal", "token")


def _spending_materials(game: Game, monsters: list[Monster]) -> Iterator[Monster]:
    catalogue = game.catalogue
    links = (link for link in game.scenario.links if link.described)
    have_spent = {
        catalogue.source(link) for link in links if (used := catalogue.ability(link)) and used.detaches
    }
    for monster in monsters:
        behaviour = catalogue.behaviour(monster.name)
        if monster.id in have_spent or (behaviour and any(each.detaches for each in behaviour.abilities)):
            yield monster


def _differ(stated: Monster, printed: Monster) -> bool:
    return stated.traits != printed.traits or stated.attack_cost != printed.attack_cost


def _listed(game: Game, monsters: list[Monster]) -> Text:
    return joined(map(game.names.of, monsters), ", ")
