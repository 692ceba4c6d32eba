"""Ways to make a question about the rest of the Battle Phase."""

from dataclasses import replace

from webapp.engine import Fight, LifePoints, Trait
from webapp.game import Declare
from webapp.i18n import Text, msg
from webapp.quiz.model import Question

from . import events as ev
from .dealer import Dealer, Misdeal, named

_COST = 1000


def _attack_again(dealer: Dealer, by: str) -> None:
    monster = dealer.game.board.find(by)
    targets = dealer.game.targets_for(monster) if monster else []
    if not targets:
        raise Misdeal
    dealer.play(Declare(by, dealer.random.choice(targets)))


def _ask_who_may_attack(dealer: Dealer) -> Question:
    return replace(dealer.ask("aftermath"), who_may_attack=True)


def _cancel_and_ask(dealer: Dealer) -> Question:
    dealer.choose("cancel")
    return dealer.ask("aftermath") if dealer.random.random() < 0.4 else _ask_who_may_attack(dealer)


def _with_prompt(question: Question, prompt: Text) -> Question:
    # What is special about the attacker is not printed on its card, so the prompt has to say it.
    return replace(question, prompt=prompt.localized())


def _deal_with(dealer: Dealer, trait: Trait, defenders: tuple[int, ...]) -> Text:
    dealer.deal(defenders, traits=(trait,))
    return dealer.game.names["a1"]


def second_attack(dealer: Dealer) -> Question:
    name = _deal_with(dealer, "attacks_twice", (1, 2, 2))
    if dealer.random.random() < 0.5:
        dealer.play(Fight())
        _attack_again(dealer, "a1")
    dealer.chain(ev.CHANGE)
    return _with_prompt(_cancel_and_ask(dealer), msg("{monster} may attack twice this turn.", monster=name))


def sweeper(dealer: Dealer) -> Question:
    name = _deal_with(dealer, "attacks_all", (0, 1, 2, 2, 3))
    dealer.chain(ev.ARRIVAL)
    if dealer.random.random() < 0.4:
        question = _cancel_and_ask(dealer)
    else:
        dealer.choose("cancel")
        _attack_again(dealer, "a1")
        dealer.chain(ev.CHANGE)
        question = dealer.ask("options")
    return _with_prompt(question, msg("{monster} may attack each monster once this turn.", monster=name))


def costly_attack(dealer: Dealer) -> Question:
    lp = dealer.random.choice((1500, 1800, 2500, 3200))
    dealer.deal(cost=_COST, lp=LifePoints(attacker=lp))
    dealer.chain(ev.CHANGE)
    prompt = msg(
        "An attack by {monster} costs {cost} LP. The turn player had {lp}.",
        monster=dealer.game.names["a1"],
        cost=_COST,
        lp=lp,
    )
    return _with_prompt(
        dealer.ask("options") if dealer.random.random() < 0.6 else _cancel_and_ask(dealer), prompt
    )


def forced_battle(dealer: Dealer) -> Question:
    dealer.deal((1, 2), guards=[named("Decoy Dragon", "d9")], target="d9")
    decoy = (ev.CardPlay("Decoy Dragon"),)
    # Whichever resolves first decides: a turned attacker is past being forced.
    dealer.chain(*dealer.random.choice(((decoy,), (decoy, ev.ARRIVAL), (decoy, ev.ATTACKER_TURNS))))
    return dealer.ask("predict")


def next_attacker(dealer: Dealer) -> Question:
    dealer.deal((2, 3))
    dealer.play(Fight())
    _attack_again(dealer, "a2")
    dealer.chain(dealer.random.choice((ev.CHANGE, ev.CHANGE, ev.NEGATION)))
    if dealer.game.ruling.verdict.outcome == "replay":
        dealer.choose("cancel")
    return _ask_who_may_attack(dealer)
