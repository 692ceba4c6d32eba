emblem: crossed-swords
board: {attacker: [Summoned Skull], defender: [Feral Imp]}
steps:
  - en: At the table, cards move the monsters. Drag this Trap from the tray onto Feral Imp.
    de: Am Tisch bewegen Karten die Monster. Zieh diese Falle aus der Ablage auf den Wilden Kobold.
    move: {activate: Compulsory Evacuation Device, target: Feral Imp}
    outcome: replay
  - en: Back to the hand counts as leaving. No monster is left, so attack directly.
    de: Zurück auf die Hand zählt als Gehen. Kein Monster ist übrig, also greif direkt an.
    move: {choose: direct}
    outcome: continues
  - en: Now drag Scapegoat to the defender.
    de: Zieh jetzt „Sündenbock“ zum Verteidiger.
    move: {activate: Scapegoat}
    outcome: replay
  - en: Tokens count too. How a monster comes or goes does not matter, by the wiki's rule or any other.
    de: Auch Spielmarken zählen. Wie ein Monster kommt oder geht, ist egal, nach dem Wiki wie nach jeder anderen Regel.
