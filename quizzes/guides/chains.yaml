emblem: crossed-chains
board: {attacker: [Red-Eyes Black Dragon], defender: [Beaver Warrior]}
before: [open_chain]
steps:
  - en: Start a chain. Drag Compulsory Evacuation Device onto Beaver Warrior.
    de: Beginne eine Kette. Zieh das Zwangsevakuierungsgerät auf den Biberkrieger.
    move: {activate: Compulsory Evacuation Device, target: Beaver Warrior}
  - en: Nothing happens yet. Drag Call of the Haunted to the defender, as Chain Link 2.
    de: Noch passiert nichts. Zieh „Ruf der Gejagten“ als Kettenglied 2 zum Verteidiger.
    move: {activate: Call of the Haunted, brings: Battle Ox}
  - en: Battle Ox will arrive first, and then Beaver Warrior will leave.
    de: Erst wird der Kampfochse kommen, dann geht der Biberkrieger.
    move: resolve_chain
    button: {en: Resolve the chain, de: Kette auflösen}
    outcome: replay
  - en: One monster before, one after, and still a replay. It waited until the whole chain had resolved.
    de: Vorher ein Monster, nachher eines, und doch ein Replay. Es hat gewartet, bis die ganze Kette aufgelöst war.
