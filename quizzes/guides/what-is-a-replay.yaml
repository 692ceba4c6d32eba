emblem: return-arrow
board: {attacker: [Summoned Skull], defender: [Feral Imp]}
steps:
  - en: The turn player attacks. Drag Battle Ox to the defender's side.
    de: Der Zugspieler greift an. Zieh den Kampfochsen zum Verteidiger.
    move: {summon: Battle Ox}
    outcome: replay
  - en: A replay! Press “New target”.
    de: Ein Replay! Drücke „Neues Angriffsziel“.
    move: {choose: Battle Ox}
    outcome: continues
  - en: Leaving counts too. Drag Feral Imp to the Graveyard.
    de: Auch Gehen zählt. Zieh den Wilden Kobold auf den Friedhof.
    move: {effect: {do: leave, monster: Feral Imp}}
    outcome: replay
  - en: "Any monster that joins or leaves the defender causes a replay."
    de: "Jedes Kommen und Gehen beim Verteidiger bedeutet ein Replay."
