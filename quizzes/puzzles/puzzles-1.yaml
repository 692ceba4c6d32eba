format: 2
title:
  de: Zum Aufwärmen
  en: Warming up
questions:
- id: too-late-for-the-cylinder
  kind: duel
  prompt:
    de: Zu spät für den Zylinder
    en: Too late for the cylinder
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Dark Magician}
    - {id: a2, name: Battle Ox}
    defender:
    - {id: d1, name: Mystical Elf, position: defense}
    - {id: d2, name: Giant Soldier of Stone, position: defense}
  lp: {attacker: 2000, defender: 500}
  attack: {by: a1, target: d1}
  timeline:
  - chain:
    - by: defender
      card: Call of the Haunted
      effects:
      - {do: summon, side: defender, monster: {id: m1, name: Silver Fang}}
      intent: {brings: {id: new, name: Silver Fang}}
  side: attacker
  cards:
    defender:
    - {card: Magic Cylinder}
  hint:
    de: Die Falle braucht eine Angriffsdeklaration. Ist die Wahl im Replay eine?
    en: Their trap needs an attack declaration. Is the choice in a replay one?

- id: leave-well-alone
  kind: duel
  prompt:
    de: Lass es gut sein
    en: Leave well alone
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Celtic Guardian}
    - {id: a2, name: Axe Raider}
    defender:
    - {id: d1, name: Baby Dragon, position: defense}
    - {id: d2, name: Mystical Elf}
  lp: {attacker: 3000, defender: 1000}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    attacker:
    - {card: Bottomless Trap Hole}
    defender:
    - {card: Interdimensional Matter Transporter}
  hint:
    de: Ein Monster in Verteidigungsposition schluckt einen ganzen Angriff. Was würde der Angreifer wählen, wenn es fort wäre?
    en: A monster in defense position soaks up a whole attack. What would the attacker choose if it were gone?

- id: whose-ticket-home
  kind: duel
  prompt:
    de: Wer fährt nach Hause?
    en: Whose ticket home?
  rules: edison
  board:
    attacker:
    - {id: a1, name: Curse of Dragon}
    defender:
    - {id: d1, name: Red Archery Girl}
    - {id: d2, name: Vorse Raider}
  lp: {attacker: 1500, defender: 100}
  attack: {by: a1, target: d2}
  side: defender
  cards:
    attacker:
    - {card: Shrink}
    defender:
    - {card: Compulsory Evacuation Device}
  hint:
    de: Rettest du dein eigenes Monster, sucht sich der Angreifer nur ein anderes aus.
    en: Saving your own monster only lets the attacker pick another one.

- id: the-bigger-bodyguard
  kind: duel
  prompt:
    de: Der größere Leibwächter
    en: The bigger bodyguard
  rules: wiki
  board:
    attacker:
    - {id: a1, name: Judge Man}
    - {id: a2, name: Red-Eyes Black Dragon}
    defender:
    - {id: d1, name: Baby Dragon}
  lp: {attacker: 1000, defender: 100}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    attacker:
    - {card: Bottomless Trap Hole}
    defender:
    - {card: Enemy Controller}
  hint:
    de: Der Angreifer darf neu wählen. Sorge dafür, dass er keine gute Wahl hat.
    en: The attacker gets a new choice, so make sure that it has no good one.

- id: turncoat
  kind: duel
  prompt:
    de: Überläufer
    en: Turncoat
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Luster Dragon}
    - {id: a2, name: Battle Ox}
    defender:
    - {id: d1, name: Red Archery Girl}
  lp: {attacker: 4000, defender: 100}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    defender:
    - {card: Enemy Controller}
    - {card: Shift}
  hint:
    de: Ein Angreifer, der die Seite wechselt, greift nicht mehr an. Ist er stark genug, um den anderen aufzuhalten?
    en: An attacker that changes sides attacks no more. Is it strong enough to hold off the other?

- id: a-grave-mistake
  kind: duel
  prompt:
    de: Ein Griff ins Grab
    en: A grave mistake
  rules: goat
  board:
    attacker:
    - {id: a1, name: Judge Man}
    - {id: a2, name: Gaia The Fierce Knight}
    defender:
    - {id: d1, name: Giant Soldier of Stone}
    - {id: d2, name: Harpie Lady, position: defense}
  lp: {attacker: 2000, defender: 1000}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    attacker:
    - {card: Bottomless Trap Hole}
    defender:
    - {card: Call of the Haunted, brings: {name: Luster Dragon}}
  hint:
    de: Rechne den Schaden zusammen, bevor du Hilfe rufst. Ein Neuer gibt dem Angreifer eine neue Wahl, auch wenn er nicht bleibt.
    en: Add up the damage that is coming before you call for help. A newcomer gives the attacker a new choice, even if it does not stay.

- id: reinforcements-can-wait
  kind: duel
  prompt:
    de: Die Verstärkung kann warten
    en: Reinforcements can wait
  rules: wiki
  board:
    attacker:
    - {id: a1, name: 7 Colored Fish}
    - {id: a2, name: Gemini Elf}
    defender:
    - {id: d1, name: Celtic Guardian, position: defense}
  lp: {attacker: 3500, defender: 600}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    defender:
    - {card: Call of the Haunted, brings: {name: Red Archery Girl}}
    - {card: Interdimensional Matter Transporter}
  hint:
    de: Dieser Angriff kostet dich keine LP. Hol das neue Monster, wenn es niemandem eine zweite Wahl gibt.
    en: This attack costs you no LP. Bring in a new monster when it gives nobody a second choice.

