"""What the panel's lists offer. Each value is one or more words of a `Description`."""

from webapp.cardlist.listed import ListedCard
from webapp.i18n import Text, msg

Choices = dict[str, Text]

_SPELLS: Choices = {
    "quick_play": msg("Quick-Play Spell"),
    "spell": msg("Spell of Spell Speed 1"),
    "spell from_graveyard": msg("Spell in the Graveyard"),
}
_TRAPS: Choices = {
    "trap": msg("Normal Trap"),
    "continuous_trap": msg("Continuous Trap"),
    "counter_trap": msg("Counter Trap"),
    "trap in_play": msg("Trap that is face-up already"),
    "trap from_graveyard": msg("Trap in the Graveyard"),
}
MONSTER_KINDS: Choices = {
    "trigger": msg("Trigger Effect on the field"),
    "trigger from_hand": msg("Trigger Effect in the hand"),
    "trigger from_graveyard": msg("Trigger Effect in the Graveyard"),
    "quick_effect": msg("Quick Effect on the field"),
    "quick_effect from_hand": msg("Quick Effect in the hand"),
    "quick_effect from_graveyard": msg("Quick Effect in the Graveyard"),
}
KINDS = _SPELLS | _TRAPS | MONSTER_KINDS
_PRINTED_KINDS: dict[tuple[str | None, str | None], tuple[str, ...]] = {
    ("spell", "Quick-Play"): ("quick_play", "spell from_graveyard"),
    ("spell", "Normal"): ("spell from_graveyard",),
    ("spell", "Ritual"): ("spell from_graveyard",),
    ("trap", "Normal"): ("trap", "trap from_graveyard"),
    ("trap", "Continuous"): ("continuous_trap", "trap in_play", "trap from_graveyard"),
    ("trap", "Counter"): ("counter_trap", "trap from_graveyard"),
}

