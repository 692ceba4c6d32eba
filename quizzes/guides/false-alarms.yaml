emblem: ringing-bell
board: {attacker: [Gemini Elf], defender: [Giant Soldier of Stone]}
steps:
  - en: Not everything rewinds an attack. Drag Book of Moon onto the target.
    de: Nicht alles spult einen Angriff zurück. Zieh „Buch des Mondes“ auf das Ziel.
    move: {activate: Book of Moon, target: Giant Soldier of Stone}
    outcome: continues
  - en: Face-down, but still there. Now halve the attacker's ATK with Shrink.
    de: Verdeckt, aber noch da. Halbiere jetzt mit „Schrumpfen“ die ATK des Angreifers.
    move: {activate: Shrink, target: Gemini Elf}
    outcome: continues
  - en: No way back, however bad it looks. Drag Baby Dragon to the turn player's side.
    de: Kein Zurück, so schlecht es auch aussieht. Zieh den Babydrachen zum Zugspieler.
    move: {summon: Baby Dragon, side: attacker}
    outcome: continues
  - en: "Three false alarms. Ask one thing: did a monster join or leave the defender?"
    de: "Dreimal falscher Alarm. Frag nur eines: Ist beim Verteidiger ein Monster gekommen oder gegangen?"
