# The start page. Its first screen may hold 25 words in all, the cards' names included.
board: {attacker: [Dark Magician], defender: [Celtic Guardian]}
steps:
  - en: Drag Battle Ox to the defender.
    de: Zieh den Kampfochsen zum Verteidiger.
    move: {summon: Battle Ox}
    outcome: replay
  - en: A new monster rewinds the attack. Choose again!
    de: Ein neues Monster spult den Angriff zurück. Wähle neu!
    move: {choose: any}
  - en: That was a replay. The course shows when you get one, and what it costs.
    de: Das war ein Replay. Der Kurs zeigt, wann es eines gibt und was es kostet.
