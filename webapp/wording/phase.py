"""What outlasts one attack, in words: the price of cancelling, the attacks that are left, the winner."""

from collections.abc import Iterator

from webapp.engine import RULE_SETS, Frame, Monster, Side, State, Verdict
from webapp.game import Names
from webapp.i18n import Text, joined, listed, msg

from .refusals import refusal

DEFENDER_PICKS = msg("The defender picks the target. The turn player only decides whether to attack.")
_WENT_DIRECT = msg("An attack that was direct at any point is the last one of a monster that attacks all.")
_WINNERS: dict[Side, Text] = {
    "attacker": msg("The defender has 0 LP, so the turn player wins the duel."),
    "defender": msg("The turn player has 0 LP, so the defender wins the duel."),
}


def cancelling_price(verdict: Verdict) -> Text:
    """What the monster may still do, for a `cancelled` verdict."""
    if verdict.can_attack_again and not verdict.can_change_position:
        return msg("The monster may attack again this turn, but cannot change its position in Main Phase 2.")
    if verdict.can_attack_again:
        return msg("The monster may attack again this turn, or change its position in Main Phase 2.")
    return msg("The monster cannot attack again this turn, and cannot change its position in Main Phase 2.")


def cancelling_details(state: State, names: Names) -> Iterator[Text]:
    """What its traits and its cost add to `cancelling_price`. `state` is that of the cancel."""
    attacker, again = state.attacker, state.verdict.can_attack_again
    if attacker is None or attacker not in state.board.attacker or "cannot_attack" in attacker.traits:
        return
    name, obstacle = names.of(attacker), state.phase.attack_obstacle(state.board, attacker)
    if not RULE_SETS[state.rules].cancelling_is_free:
        yield from _used_by_cancelling(state, attacker, names)
    elif "must_attack" in attacker.traits and not obstacle:
        yield msg(
            "{monster} must attack, so its attack is only put off: it has to declare again before the "
            "Battle Phase ends.",
            monster=name,
        )
    if attacker.attack_cost:
        yield msg("The {lp} LP that the attack cost are not paid back.", lp=attacker.attack_cost)
        if not obstacle:
            yield msg("A new declaration costs them again.")
    if again and obstacle:
        yield msg("For now, though: {reason}", reason=refusal(obstacle, names))


def cost_of_choice(frame: Frame) -> Iterator[Text]:
    attacker = frame.state.attacker
    if attacker and attacker.attack_cost:
        if RULE_SETS[frame.state.rules].choice_is_declaration:
            yield msg("So the turn player pays {lp} LP once more.", lp=attacker.attack_cost)
        else:
            yield msg("So its cost is not paid again.")


def limits_of_replay(state: State, names: Names) -> Iterator[Text]:
    """Why a replay has the options that it has, where the board alone does not show it."""
    attacker, options, rules = state.attacker, state.verdict.options or (), RULE_SETS[state.rules]
    assert attacker, "only a replay for a lost attacker has none"
    obstacle = state.phase.declaration_obstacle(state.board, attacker)
    if rules.choice_is_declaration and obstacle and options == ("cancel",):
        yield msg(
            "Under Goat rules a choice is a new declaration. {reason} So only cancelling is left.",
            reason=refusal(obstacle, names),
        )
        return
    target = state.board.find(state.target)
    if target and not target.can_be_target:
        yield msg("The old target is protected now, so the attack on it cannot be continued.")
    if swept := [names.of(m) for m in state.board.defender if state.phase.has_swept(attacker, m.id)]:
        yield msg(
            "{monster} attacks each monster only once, which rules out {others}.",
            monster=names.of(attacker),
            others=listed(swept),
        )
    if state.phase.is_sweeping(attacker) and state.board.may_attack_directly(attacker):
        yield msg(
            "{monster} attacks each monster once, so only its first attack can be direct.",
            monster=names.of(attacker),
        )
    if "cancel" not in options:
        yield msg("The attacker must attack, so it cannot cancel.")
    elif "must_attack" in attacker.traits and options != ("cancel",):
        yield msg("The attacker must attack. Goat rules let it cancel, but that only puts the attack off.")
    if state.verdict.chooser:
        yield DEFENDER_PICKS


def attack_status(state: State, monster: Monster, names: Names) -> Text:
    """Whether this monster of the turn player's may declare the next attack, and on what terms."""
    phase, name = state.phase, names.of(monster)
    if obstacle := phase.attack_obstacle(state.board, monster):
        said = refusal(obstacle, names)
        swept_out = obstacle.code == "no_target_left" and phase.is_sweeping(monster)
        if swept_out:
            return joined((said, msg("It attacks each monster once, and after that not directly.")))
        went_direct = obstacle.code == "no_attack_left" and "attacks_all" in monster.traits
        return joined((said, _WENT_DIRECT)) if went_direct else said
    if phase.is_sweeping(monster):
        said = msg("{monster} may attack each monster on which it has not used an attack.", monster=name)
    elif phase.used_by(monster):
        said = msg("{monster} has its second attack left.", monster=name)
    else:
        said = msg("{monster} may attack.", monster=name)
    terms = (
        "must_attack" in monster.traits and msg("It must do so before the Battle Phase ends."),
        monster.attack_cost and msg("That costs {lp} LP.", lp=monster.attack_cost),
    )
    return joined((said, *filter(None, terms)))


def winner_text(state: State) -> Iterator[Text]:
    if state.phase.winner:
        yield _WINNERS[state.phase.winner]


def _used_by_cancelling(state: State, attacker: Monster, names: Names) -> Iterator[Text]:
    again, target = state.verdict.can_attack_again, state.board.find(state.aimed_at)
    if "attacks_all" in attacker.traits:
        if not again:
            yield _WENT_DIRECT
            return
        if target:
            yield msg("Cancelling uses up its one attack on {target}.", target=names.of(target))
        yield msg("It may still attack the other monsters, but no longer directly.")
    elif "attacks_thrice" in attacker.traits:
        yield msg("Cancelling uses up one of its three attacks.")
    elif "attacks_twice" in attacker.traits:
        yield (
            msg("Cancelling uses up the first of its two attacks.")
            if again
            else msg("Cancelling uses up its second attack.")
        )
