"""The moves that a `build` question can allow, in words."""

from webapp.i18n import msg

MOVE_NAMES = {
    "summon": msg("Summon from the tray"),
    "leave": msg("Remove a monster"),
    "control": msg("Change control"),
    "swap": msg("Trade two monsters"),
    "position": msg("Turn a monster"),
    "stats": msg("Change ATK or DEF"),
    "move": msg("Move to another zone"),
    "grant": msg("Give a trait"),
    "revoke": msg("Take a trait away"),
    "redirect": msg("Redirect the attack"),
    "negate_attack": msg("Negate the attack"),
    "end_battle_phase": msg("End the Battle Phase"),
    "force_battle": msg("Force a battle"),
    "no_battle_damage": msg("Prevent battle damage"),
    "lp": msg("Take 1000 LP"),
}
