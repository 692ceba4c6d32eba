emblem: goat
board: {attacker: [Gemini Elf], defender: [Beaver Warrior], rules: goat}
steps:
  - en: This duel is played in the Goat format. Drag Battle Ox to the defender.
    de: Dieses Duell läuft im Goat-Format. Zieh den Kampfochsen zum Verteidiger.
    move: {summon: Battle Ox}
    outcome: replay
  - en: Here a replay takes back the whole declaration. Pick Battle Ox.
    de: Hier nimmt ein Replay die ganze Deklaration zurück. Wähle den Kampfochsen.
    move: {choose: Battle Ox}
    outcome: continues
  - en: That was a new declaration, so Mirror Force works. Drag it to the defender.
    de: Das war eine neue Deklaration, also wirkt „Spiegelkraft“. Zieh sie zum Verteidiger.
    move: {activate: Mirror Force}
    outcome: stopped
  - en: Under every other rule set, Mirror Force would have come too late. Always ask which one is in force.
    de: Nach jedem anderen Regelwerk wäre „Spiegelkraft“ zu spät gekommen. Frag immer, welches gilt.
