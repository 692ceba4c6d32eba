emblem: crossed-swords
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
  - en: "That is the heart of it: a monster joins or leaves the defender, and the attack is rewound."
    de: "Das ist der Kern: Ein Monster kommt zum Verteidiger oder geht, und der Angriff wird zurückgespult."
