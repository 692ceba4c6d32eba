"""What stands before an effect's colon says when, and what stands before its semicolon at what cost."""

from .phrases import Phrases

_THEIRS = (
    r"(?:(?:an|your|the) opponent's monster|a monster your opponent controls|1 of your opponent's monsters"
    r"|their monster|your opponent)"
)
_OURS = r"(?:a monster you control|your monster|1 of your monsters)"
_ATTACKED = r"is (?:targeted for an attack|(?:selected|chosen|targeted) as (?:an|the) attack target)"
_A_MONSTER = r"(?:a|any|1|1 or more) monster(?:s|\(s\))?"
_LINKS = {
    r"a spell(?: card)?": "answers_spell",
    r"a trap(?: card)?": "answers_trap",
    r"a spell/trap": "answers_spell_or_trap",
    r"(?:(?:an?|any) (?:effect )?monster(?:'s)? effect|the effect of an? (?:effect )?monster)": (
        "answers_monster"
    ),
    r"a (?:spell/trap|spell card, trap card),? or (?:a )?monster effect,?": "answers_card",
    r"a spell/trap or effect": "answers_spell_or_trap ?",
    r"a card (?:or )?effect": "answers_anything",
}
# In the Battle Phase only effects summon, so no summon is made that could be negated.
_A_SUMMON = rf"{_A_MONSTER} would be (?:(?:normal or )?special )?summoned"
_OR = r",? or (?:when |if )?"
_ANY_LINK = r"(?:a (?:spell/trap|spell card, trap card),? or monster effect,?|a card or effect)"
# What follows "when" or "if".
_EVENTS = {
    rf"{_THEIRS} declares an attack(?: with a monster)?": "opponent_attacks",
    rf"an attack is declared by {_THEIRS}": "opponent_attacks",
    rf"a direct attack is declared by {_THEIRS}": "direct_attack",
    rf"{_THEIRS} attacks(?: with a monster)?": "opponent_attacks ?",
    r"an opponent's [^,]*monster declares an attack": "opponent_attacks ?",
    rf"{_THEIRS} declares a direct attack(?: (?:on|against) you| with a monster)?": "direct_attack",
    rf"{_THEIRS} attacks (?:you )?directly|you are attacked directly": "direct_attack ?",
    r"a direct attack is declared|(?:an?|your) [^,]* declares a direct attack": "direct_attack ?",
    r"(?:(?:a|any|either player's) monster|(?:a|either) player) declares an attack": "any_attack",
    r"an attack is declared": "any_attack",
    rf"{_OURS} declares an attack": "any_attack own_turn",
    r"(?:a|an(?! opponent)) [^,]* declares an attack": "any_attack ?",
    r"this card declares an attack": "this_attacks",
    rf"this (?:face-up )?card {_ATTACKED}": "this_attacked",
    rf"{_OURS} {_ATTACKED}|{_THEIRS} targets {_OURS} for an attack": "own_attacked",
    rf"(?:an?|another|your) [^,]*monster(?: you control)? {_ATTACKED}": "own_attacked ?",
    rf"your opponent (?:(?:normal or )?special )?summons {_A_MONSTER}": "opponent_summons",
    rf"{_A_MONSTER} (?:is|are) (?:(?:normal or )?special )?summoned": "any_summon",
    rf"{_A_MONSTER} (?:is|are) (?:(?:normal or )?special )?summoned by your opponent": "opponent_summons",
    rf"your opponent (?:normal|flip|normal or flip) summons {_A_MONSTER}": "main_phase normal_summon",
    _A_SUMMON: "main_phase",
    **{
        rf"(?:{_A_SUMMON}{_OR})?(?:{card} (?:is activated|activates)|(?:a|either) player activates {card})"
        rf"(?:{_OR}{_A_SUMMON})?": words
        for card, words in _LINKS.items()
    },
    rf"(?:{_A_SUMMON}{_OR})?a monster activates (?:its|an) effect": "answers_monster",
    rf"(?:{_A_SUMMON}{_OR})?{_ANY_LINK} is activated that includes an effect that special summons "
    rf"{_A_MONSTER}": "answers_summoning ?",
    rf"{_ANY_LINK} is activated that would destroy [^,]*": "answers_destruction ?",
    rf"your opponent activates {_ANY_LINK} that would destroy [^,]*": "answers_destruction opponents_link ?",
    **{rf"your opponent activates {card}": f"{words} opponents_link" for card, words in _LINKS.items()},
    r"you take battle damage": "battle_damage",
    r"this (?:attacking )?card destroys (?:a|an opponent's) monster by battle": "destroys_by_battle ?",
    r"this card is sent from the field to the gy": "this_sent ?",
    rf"(?:{_OURS}|a monster\(s\) you control) is destroyed(?: by battle)?": "own_destroyed ?",
}
# What follows "while" or "if".
_STATES = {
    r"(?:they (?:control|have)|your opponent (?:controls|has)) (?:at least (\d)|(\d) or more) "
    r"(?:attack position monsters|monsters in attack position)": r"opponent_has_attackers=\1\2",
    r"it is your opponent's turn": "opponents_turn",
    r"you control no cards": "empty_field",
    r"this card is in your hand": "from_hand",
    r"this card is in (?:your|the) gy": "from_graveyard",
}

