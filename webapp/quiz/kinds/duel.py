"""`duel`: a puzzle. Play the Battle Phase out against the server. Every winning line counts."""

from collections.abc import Iterator
from math import ceil

from webapp.cards import card_name
from webapp.engine import MAX_STEPS, SIDES, Ruling, ScenarioError
from webapp.game import Game, IllegalMove, Names
from webapp.i18n import Text, joined, listed, msg
from webapp.quiz.answers import BadResponse, Finding, Grade, Response
from webapp.quiz.caching import cached_by_question
from webapp.quiz.concepts import CONCEPTS, Clause, Focus, concepts_of
from webapp.quiz.misspelt import cannot_play
from webapp.quiz.model import MAX_HELD, Question
from webapp.quiz.puzzles.answers import finished_line, recorded_game, wins_today
from webapp.quiz.puzzles.lines import Line, first_choice, start
from webapp.quiz.puzzles.losing_move import takeaway_of_loss
from webapp.quiz.puzzles.moves import aims_at_a_set_card, opening
from webapp.quiz.puzzles.quality import MAX_LUCK, replay_decides
from webapp.quiz.puzzles.search import MAX_POSITIONS, fits, solved
from webapp.quiz.puzzles.takeaways import rule_at_stake, takeaway_of_win
from webapp.quiz.puzzles.winning_move import winning_move
from webapp.quiz.puzzles.wording import events, held_text, move_text, own_moves_text, written_moves_text
from webapp.wording import refusal

from .kind import Kind

_TOO_LARGE = msg("This puzzle has too many lines to work out. Take a card or a monster away.")
_EFFORT_OF_A_POSITION = 2
_ROOM = MAX_STEPS - 2  # in the timeline; the search also tries a step that it does not keep


class Puzzle(Kind):
    name = msg("Puzzle")
    summary = msg("Learners play the Battle Phase out against the server, to win or to survive.")
    own_keys = ("side", "cards")
    answered_by_moves = True
    has_opponent = True

    def findings(self, question: Question) -> Iterator[Finding]:
        return iter(_findings(question))

    def effort(self, question: Question) -> int:
        searched = all(finding.warning or finding.key == "side" for finding in _findings(question))
        return _EFFORT_OF_A_POSITION * (solved(question).positions if searched else MAX_POSITIONS)

    def task(self, question: Question) -> Text:
        lp = Game.of(question.scenario, question.catalogue).ruling.state.lp.defender
        if question.side == "attacker":
            return msg("Your opponent has {lp} LP. Win this turn.", lp=lp)
        return msg("You have {lp} LP. Survive this Battle Phase.", lp=lp)

    def rules_matter(self, question: Question) -> bool:
        # Finding out would take a search for each rule set, so the one in force is always named.
        return True

    def grade(self, question: Question, response: Response) -> Grade:
        line = finished_line(question, response)
        ruling, (at_stake, concepts) = line.position.game.ruling, _subject(question)
        if (mistake := line.mistake) is None:
            move = winning_move(line)
            used = takeaway_of_win(line, move)
            said = (move.sentence, _story(line), *([used.rule] if used else []))
            return Grade(True, concepts, None, said, used.clause if used else at_stake, (), ruling, ())
        takeaway = takeaway_of_loss(line, mistake)
        blame = msg(
            "Your move {number} threw it away: “{move}”.",
            number=len(mistake.after.own_plies),
            move=move_text(mistake.before.position, mistake.move),
        )
        return Grade(
            False, concepts, None, (blame, takeaway.rule, *takeaway.shown), takeaway.clause, (), ruling, ()
        )

    def names(self, question: Question, ruling: Ruling) -> Names:
        return Names(ruling.scenario)

    def givens(self, question: Question) -> list[tuple[Text, Text]]:
        own = [held_text(held) for held in question.cards if held.by == question.side]
        theirs = [held_text(held) for held in question.cards if held.by != question.side]
        begun = [move_text(ply.before.position, ply.move) for ply in start(question).plies]
        labelled = {
            msg("Your cards"): own,
            msg("Your opponent's cards"): theirs,
            msg("Your opponent begins"): begun,
        }
        return [(label, listed(texts)) for label, texts in labelled.items() if texts]

    def describe(self, question: Question, response: Response) -> Text:
        try:
            return own_moves_text(finished_line(question, response))
        except BadResponse:
            game = recorded_game(question, response)
            return written_moves_text(response, game.names if game else question.names)

    def is_right(self, question: Question, response: Response) -> bool:
        return wins_today(question, response)

    def right_response(self, question: Question) -> Response:
        return start(question).played_out().response

    def likely_responses(self, question: Question) -> Iterator[Response]:
        winning = start(question).played_out()
        return (line.response for line in (winning, *winning.slips()))


