emblem: return-arrow
board: {attacker: [Summoned Skull], defender: [Feral Imp]}
steps:
  - en: The turn player attacks. Drag Battle Ox to the defender's side.
    de: Der Zugspieler greift an. Zieh den Kampfochsen zum Verteidiger.
    move: {summon: Battle Ox}
    outcome: replay
  - en: A monster arrived, so there is a replay. Pick Battle Ox as the new target.
    de: Ein Monster ist dazugekommen, also gibt es ein Replay. Wähle den Kampfochsen als neues Ziel.
    move: {choose: Battle Ox}
    outcome: continues
  - en: Leaving counts too, even if it is not the target. Drag Feral Imp to the Graveyard.
    de: Auch Gehen zählt, selbst wenn es nicht das Ziel ist. Zieh den Wilden Kobold auf den Friedhof.
    move: {effect: {do: leave, monster: Feral Imp}}
    outcome: replay
  - en: "So watch the defender's side: when a monster joins or leaves it, there is a replay."
    de: "Achte also auf die Seite des Verteidigers: Kommt oder geht dort ein Monster, gibt es ein Replay."
