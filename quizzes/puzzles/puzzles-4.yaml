format: 2
title:
  de: Für Könner
  en: For experts
questions:
- id: too-many-cooks
  kind: duel
  prompt:
    de: Zu viele Köche
    en: Too many cooks
  rules: edison
  board:
    attacker:
    - {id: a1, name: Battle Ox}
    - {id: a2, name: Blue-Eyes White Dragon}
    defender:
    - {id: d1, name: Beaver Warrior}
    - {id: d2, name: Aqua Madoor}
  lp: {attacker: 3000, defender: 2000}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Compulsory Evacuation Device}
    defender:
    - {card: Mystik Wok}
  hint:
    de: Der Gegner kann ein Monster gegen LP eintauschen. Rechne für jedes Monster, das du heimschicken könntest, die Summe aus.
    en: They can eat one monster for LP. Work out the total for each monster that you could send home.

- id: every-last-point
  kind: duel
  prompt:
    de: Bis zum letzten Punkt
    en: Every last point
  rules: edison
  board:
    attacker:
    - {id: a1, name: Judge Man}
    - {id: a2, name: Dark Magician}
    defender:
    - {id: d1, name: Aqua Madoor}
  lp: {attacker: 1500, defender: 6400}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Call of the Haunted, brings: {name: Warrior Dai Grepher}}
    - {card: Compulsory Evacuation Device}
  hint:
    de: Die LP des Gegners sind genau die ATK dreier Monster. Kein Angriff darf an einen Kampf verloren gehen.
    en: Their LP are just the ATK of three monsters. No attack may be wasted on a battle.

- id: wait-for-the-hero
  kind: duel
  prompt:
    de: Warte auf den Helden
    en: Wait for the hero
  rules: edison
  board:
    attacker:
    - {id: a1, name: Summoned Skull}
    - {id: a2, name: Gaia The Fierce Knight}
    defender:
    - {id: d1, name: Silver Fang}
  lp: {attacker: 2000, defender: 3600}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Compulsory Evacuation Device}
    defender:
    - {card: A Hero Emerges, brings: {name: Archfiend Soldier}}
  hint:
    de: Das Monster, das du siehst, kannst du schlagen. Behalte deine Falle für das, das noch kommt.
    en: You can beat the monster that you see. Keep your trap for the one that is still to come.

- id: patience-pays
  kind: duel
  prompt:
    de: Geduld zahlt sich aus
    en: Patience pays
  rules: wiki
  board:
    attacker:
    - {id: a1, name: Harpie Lady}
    - {id: a2, name: Mad Dog of Darkness}
    defender: []
  lp: {attacker: 4000, defender: 1950}
  attack: {by: a1, target: direct}
  side: attacker
  cards:
    attacker:
    - {card: Shrink}
    defender:
    - {card: Call of the Haunted, brings: {name: Dark Magician}}
  hint:
    de: Der Blocker kann bei jedem der beiden Angriffe kommen. Nutze deine Karte erst, wenn er da ist.
    en: Their blocker can come during either attack. Use your card only once it has.

- id: used-then-spent
  kind: duel
  prompt:
    de: Erst benutzt, dann geopfert
    en: Used, then spent
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Summoned Skull}
    - {id: a2, name: Curse of Dragon}
    defender:
    - {id: d1, name: Vorse Raider}
    - {id: d2, name: Warrior Dai Grepher}
  lp: {attacker: 1000, defender: 4300}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Enemy Controller}
    defender:
    - {card: Shift}
  hint:
    de: Ein Monster, das schon angegriffen hat, ist der billigste Tribut.
    en: A monster that has already attacked makes the cheapest Tribute.

- id: let-them-commit
  kind: duel
  prompt:
    de: Lass den Gegner vorlegen
    en: Let them commit
  rules: wiki
  board:
    attacker:
    - {id: a1, name: Red-Eyes Black Dragon}
    - {id: a2, name: Axe Raider}
    defender:
    - {id: d1, name: Beaver Warrior}
  lp: {attacker: 1500, defender: 2900}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Compulsory Evacuation Device}
    defender:
    - {card: Rise to Full Height}
  hint:
    de: Die Karte des Gegners kann direkte Angriffe verbieten. Es kommt darauf an, welche der beiden Karten zuerst aufgelöst wird.
    en: Their card can forbid direct attacks. It matters which of the two cards resolves first.

- id: spring-the-trap-first
  kind: duel
  prompt:
    de: Erst die Falle auslösen
    en: Spring the trap first
  rules: goat
  board:
    attacker:
    - {id: a1, name: Battle Ox}
    - {id: a2, name: Blue-Eyes White Dragon}
    defender: []
  lp: {attacker: 2500, defender: 1700}
  attack: {by: a1, target: direct}
  timeline:
  - chain:
    - by: defender
      card: Call of the Haunted
      effects:
      - {do: summon, side: defender, monster: {id: m1, name: Baby Dragon}}
      intent: {brings: {id: new, name: Baby Dragon}}
  side: attacker
  cards:
    attacker:
    - {card: Enemy Controller}
    defender:
    - {card: Sakuretsu Armor}
  hint:
    de: Abbrechen ist hier gratis. Lass dein anderes Monster die Falle auslösen und nutze es, bevor es fort ist.
    en: Cancelling is free here. Let your other monster draw the trap, and make use of it before it is gone.

- id: sharpen-the-sword
  kind: duel
  prompt:
    de: Erst das Schwert schärfen
    en: Sharpen the sword first
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Borrelsword Dragon}
    defender:
    - {id: d1, name: Cyber Dragon}
  lp: {attacker: 3000, defender: 4050}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Borrelsword Dragon}
    - {card: Borrelsword Dragon}
    - {card: Compulsory Evacuation Device}
    defender:
    - {card: Battle Fader}
  hint:
    de: „Kalliberschwert-Drache“ behält die ATK, die er sich nimmt. Lass das auflösen und greif dann direkt an, ohne es zu deklarieren.
    en: Borrelsword keeps the ATK that it takes. Let that resolve, and then go direct without declaring it.

- id: the-cost-stays-paid
  kind: duel
  prompt:
    de: Bezahlt ist bezahlt
    en: The cost stays paid
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Kashtira Fenrir}
    - {id: a2, name: Sky Striker Ace - Hayate}
    defender:
    - {id: d1, name: Cyber Dragon}
  lp: {attacker: 3000, defender: 3900}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Kashtira Fenrir}
    - {card: Solemn Judgment}
    defender:
    - {card: Enemy Controller}
  hint:
    de: Beide Monster müssen direkt treffen. Eine annullierte Karte bekommt ihren Tribut nicht zurück.
    en: Both monsters must hit directly. A negated card does not get its Tribute back.
