emblem: mirror-mirror
board: {attacker: [Summoned Skull], defender: [Celtic Guardian]}
steps:
  - en: Mirror Force could answer this declaration. Let it wait, and drag Battle Ox to the defender.
    de: „Spiegelkraft“ könnte auf diese Deklaration antworten. Lass sie liegen und zieh den Kampfochsen zum Verteidiger.
    move: {summon: Battle Ox}
    outcome: replay
  - en: Continue against Celtic Guardian, and see which cards still answer.
    de: Greif weiter den Keltischen Wächter an und sieh, welche Karten noch antworten.
    move: {choose: Celtic Guardian}
    outcome: continues
  - en: Mirror Force has missed its window. But a target was chosen, so drag Shift onto Battle Ox.
    de: „Spiegelkraft“ hat ihr Zeitfenster verpasst. Aber ein Ziel wurde gewählt, also zieh „Verlagerung“ auf den Kampfochsen.
    too_late: [Mirror Force]
    move: {activate: Shift, target: Battle Ox}
    outcome: continues
  - en: A card moved the attack, and that is no replay. The turn player has no say.
    de: Eine Karte hat den Angriff umgelenkt, und das ist kein Replay. Der Zugspieler wird nicht gefragt.