- id: dont-clear-the-way
  kind: duel
  prompt:
    de: Räum den Weg nicht frei
    en: Don't clear the way
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Red-Eyes Black Dragon}
    defender:
    - {id: d1, name: Warrior Dai Grepher}
  lp: {attacker: 1000, defender: 700}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Compulsory Evacuation Device}
    defender:
    - {card: Rise to Full Height}
  hint:
    de: 'Ein leeres Feld lockt, aber lies die Karte des Gegners: Darfst du dann direkt angreifen?'
    en: 'An empty field looks inviting, but read their card: will you be allowed to attack directly?'

- id: human-shield
  kind: duel
  prompt:
    de: Lebender Schild
    en: Human shield
  rules: wiki
  board:
    attacker:
    - {id: a1, name: Blue-Eyes White Dragon}
    - {id: a2, name: Luster Dragon}
    defender:
    - {id: d1, name: Aqua Madoor}
  lp: {attacker: 2000, defender: 5500}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    attacker:
    - {card: Call of the Haunted, brings: {name: Axe Raider}}
    defender:
    - {card: Interdimensional Matter Transporter}
  hint:
    de: Dein Monster ist so oder so verloren. Wie viel Schaden hält es von dir ab, wenn es stehen bleibt?
    en: Your monster is lost either way. Standing where it is, how much damage does it keep off you?

- id: three-against-two
  kind: duel
  prompt:
    de: Drei gegen zwei
    en: Three against two
  rules: goat
  board:
    attacker:
    - {id: a1, name: 7 Colored Fish}
    - {id: a2, name: Axe Raider}
    - {id: a3, name: Dark Magician}
    defender:
    - {id: d1, name: Harpie Lady}
    - {id: d2, name: Silver Fang, position: defense}
  lp: {attacker: 1000, defender: 100}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    defender:
    - {card: Enemy Controller}
    - {card: Torrential Tribute}
  hint:
    de: Jedes Monster, das bei dir in Angriffsposition bleibt, muss stärker sein als alle, die es noch angreifen können.
    en: Every monster that you keep in attack position must be stronger than all that can still attack it.

- id: fly-past-the-bystial
  kind: duel
  prompt:
    de: Am Abgeheuerlichen vorbei
    en: Fly past the Bystial
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Sky Striker Ace - Hayate}
    defender:
    - {id: d1, name: 'I:P Masquerena'}
  lp: {attacker: 3000, defender: 1500}
  attack: {by: a1, target: direct}
  timeline:
  - chain:
    - by: defender
      card: Bystial Magnamhut
      effects:
      - {do: summon, side: defender, monster: {id: m1, name: Bystial Magnamhut, position: defense}}
      intent: {mode: defense}
  side: attacker
  hint:
    de: Ein Replay bietet jeden Angriff an, den das Monster jetzt ausführen könnte. Lies nach, was Hayate kann.
    en: A replay offers every attack that the monster could make now. Read what Hayate can do.

- id: stand-tall
  kind: duel
  prompt:
    de: Stehen oder liegen?
    en: Which way up?
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Cyber Dragon}
    - {id: a2, name: 'Nibiru, the Primal Being'}
    defender: []
  lp: {attacker: 3000, defender: 600}
  attack: {by: a1, target: direct}
  side: defender
  cards:
    defender:
    - {card: Bystial Magnamhut}
  hint:
    de: Ein Monster muss zwei Angriffe aufhalten. In welcher Position wird der erste Angreifer es nicht los?
    en: One monster has to hold off two attacks. In which position can the first attacker not get rid of it?

- id: grounded
  kind: duel
  prompt:
    de: Flugverbot
    en: Grounded
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Sky Striker Ace - Hayate}
    - {id: a2, name: 'Nibiru, the Primal Being'}
    - {id: a3, name: 'I:P Masquerena'}
    defender:
    - {id: d1, name: Kashtira Fenrir}
  lp: {attacker: 3000, defender: 1500}
  attack: {by: a1, target: direct}
  side: defender
  cards:
    defender:
    - {card: Kashtira Fenrir}
    - {card: Forbidden Chalice}
  hint:
    de: Hayate braucht seinen Effekt, bis der Damage Step beginnt, und nicht länger.
    en: Hayate needs its effect until the Damage Step begins, and no longer.

- id: no-second-look
  kind: duel
  prompt:
    de: Keine zweite Wahl
    en: No second look
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Kashtira Fenrir}
    - {id: a2, name: 'Nibiru, the Primal Being'}
    defender:
    - {id: d1, name: 'I:P Masquerena'}
    - {id: d2, name: Cyber Dragon, position: defense}
  lp: {attacker: 3000, defender: 2300}
  attack: {by: a1, target: d2}
  side: defender
  cards:
    attacker:
    - {card: Kashtira Fenrir}
    defender:
    - {card: Forbidden Chalice}
  hint:
    de: Verbannt Fenrir ein Monster, darf er sein Ziel neu wählen. Welcher Kampf ist dir lieber?
    en: If Fenrir banishes a monster, it gets to choose its target again. Which battle would you rather have?
