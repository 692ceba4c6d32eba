emblem: gavel
board: {attacker: [Summoned Skull], defender: [Celtic Guardian, Baby Dragon], rules: tournament}
steps:
  - en: “Judge!” Check the rule set, and call each ruling before you move. Drag Baby Dragon to the Graveyard.
    de: „Judge!“ Sieh nach dem Regelwerk und entscheide, bevor du ziehst. Zieh den Babydrachen auf den Friedhof.
    move: {effect: {do: leave, monster: Baby Dragon}}
    outcome: replay
  - en: A replay is due, but another card follows at once. Drag Book of Moon onto the attacker.
    de: Ein Replay ist fällig, aber sofort folgt eine weitere Karte. Zieh „Buch des Mondes“ auf den Angreifer.
    move: {activate: Book of Moon, target: Summoned Skull}
    outcome: stopped
  - en: "An end beats a replay. So ask in order: has it ended? Is it the Damage Step? Is a replay due?"
    de: "Ein Ende schlägt ein Replay. Frag also der Reihe nach: Ist er beendet? Läuft der Damage Step? Ist ein Replay fällig?"
