emblem: wolf-howl
board: {attacker: [Sky Striker Ace - Hayate], defender: [Cyber Dragon], target: direct, rules: tournament}
steps:
  - en: Hayate attacks directly by its own effect. Drag Bystial Magnamhut to the defender.
    de: Hayate greift durch seinen Effekt direkt an. Zieh „Abgeheuerlicher Magnamhut“ zum Verteidiger.
    move: {summon: Bystial Magnamhut}
    outcome: replay
  - en: A replay, but nothing holds Hayate back. Attack directly again.
    de: Ein Replay, aber nichts hält Hayate auf. Greif wieder direkt an.
    move: {choose: direct}
    outcome: continues
  - en: Now negate its effect. Drag Forbidden Chalice onto Hayate.
    de: Annulliere jetzt seinen Effekt. Zieh „Verbotener Kelch“ auf Hayate.
    move: {activate: Forbidden Chalice, target: Sky Striker Ace - Hayate}
    outcome: replay
  - en: This replay leaves no direct attack. New cards, same rule.
    de: Dieses Replay lässt keinen direkten Angriff übrig. Neue Karten, dieselbe Regel.
