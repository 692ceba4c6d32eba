emblem: rally-the-troops
board: {attacker: [Celtic Guardian, Dark Magician], defender: [Beaver Warrior], rules: tournament}
steps:
  - en: The Battle Phase begins with a small attack. Drag Battle Ox to the defender.
    de: Die Battle Phase beginnt mit einem kleinen Angriff. Zieh den Kampfochsen zum Verteidiger.
    move: {summon: Battle Ox}
    outcome: replay
  - en: Cancel the attack, and see who may still attack.
    de: Brich den Angriff ab und sieh, wer noch angreifen darf.
    move: {choose: cancel}
    outcome: cancelled
  - en: Celtic Guardian has used up its attack. Dark Magician has not.
    de: Der Keltische Wächter hat seinen Angriff verbraucht, der Dunkle Magier nicht.
    move: {attack: Dark Magician, target: Battle Ox}
    button: {en: Attack Battle Ox, de: Den Kampfochsen angreifen}
    outcome: continues
  - en: A new attack, and nobody answers it.
    de: Ein neuer Angriff, und niemand antwortet darauf.
    move: battle
    button: {en: Fight the battle, de: Den Kampf austragen}
    outcome: fought
  - en: Both have had their attack. Fought or cancelled, it is used up, except in the Goat format.
    de: Beide hatten ihren Angriff. Ob ausgetragen oder abgebrochen, er ist verbraucht, außer im Goat-Format.
