"""Short labels for the engine's keywords."""

from webapp.engine import Cause, Destination, Frame, Outcome, Position, Rules, Side, State, Trait, Window
from webapp.game import Names
from webapp.i18n import Text, msg

RULES_NAMES: dict[Rules, Text] = {
    "wiki": msg("Wiki"),
    "tournament": msg("Tournament"),
    "goat": msg("Goat"),
    "edison": msg("Edison"),
}
# As a player who is asked for their own would name them.
FORMAT_NAMES: dict[Rules, Text] = {
    "tournament": msg("Today's TCG and OCG"),
    "edison": msg("Edison (2010)"),
    "goat": msg("Goat (2005)"),
    "wiki": msg("The wiki article's rule"),
}
SIDE_NAMES: dict[Side, Text] = {"attacker": msg("Turn player"), "defender": msg("Defender")}
OUTCOME_NAMES: dict[Outcome, Text] = {
    "replay": msg("Replay!"),
    "continues": msg("The attack continues"),
    "stopped": msg("The attack stops"),
    "cancelled": msg("Attack cancelled"),
    "fought": msg("The battle is fought"),
}
WINNER_NAMES: dict[Side, Text] = {
    "attacker": msg("The turn player wins"),
    "defender": msg("The defender wins"),
}
CAUSE_NAMES: dict[Cause, Text] = {
    "monsters_changed": msg("the defender's monsters changed"),
    "direct_attack_lost": msg("the direct attack was lost"),
    "target_unattackable": msg("the target can no longer be attacked"),
    "direct_attack_gained": msg("a direct attack was gained"),
    "attacker_lost": msg("the attacker was lost"),
    "attacker_turned": msg("the attacker was turned"),
    "attack_negated": msg("the attack was negated"),
    "battle_phase_ended": msg("the Battle Phase was ended"),
    "target_lost": msg("the target was lost in the Damage Step"),
    "duel_over": msg("the duel ended"),
}
POSITION_NAMES: dict[Position, Text] = {
    "attack": msg("Attack Position"),
    "defense": msg("Defense Position"),
    "set": msg("Face-down"),
}
DESTINATION_NAMES: dict[Destination, Text] = {
    "graveyard": msg("To the Graveyard"),
    "banished": msg("Banish"),
    "hand": msg("To the hand"),
    "deck": msg("To the Deck"),
}
TRAIT_NAMES: dict[Trait, Text] = {
    "direct": msg("may attack directly"),
    "no_direct": msg("cannot attack directly"),
    "untargetable": msg("cannot be chosen as a target"),
    "unattackable": msg("cannot be attacked"),
    "cannot_attack": msg("cannot attack"),
    "attacks_in_defense": msg("attacks in Defense Position"),
    "must_attack": msg("must attack"),
    "attacks_twice": msg("attacks twice"),
    "attacks_all": msg("attacks each monster once"),
    "indestructible": msg("is not destroyed by battle"),
    "cannot_declare": msg("cannot declare an attack"),
    "picks_target": msg("lets the defender pick targets"),
    "attacks_thrice": msg("attacks three times"),
    "piercing": msg("deals piercing damage"),
}
WINDOW_NAMES: dict[Window, Text] = {
    "attack_declared": msg("when an attack is declared"),
    "targeted": msg("when a monster is chosen as the target"),
}


def option_label(option: str, state: State, names: Names) -> Text:
    """The button for an option of the replay in this state."""
    if option == "cancel":
        return msg("Cancel the attack")
    if option == "direct":
        return msg("Attack directly")
    if option == state.target:
        return msg("Continue: {monster}", monster=names[option])
    return msg("New target: {monster}", monster=names[option])


def frame_label(frame: Frame) -> Text:
    """The moment that a frame stands for, without saying what it did to the attack."""
    number = (frame.link or 0) + 1
    match frame.kind:
        case "declaration":
            return msg("Attack declaration")
        case "cost":
            return msg("Cost of Chain Link {number}", number=number)
        case "link":
            return msg("Chain Link {number} resolves", number=number)
        case "resolved":
            return msg("The chain has resolved")
        case "choice" if frame.state.board.defender_picks_target and not frame.state.between_attacks:
            return msg("The defender picks the target")
        case "choice":
            return msg("The turn player chooses")
        case "damage_step":
            return msg("Damage Step")
        case "battle":
            return msg("The battle")


def options_in_order(state: State) -> list[str]:
    """The replay's options as players read them: the old target, the others from the left, direct, cancel."""
    monsters = sorted(state.board.defender, key=lambda monster: (monster.id != state.target, monster.zone))
    ordered = [*(monster.id for monster in monsters), "direct", "cancel"]
    return [option for option in ordered if option in (state.verdict.options or ())]


def phase_of(frame: Frame, *, stacking: bool = False) -> str:
    """Which of the four phases above the board to mark; empty once the attack has ended."""
    if frame.state.in_damage_step:
        return "damage_step"
    if stacking or frame.link is not None:
        return "chain"
    if frame.state.between_attacks:
        return ""
    if frame.state.verdict.outcome == "replay" or frame.kind == "choice":
        return "replay"
    return "declaration" if frame.kind == "declaration" else "chain"
