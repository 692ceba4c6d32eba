emblem: return-arrow
board: {attacker: [Summoned Skull], defender: [Feral Imp]}
steps:
  - en: The turn player attacks. Drag Battle Ox to the defender's side.
    de: Der Zugspieler greift an. Zieh den Kampfochsen zum Verteidiger.
    move: {summon: Battle Ox}
    outcome: replay
  - en: That is a replay. Pick Battle Ox as the new target.
    de: Das ist ein Replay. Wähle den Kampfochsen als neues Ziel.
    move: {choose: Battle Ox}
    outcome: continues
  - en: Leaving counts too. Drag Feral Imp to the Graveyard.
    de: Auch Gehen zählt. Zieh den Wilden Kobold auf den Friedhof.
    move: {effect: {do: leave, monster: Feral Imp}}
    outcome: replay
  - en: "Any monster that joins or leaves the defender causes a replay."
    de: "Jedes Monster, das beim Verteidiger kommt oder geht, löst ein Replay aus."
