emblem: crossed-swords
board: {attacker: [Summoned Skull], defender: [Feral Imp]}
steps:
  - en: The attack is declared. Drag this Trap from the tray onto Feral Imp.
    de: Der Angriff ist deklariert. Zieh diese Falle aus der Ablage auf den Wilden Kobold.
    move: {activate: Compulsory Evacuation Device, target: Feral Imp}
    outcome: replay
  - en: Back to the hand counts as leaving. No monster is left, so attack directly.
    de: Zurück auf die Hand zählt als Gehen. Kein Monster ist übrig, also greif direkt an.
    move: {choose: direct}
    outcome: continues
  - en: Scapegoat makes four tokens. Drag it to the defender, and see what the wiki's rule says.
    de: „Sündenbock“ bringt vier Spielmarken. Zieh ihn zum Verteidiger und sieh, was die Regel des Wikis sagt.
    move: {activate: Scapegoat}
    outcome: replay
  - en: Tokens count too. How a monster comes or goes does not matter.
    de: Auch Spielmarken zählen. Wie ein Monster kommt oder geht, ist egal.
