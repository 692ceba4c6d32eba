emblem: divert
board: {attacker: [Gaia The Fierce Knight], defender: [Feral Imp]}
steps:
  - en: It is the Battle Phase. Drag the only target to the Graveyard.
    de: Die Battle Phase läuft. Zieh das einzige Ziel auf den Friedhof.
    move: {effect: {do: leave, monster: Feral Imp}}
    outcome: replay
  - en: The options come from the field as it is now. Take the direct attack.
    de: Die Optionen ergeben sich aus dem jetzigen Feld. Wähle den direkten Angriff.
    move: {choose: direct}
    outcome: continues
  - en: Now put Blue-Eyes White Dragon in its way.
    de: Stell ihm jetzt den Blauäugigen Drachen in den Weg.
    move: {summon: Blue-Eyes White Dragon}
    outcome: replay
  - en: Too strong for Gaia. Cancel the attack.
    de: Zu stark für Gaia. Brich den Angriff ab.
    move: {choose: cancel}
    outcome: cancelled
  - en: "That has a price: Gaia cannot attack again, or change position in Main Phase 2."
    de: "Das hat seinen Preis: Gaia darf nicht erneut angreifen und in der Main Phase 2 die Position nicht ändern."