TIMINGS: Choices = {
    "opponent_attacks": msg("The opponent declares an attack"),
    "direct_attack": msg("The opponent declares a direct attack"),
    "any_attack": msg("Any monster declares an attack"),
    "this_attacks": msg("This monster declares an attack"),
    "own_attacked": msg("An own monster is attacked"),
    "this_attacked": msg("This monster is attacked"),
    "opponent_summons": msg("The opponent summons"),
    "any_summon": msg("A monster is summoned"),
    "answers_spell": msg("A Spell is activated"),
    "answers_trap": msg("A Trap is activated"),
    "answers_spell_or_trap": msg("A Spell or Trap is activated"),
    "answers_monster": msg("A monster's effect is activated"),
    "answers_card": msg("A Spell, Trap or monster effect is activated"),
    "answers_destruction": msg("An effect that destroys is activated"),
    "answers_summoning": msg("An effect that summons is activated"),
    "answers_opponent": msg("The opponent activates anything"),
    "answers_anything": msg("Anything is activated"),
    "damage_step": msg("Before damage calculation"),
    "damage_calculation": msg("During damage calculation"),
    "battle_damage": msg("Its player takes battle damage"),
    "destroys_by_battle": msg("This monster's attack destroys a monster"),
    "this_sent": msg("This monster goes to the Graveyard"),
    "own_destroyed": msg("An own monster is destroyed"),
    "other_event": msg("Something else, which has just happened"),
    "main_phase": msg("Only in the Main Phase"),
}
COSTS: Choices = {
    "discard": msg("Cards from the hand or Graveyard"),
    "pay_lp": msg("LP"),
    "pay_half_lp": msg("Half the LP"),
    "tribute": msg("An own monster"),
    "tribute_this": msg("This monster"),
    "detach": msg("Xyz materials"),
}
SELECTIONS: Choices = {
    "target": msg("1 target"),
    "target=2": msg("2 targets"),
    "target=2 or_fewer": msg("Up to 2 targets"),
    "target or_spell_trap": msg("1 target, also a Spell or Trap"),
    "target attacker": msg("The attacker, as its target"),
    "attacker": msg("The attacker, without targeting"),
    "attack_target": msg("The attacked monster"),
    "this": msg("This monster"),
    "choose": msg("1 monster, without targeting"),
    "summoned": msg("The monsters just summoned"),
    "all other attack_position": msg("All opposing monsters in Attack Position"),
    "all other face_up": msg("All opposing face-up monsters"),
    "all other": msg("All opposing monsters"),
    "all own": msg("All own monsters"),
    "all face_up": msg("All face-up monsters"),
    "all": msg("All monsters"),
}
ACTIONS: dict[Text, Choices] = {
    msg("Remove"): {
        "destroy": msg("Destroy"),
        "banish": msg("Banish"),
        "to_hand": msg("Return to the hand"),
        "to_deck": msg("Return to the Deck"),
        "to_graveyard": msg("Send to the Graveyard"),
    },
    msg("Attack"): {
        "negate_attack": msg("Negate the attack"),
        "end_battle_phase": msg("End the Battle Phase"),
        "move_attack": msg("Move the attack to it"),
        "make_direct": msg("Turn it into a direct attack"),
        "force_battle": msg("Force a battle with it"),
        "no_battle_damage": msg("Prevent battle damage"),
        "no_damage_this_battle": msg("Prevent this battle's damage"),
    },
    msg("Summon"): {
        "summon_this": msg("Summon this card"),
        "summon": msg("Summon another monster"),
        "summon_tokens": msg("Summon tokens"),
        "give_tokens": msg("Give the opponent tokens"),
    },
    msg("Position and control"): {
        "face_down": msg("Turn face-down"),
        "to_defense": msg("Turn to Defense Position"),
        "to_attack": msg("Turn to Attack Position"),
        "change_position": msg("Change the battle position"),
        "take_control": msg("Take control"),
        "give_control": msg("Give control away"),
    },
    msg("ATK"): {
        "gain_atk": msg("Raise ATK by"),
        "lose_atk": msg("Lower ATK by"),
        "lose_atk_each": msg("Lower ATK for each opposing monster by"),
        "set_atk": msg("Set ATK to"),
        "halve_atk": msg("Halve the ATK"),
        "halve_original_atk": msg("Halve the original ATK"),
    },
    msg("Negate"): {
        "negate_effects": msg("Negate a monster's effects"),
        "negate_and_destroy": msg("Negate the activation and destroy"),
        "negate_activation": msg("Negate the activation"),
        "negate_effect": msg("Negate the activated effect"),
        "negate_traps": msg("Negate all other Traps on the field"),
    },
    msg("From now on"): {
        "cannot_attack": msg("It cannot attack"),
        "cannot_be_attacked": msg("It cannot be attacked"),
        "attacks_directly": msg("It can attack directly"),
        "attacks_twice": msg("It can attack twice"),
        "survives_battle": msg("It survives battles"),
        "survives_effects": msg("Effects cannot destroy it"),
        "cannot_be_targeted": msg("Effects cannot target it"),
        "unaffected": msg("Spells and Traps do not affect it"),
        "keeps_position": msg("It cannot change its position"),
        "bound": msg("It is destroyed when this card leaves"),
        "banish_on_leaving": msg("It is banished when it leaves"),
    },
    msg("Other"): {
        "damage": msg("Deal damage"),
        "damage_its_atk": msg("Deal its ATK as damage"),
        "damage_both_original_atk": msg("Deal its original ATK as damage to both players"),
        "damage_both_half_atk": msg("Deal half their original ATK as damage to both players"),
        "take_damage_its_atk": msg("Take its ATK as damage"),
        "gain_lp": msg("Gain LP"),
        "gain_lp_its_atk": msg("Gain its ATK as LP"),
        "nothing": msg("Nothing that touches the battle"),
    },
}


def kinds_of(card: ListedCard | None, *, is_monster: bool) -> Choices:
    """Those that a card printed like this can be, so that its Spell Speed cannot be misstated."""
    if is_monster:
        return MONSTER_KINDS
    if card is None:
        return KINDS
    usual = ("spell", "spell from_graveyard") if card.frame == "spell" else tuple(_TRAPS)
    return {words: KINDS[words] for words in _PRINTED_KINDS.get((card.frame, card.type), usual)}