# "quick" and "normal_summon" are no words of a description, but notes for reading on.
MOMENTS = Phrases(
    {
        **{f"(?:when|whenever|if) (?:{event})": words for event, words in _EVENTS.items()},
        **{f"(?:while |if |when )?(?:{state})": words for state, words in _STATES.items()},
        **{f"in response to the activation of {card}": words for card, words in _LINKS.items()},
        r"(?:on|at|upon) (?:an|your) opponent's attack declaration": "opponent_attacks",
        r"during the damage step": "damage_step ?",
        r"during damage calculation": "damage_calculation ?",
        rf"during damage calculation, (?:if|when) {_THEIRS} attacks": "damage_calculation opponents_turn",
        r"(?:only )?(?:during|on|in) (?:your|the) opponent's turn(?: only)?": "opponents_turn",
        r"(?:during|on|in) your (?:own )?turn(?: only)?": "own_turn",
        r"once per opponent's turn": "opponents_turn once_per_copy",
        r"once per turn": "once_per_copy",
        r"during (?:the|a) battle phase": "battle_phase",
        r"during either player's battle phase": "battle_phase quick",
        r"during your opponent's battle phase": "opponents_turn battle_phase",
        r"during your battle phase": "own_turn battle_phase",
        r"during (?:the|your|your opponent's|either player's) main phase(?: [12])?(?! or)": "main_phase",
        r"during the main (?:phase )?or battle phase": "",
        r"during your opponent's main (?:phase )?or battle phase": "opponents_turn",
        r"during either player's turn|quick effect": "quick",
    }
)

_HAND_CARD = r"(?:1|2|a) (?:card|monster|spell|trap|spell/trap)(?: card)?s?"
COSTS = Phrases(
    {
        r"you can|activate this (?:effect|card)(?: by)?|by|as (?:a|the) cost": "",
        rf"discard(?:ing)? {_HAND_CARD}(?: from your hand)?(?: to the gy)?": "discard",
        rf"send(?:ing)? {_HAND_CARD} from your hand to the gy": "discard",
        r"discard \d [^,]*": "discard ?",
        r"pay(?:ing)? (\d+) lp": r"pay_lp=\1",
        r"pay(?:ing)? half (?:of )?your lp": "pay_half_lp",
        r"tribut(?:e|ing) (?:1|a) monster(?: you control)?": "tribute",
        r"tribut(?:e|ing) 1 (?![^,]*hand)[^,]*": "tribute ?",
        r"(?:banish|send|return) 1 [^,]*monster you control(?: to the \w+)?": "tribute ?",
        r"tribute this (?:face-up )?card": "tribute_this",
        r"(?:banish|send) this (?:face-up )?card (?:you control|from the field)[^,]*": "tribute_this ?",
        r"detach (\d) (?:xyz )?materials? from this card": r"detach=\1",
        r"discard this card(?: from your hand)?(?: to the gy)?": "from_hand",
        r"(?:send|banish|reveal) this card (?:from|in) your hand(?: to the gy)?": "from_hand",
        r"banish this card (?:from|in) (?:your|the) gy": "from_graveyard",
    }
)