def _story(line: Line) -> Text:
    return joined([text for _, text in events(line)])


@cached_by_question
def _subject(question: Question) -> tuple[Clause, tuple[str, ...]]:
    """The clause and the concepts that the puzzle is about, whichever way it is played."""
    takeaway = rule_at_stake(start(question).played_out())
    named = tuple(concept.id for concept in CONCEPTS.values() if concept.clause == takeaway.clause)
    return takeaway.clause, named or concepts_of(Focus(), takeaway.ruling)


def _findings(question: Question) -> tuple[Finding, ...]:
    if faults := tuple(_card_faults(question)):
        return faults
    try:
        if not fits(question) or len(opening(question).game.timeline) + solved(question).root.steps > _ROOM:
            return (Finding(_TOO_LARGE, "cards", unsolved=True),)
    except IllegalMove as error:
        return (Finding(error.message, "cards"),)
    except ScenarioError as error:
        if error.code == "too_many_steps":
            return (Finding(_TOO_LARGE, "cards", unsolved=True),)
        return (Finding(refusal(error, question.names), "board"),)
    return (
        *_unused_cards(question),
        *_missing_choices(question),
        *_play_findings(question, first_choice(question)),
    )


def _card_faults(question: Question) -> Iterator[Finding]:
    if len(question.cards) > MAX_HELD:
        yield Finding(msg("A puzzle holds at most {limit} cards. Remove some.", limit=MAX_HELD), "cards")
    for name in dict.fromkeys(held.card for held in question.cards):
        if not question.catalogue.effect(name):
            yield Finding(cannot_play(name), "cards")


def _unused_cards(question: Question) -> Iterator[Finding]:
    for held in dict.fromkeys(question.cards):
        behaviour = question.catalogue.behaviour(held.card)
        if behaviour and behaviour.summons and held not in solved(question).playable:
            message = msg(
                "{card} can never be activated here. If it fetches a monster, name one that it can bring.",
                card=card_name(held.card),
            )
            yield Finding(message, "cards", warning=True)


def _missing_choices(question: Question) -> Iterator[Finding]:
    """What a player could do at a real table, and cannot in a puzzle."""
    catalogue, game = question.catalogue, Game.of(question.scenario, question.catalogue)
    cards = [(held.by, card) for held in question.cards if (card := catalogue.effect(held.card))]
    for side in SIDES:
        for name in dict.fromkeys(monster.name for monster in game.board.side(side)):
            behaviour, card = catalogue.behaviour(name), catalogue.effect(name)
            if not (behaviour and card) or behaviour.main_phase_only or (side, card) in cards:
                continue
            if any(ability.has_source for ability in behaviour.abilities):
                message = msg(
                    "{card} uses its effect only if you add it to its player's cards.", card=card.name
                )
                yield Finding(message, "cards", warning=True)
    for side, card in dict.fromkeys(cards):
        may_be_set = any(by != side and other.frame != "effect" for by, other in cards)
        if may_be_set and any(map(aims_at_a_set_card, game.offers(card, side))):
            message = msg(
                "At a real table {card} could destroy a Set card. In a puzzle, the listed cards are safe.",
                card=card.name,
            )
            yield Finding(message, "cards", warning=True)


def _play_findings(question: Question, line: Line) -> Iterator[Finding]:
    if not line.node.wins:
        told = _story(line.fought_out())
        message = msg("This puzzle cannot be won. The best try goes like this: {line}", line=told)
        yield Finding(message, "side", unsolved=True)
    elif line.is_over:
        message = msg("The learner wins without a move. Change the LP, or add a card.")
        yield Finding(message, "side", unsolved=True)
    else:
        if line.node.luck > MAX_LUCK:
            message = msg(
                "Random play wins {percent} times in 100. A good puzzle allows 25 at most.",
                percent=ceil(100 * line.node.luck),
            )
            yield Finding(message, "side", warning=True)
        if not replay_decides(line):
            message = msg("No replay decides this puzzle, on the winning line or against a tempting one.")
            yield Finding(message, "side", warning=True)
        yield from (Finding(caveat, "board", warning=True) for caveat in solved(question).caveats)
