emblem: bowman
board: {attacker: ["Jinzo #7", Battle Ox], defender: [Giant Soldier of Stone], target: direct}
steps:
  - en: "Jinzo #7 may attack directly, past any monster. What if it loses that effect?"
    de: "„Jinzo #7“ darf direkt angreifen, an jedem Monster vorbei. Und wenn er diesen Effekt verliert?"
    move: {effect: {do: revoke, monster: "Jinzo #7", trait: direct}}
    button: {en: Take the effect away, de: Den Effekt wegnehmen}
    outcome: replay
  - en: A replay, though no monster moved. Attack the Giant Soldier instead.
    de: Ein Replay, obwohl sich kein Monster bewegt hat. Greif stattdessen den Steinsoldaten an.
    move: {choose: Giant Soldier of Stone}
    outcome: continues
  - en: Now drag the attacker itself to the Graveyard.
    de: Zieh jetzt den Angreifer selbst auf den Friedhof.
    move: {effect: {do: leave, monster: "Jinzo #7"}}
    outcome: replay
  - en: Battle Ox cannot take over. The wiki calls this a replay that can only be cancelled; elsewhere the attack just stops.
    de: Der Kampfochse springt nicht ein. Das Wiki nennt das ein Replay, in dem nur Abbrechen bleibt; sonst endet der Angriff einfach.
