"""Why a scenario or a move was refused."""

from difflib import get_close_matches
from typing import Any

from webapp.engine import ScenarioError
from webapp.game import Names
from webapp.i18n import Text, joined, listed, msg

from .terms import WINDOW_NAMES


def refusal(error: ScenarioError, names: Names | None = None) -> Text:
    """The cause in words. With `names`, monsters are called by name instead of by id."""
    details: dict[str, Any] = dict(error.details)
    for key in ("monster", "other"):
        if key in details:
            details[key] = names[details[key]] if names else f"“{details[key]}”"
    return _malformed(error.code, details) or _illegal(error.code, details)


def located_refusal(error: ScenarioError) -> Text:
    """The cause with its place in the scenario."""
    return joined((error.place, refusal(error)), ": ") if error.path else refusal(error)


def _malformed(code: str, d: dict[str, Any]) -> Text | None:
    match code:
        case "too_large":
            return msg("The scenario is larger than {limit} kB.", **d)
        case "too_deep":
            return msg("The data is nested more than {limit} levels deep.", **d)
        case "too_many_steps":
            return msg("A timeline holds at most {limit} steps.", **d)
        case "too_many_links":
            return msg("A chain holds at most {limit} links.", **d)
        case "too_many_face_up":
            return msg("A position holds at most {limit} face-up Spells and Traps.", **d)
        case "too_much_described":
            return msg("The described cards of one position can have at most {limit} actions in all.", **d)
        case "not_utf8":
            return msg("The text is not UTF-8 (byte {position}).", **d)
        case "not_json":
            return msg("This is not valid JSON (character {position}).", **d)
        case "json_cut_short":
            return msg("The JSON ends too early; it may have been cut off.")
        case "bad_number":
            return msg("The JSON holds a number that is too large, or not a number.")
        case "expected_mapping":
            return msg("Expected keys with values, but found “{value}”.", **d)
        case "expected_list":
            return msg("Expected a list, but found “{value}”.", **d)
        case "expected_text":
            return msg("Expected text that is not empty, but found “{value}”.", **d)
        case "expected_number":
            return msg("Expected a whole number from {low} to {high}, but found “{value}”.", **d)
        case "rival_words":
            return msg("A card cannot be described by both “{one}” and “{other}”.", **d)
        case "description_lacks_kind":
            return msg("Say what kind of card it is.")
        case "description_lacks_effect":
            return msg("Say what the card does.")
        case "description_lacks_monsters":
            return msg("Say which monsters the card does that to.")
        case "expected_flag":
            return msg("Expected true or false, but found “{value}”.", **d)
        case "expected_true":
            return msg(
                "Expected true, but found “{value}”. Leave the step out to stay in the Battle Step.", **d
            )
        case "expected_pair":
            return msg("Expected a list of two monster ids.")
        case "text_too_long":
            return msg("The text is longer than {limit} characters.", **d)
        case "unprintable":
            return msg("“{value}” holds a character that cannot be shown.", **d)
        case "missing_key":
            return msg("The key “{key}” is missing.", **d)
        case "unknown_key":
            return joined(
                (msg("Unknown key “{value}”.", value=d["value"]), _suggestion(d["value"], d["known"]))
            )
        case "unknown_word":
            return joined(
                (msg("Unknown value “{value}”.", value=d["value"]), _suggestion(d["value"], d["known"]))
            )
        case "reserved_id":
            return msg("“{value}” is the name of an option, so it cannot be a monster's id.", **d)
        case "one_key_a_step":
            return msg("A step has exactly one of the keys chain, choose, damage_step, battle and attack.")
    return None


def _suggestion(value: str, known: tuple[str, ...]) -> Text:
    close = get_close_matches(value.strip().lower(), known, n=1)
    if close:
        return msg("Did you mean “{word}”?", word=close[0])
    return msg("Use {words}.", words=listed(known, "or"))


def _illegal(code: str, d: dict[str, Any]) -> Text:
    match code:
        case "not_on_field":
            return msg("{monster} is not on the field.", **d)
        case "id_taken":
            return msg("{monster} is already on the field; each monster needs an id of its own.", **d)
        case "side_full" if d["side"] == "defender":
            return msg("The defender's side is full: it holds at most five monsters.")
        case "side_full":
            return msg("The turn player's side is full: it holds at most five monsters.")
        case "zone_taken":
            return msg("Zone {zone} is already taken.", zone=d["zone"])
        case "swap_same_side":
            return msg("{monster} and {other} are on the same side; a swap needs one of each side.", **d)
        case "redirect_wrong_side" | "target_wrong_side":
            return msg("{monster} is not the defender's, so it cannot be the target.", **d)
        case "attacker_wrong_side":
            return msg("{monster} is not the turn player's, so it cannot attack.", **d)
        case "attacker_cannot_attack":
            return msg("{monster} cannot attack.", **d)
        case "attacker_not_upright":
            return msg("{monster} cannot attack in its battle position.", **d)
        case "no_direct_attack":
            return msg("{monster} may not attack directly here.", **d)
        case "target_protected":
            return msg("{monster} cannot be chosen as the attack target.", **d)
        case "empty_chain":
            return msg("A chain needs at least one link.")
        case "window_closed":
            return msg(
                "This link can be activated only {moment}, and that moment is not now.",
                moment=WINDOW_NAMES[d["window"]],
            )
        case "no_replay":
            return msg("There is no replay, so there is nothing to choose.")
        case "not_an_option":
            options = listed(d["options"], "or")
            return msg(
                "“{option}” is not an option in this replay. Choose {options}.",
                option=d["option"],
                options=options,
            )
        case "damage_step_twice":
            return msg("The Damage Step has already begun.")
        case "replay_pending":
            return msg("The Damage Step cannot begin before the turn player has chosen in the replay.")
        case "attack_over":
            return msg("The Damage Step cannot begin, because the attack has ended.")
        case "battle_phase_over":
            return msg("The Battle Phase has ended, so {monster} cannot attack.", **d)
        case "no_attack_left":
            return msg("{monster} has used up its attacks for this turn.", **d)
        case "attacker_cannot_declare":
            return msg("{monster} cannot declare an attack.", **d)
        case "cost_too_high":
            return msg(
                "An attack by {monster} costs {cost} LP, and the turn player needs more than that.", **d
            )
        case "no_target_left":
            return msg("{monster} has nothing that it may attack.", **d)
        case "sweeper_not_direct":
            return msg("{monster} attacks each monster once, so only its first attack can be direct.", **d)
        case "already_attacked":
            return msg("{monster} has already used an attack on {other}.", **d)
        case "link_not_upright":
            return msg("{monster} is a Link Monster, so it is always in Attack Position.", **d)
        case "has_attacked":
            return msg("{monster} has used an attack, so it cannot change its position this turn.", **d)
        case "just_summoned":
            return msg("{monster} was summoned this turn, so it cannot change its position.", **d)
        case "choice_pending":
            return msg("The turn player has to choose in the replay first.")
        case "attack_under_way":
            return msg("The attack under way has to end before the next is declared. Fight its battle first.")
        case "no_battle":
            return msg("There is no battle to fight, because the attack has ended.")
        case "number_missing":
            return msg("The battle needs the {number} of {monster}. Give it one.", **d)
        case "duel_is_over":
            return msg("The duel is over: a player has 0 LP.")
    raise LookupError(f"no wording for the refusal {code}")
