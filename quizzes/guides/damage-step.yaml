emblem: heavy-lightning
board: {attacker: [Dark Magician], defender: [Battle Ox]}
steps:
  - en: Nobody answers this attack, so it moves on to the Damage Step.
    de: Niemand antwortet auf diesen Angriff, also geht es in den Damage Step.
    move: damage_step
    button: {en: Begin the Damage Step, de: Damage Step beginnen}
    outcome: continues
  - en: Try the old trick. Drag Feral Imp to the defender.
    de: Versuch den alten Trick. Zieh den Wilden Kobold zum Verteidiger.
    move: {summon: Feral Imp}
    outcome: continues
  - en: Too late for a replay. Now drag the target to the Graveyard.
    de: Zu spät für ein Replay. Zieh jetzt das Ziel auf den Friedhof.
    move: {effect: {do: leave, monster: Battle Ox}}
    outcome: stopped
  - en: No battle and no new target. In the Damage Step, an attack is never rewound.
    de: Kein Kampf und kein neues Ziel. Im Damage Step wird ein Angriff nie zurückgespult.
