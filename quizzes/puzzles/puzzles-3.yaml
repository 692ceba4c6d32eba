format: 2
title:
  de: Knifflig
  en: Tricky
questions:
# An id is part of stored answers, so it stays when its puzzle is replaced.
- id: cut-down-to-size-later
  kind: duel
  prompt:
    de: Der Kleine kommt wieder
    en: The little one comes back
  rules: goat
  board:
    attacker:
    - {id: a1, name: Silver Fang}
    - {id: a2, name: Gemini Elf}
    defender: []
  lp: {attacker: 2500, defender: 100}
  attack: {by: a1, target: direct}
  side: defender
  cards:
    defender:
    - {card: Call of the Haunted, brings: {name: Insect Knight}}
    - {card: Rush Recklessly}
  hint:
    de: Der kleine Angreifer bricht gratis ab und kommt als Letzter wieder. Dein Blocker darf sich also nicht abtauschen lassen.
    en: The small attacker cancels for free and comes back last. So your blocker must not fall in an even trade.

- id: return-to-sender
  kind: duel
  prompt:
    de: Zurück an den Absender
    en: Return to sender
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Celtic Guardian}
    - {id: a2, name: Gemini Elf}
    defender:
    - {id: d1, name: Giant Soldier of Stone}
  lp: {attacker: 2000, defender: 100}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Compulsory Evacuation Device}
    defender:
    - {card: Enemy Controller}
  hint:
    de: Lass den Gegner zuerst spielen. Ein Monster, das er dir wegnimmt, kannst du immer noch wegschicken.
    en: Let them show their hand first. A monster that they take from you can still be sent away.

- id: the-volunteer
  kind: duel
  prompt:
    de: Der Freiwillige
    en: The volunteer
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Blue-Eyes White Dragon}
    - {id: a2, name: Gemini Elf}
    defender:
    - {id: d1, name: Red Archery Girl}
    - {id: d2, name: Vorse Raider}
  lp: {attacker: 3000, defender: 2050}
  attack: {by: a1, target: d2}
  side: attacker
  cards:
    attacker:
    - {card: Bottomless Trap Hole}
    - {card: Shrink}
    defender:
    - {card: Rise to Full Height}
  hint:
    de: Der Gegner kann deinen Angriff durch ein Replay verlegen. Behalte deine Karte, bis du weißt, gegen wen du kämpfst.
    en: They can move your attack by a replay. Keep your card until you know whom you will fight.

- id: changing-of-the-guard
  kind: duel
  prompt:
    de: Wachablösung
    en: Changing of the guard
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Gaia The Fierce Knight}
    - {id: a2, name: Curse of Dragon}
    defender:
    - {id: d1, name: Feral Imp, position: defense}
    - {id: d2, name: Giant Soldier of Stone}
  lp: {attacker: 1500, defender: 1000}
  attack: {by: a1, target: d2}
  side: attacker
  cards:
    attacker:
    - {card: Compulsory Evacuation Device}
    defender:
    - {card: Rise to Full Height}
  hint:
    de: Warte, bis der Gegner seine Wache gewählt hat. Sieh dann nach, was ohne sie noch anzugreifen ist.
    en: Wait until they have picked their guard. Then see what is left to attack without it.

- id: the-second-line
  kind: duel
  prompt:
    de: Die zweite Reihe
    en: The second line
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Red-Eyes Black Dragon}
    - {id: a2, name: Dark Magician}
    defender:
    - {id: d1, name: Silver Fang, position: defense}
  lp: {attacker: 3000, defender: 900}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    defender:
    - {card: Call of the Haunted, brings: {name: Harpie Lady}}
    - {card: Relieve Monster, brings: {name: Neo the Magic Swordsman}}
  hint:
    de: Lass den ersten Angriff am Monster in Verteidigungsposition verpuffen. Beide Karten gehören dann dem zweiten.
    en: Let the first attack spend itself on the monster in defense position. Then both cards go to meet the second.

- id: hold-your-fire
  kind: duel
  prompt:
    de: Noch nicht schießen
    en: Hold your fire
  rules: edison
  board:
    attacker:
    - {id: a1, name: Gaia The Fierce Knight}
    defender:
    - {id: d1, name: Archfiend Soldier}
    - {id: d2, name: Battle Ox}
  lp: {attacker: 4000, defender: 1350}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Shrink}
    defender:
    - {card: Interdimensional Matter Transporter}
  hint:
    de: Was du dem Ziel antust, ist verloren, wenn es das Feld verlässt. Deine Karte wirkt auch im Damage Step.
    en: What you do to the target is lost if it leaves the field. Your card also works in the Damage Step.

- id: each-to-its-own
  kind: duel
  prompt:
    de: Für jeden ein Mittel
    en: Each to its own
  rules: wiki
  board:
    attacker:
    - {id: a1, name: Battle Ox}
    - {id: a2, name: Blue-Eyes White Dragon}
    - {id: a3, name: Celtic Guardian}
    defender:
    - {id: d1, name: Harpie Lady}
  lp: {attacker: 3500, defender: 100}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    defender:
    - {card: Relieve Monster, brings: {name: Archfiend Soldier}}
    - {card: Sakuretsu Armor}
  hint:
    de: Zwei Angreifer kann das richtige Monster in der richtigen Position abschrecken. Spar die Falle für den dritten auf.
    en: The right monster in the right position scares off two attackers. Save the trap for the third.

- id: borrowed-claws
  kind: duel
  prompt:
    de: Geliehene Krallen
    en: Borrowed claws
  rules: goat
  board:
    attacker:
    - {id: a1, name: Axe Raider}
    - {id: a2, name: Gaia The Fierce Knight}
    defender:
    - {id: d1, name: Mystical Elf}
  lp: {attacker: 1500, defender: 3100}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Enemy Controller}
    defender:
    - {card: Rush Recklessly}
  hint:
    de: Nimmst du das einzige Monster des Gegners, ist das Feld frei und du hast einen neuen Angreifer. Welches deiner Monster kannst du entbehren?
    en: Taking their only monster opens the field and gives you another attacker. Which of yours can you spare?

- id: the-wall-goes-home
  kind: duel
  prompt:
    de: Die Mauer geht heim
    en: The wall goes home
  rules: wiki
  board:
    attacker:
    - {id: a1, name: Gaia The Fierce Knight}
    - {id: a2, name: Gemini Elf}
    defender:
    - {id: d1, name: Warrior Dai Grepher, position: defense}
    - {id: d2, name: Baby Dragon}
  lp: {attacker: 3000, defender: 3000}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Bottomless Trap Hole}
    - {card: Compulsory Evacuation Device}
  hint:
    de: Ein Kampf gegen ein Monster in Verteidigungsposition macht keinen Schaden, und das Replay lässt dich ihn verlassen.
    en: A battle with a monster in defense position deals no damage, and the replay lets you leave that battle.

- id: duck-then-stand
  kind: duel
  prompt:
    de: Erst ducken, dann aufstehen
    en: Duck, then stand
  rules: edison
  board:
    attacker:
    - {id: a1, name: Blue-Eyes White Dragon}
    - {id: a2, name: Battle Ox}
    - {id: a3, name: Axe Raider}
    defender:
    - {id: d1, name: Mystical Elf}
  lp: {attacker: 2000, defender: 100}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    defender:
    - {card: A Hero Emerges, brings: {name: Archfiend Soldier}}
    - {card: Book of Moon}
  hint:
    de: Dein Held ist nur den zwei Kleineren gewachsen. Begegne dem Drachen, ohne dass ein Monster kommt oder geht.
    en: Your hero can face only the two smaller attackers. Meet the dragon without changing who is on the field.

- id: heros-welcome
  kind: duel
  prompt:
    de: Heldenempfang
    en: Hero's welcome
  rules: wiki
  board:
    attacker:
    - {id: a1, name: Battle Ox}
    - {id: a2, name: Summoned Skull}
    defender: []
  lp: {attacker: 2500, defender: 100}
  attack: {by: a1, target: direct}
  side: defender
  cards:
    defender:
    - {card: A Hero Emerges, brings: {name: Gemini Elf}}
    - {card: Rush Recklessly}
  hint:
    de: Du verträgst keinen einzigen Punkt. Dein Held muss beiden Angreifern gewachsen sein.
    en: You cannot take a single point. Your hero must be a match for both attackers.

- id: the-smallest-finishes-it
  kind: duel
  prompt:
    de: Der Kleinste macht Schluss
    en: The smallest finishes it
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Mad Dog of Darkness}
    - {id: a2, name: Dark Magician}
    defender:
    - {id: d1, name: Silver Fang, position: defense}
  lp: {attacker: 1500, defender: 1400}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Call of the Haunted, brings: {name: Celtic Guardian}}
    defender:
    - {card: A Hero Emerges, brings: {name: Gaia The Fierce Knight}}
  hint:
    de: Der Gegner wird zwei Blocker haben. Du brauchst also drei Angreifer, jeden am richtigen Ziel.
    en: They will have two blockers, so you need three attackers, each on the right target.

- id: two-walls
  kind: duel
  prompt:
    de: Zwei Mauern
    en: Two walls
  rules: wiki
  board:
    attacker:
    - {id: a1, name: 7 Colored Fish}
    defender:
    - {id: d1, name: Harpie Lady, position: defense}
    - {id: d2, name: Giant Soldier of Stone, position: defense}
  lp: {attacker: 2000, defender: 800}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Call of the Haunted, brings: {name: Mystical Elf}}
    - {card: Compulsory Evacuation Device}
  hint:
    de: Eine Mauer lässt sich einreißen, die andere nicht. Ein in der Battle Phase wiederbelebtes Monster darf noch angreifen.
    en: One wall can be broken and the other cannot. A monster revived in the Battle Phase may still attack.

- id: the-cylinder-is-back
  kind: duel
  prompt:
    de: Der Zylinder ist zurück
    en: The cylinder is back
  rules: goat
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
    de: Hier ist jede Zielwahl eine Deklaration. Welches deiner Monster darf in die Falle laufen, und was kostet das Abbrechen?
    en: Here every choice of a target is a declaration. Which of your monsters can afford to run into the trap, and what does cancelling cost?

- id: let-sleeping-wurms-lie
  kind: duel
  prompt:
    de: Schlafende Würmer weckt man nicht
    en: Let sleeping wurms lie
  rules: tournament
  board:
    attacker:
    - {id: a1, name: 'Number 39: Utopia', materials: 1}
    - {id: a2, name: Sky Striker Ace - Hayate}
    defender: []
  lp: {attacker: 3000, defender: 1500}
  attack: {by: a1, target: direct}
  side: attacker
  cards:
    attacker:
    - {card: 'Number 39: Utopia'}
    defender:
    - {card: Bystial Druiswurm}
    - {card: Bystial Druiswurm}
  hint:
    de: Du kannst den Blocker schlagen. Was nähme er mit, und welches deiner Monster brauchst du noch?
    en: You can beat their blocker. What would it take with it, and which of your monsters do you need?

- id: doomed-anyway
  kind: duel
  prompt:
    de: Ohnehin verloren
    en: Doomed anyway
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Kashtira Fenrir}
    - {id: a2, name: Sky Striker Ace - Hayate}
    defender: []
  lp: {attacker: 3000, defender: 1000}
  attack: {by: a1, target: direct}
  side: defender
  cards:
    attacker:
    - {card: Kashtira Fenrir}
    defender:
    - {card: Bystial Magnamhut}
    - {card: Enemy Controller}
  hint:
    de: Fenrir wird deinen Abgeheuerlichen verbannen, also nutze ihn vorher. Ein gestohlenes Monster kann beide Angriffe erledigen.
    en: Fenrir will banish your Bystial, so spend it first. One stolen monster can deal with both attacks.

- id: blocker-for-hire
  kind: duel
  prompt:
    de: Der Blocker läuft über
    en: Blocker for hire
  rules: tournament
  board:
    attacker:
    - {id: a1, name: 'Nibiru, the Primal Being'}
    - {id: a2, name: 'I:P Masquerena'}
    defender:
    - {id: d1, name: Cyber Dragon}
  lp: {attacker: 3000, defender: 5100}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Enemy Controller}
  hint:
    de: Ein Monster, das du übernimmst, steht nicht mehr im Weg und hat selbst noch einen Angriff.
    en: A monster that you take is out of the way, and has an attack of its own.

- id: before-you-choose
  kind: duel
  prompt:
    de: Bevor du wählst
    en: Before you choose
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Cyber Dragon}
    - {id: a2, name: Kashtira Fenrir}
    defender: []
  lp: {attacker: 3000, defender: 4500}
  attack: {by: a1, target: direct}
  timeline:
  - chain:
    - by: defender
      card: Bystial Magnamhut
      effects:
      - {do: summon, side: defender, monster: {id: m1, name: Bystial Magnamhut, position: defense}}
      intent: {mode: defense}
  side: attacker
  cards:
    attacker:
    - {card: Kashtira Fenrir}
  hint:
    de: Der Gegner hat einen Monstereffekt aktiviert. Wer darf darauf reagieren, noch vor deiner Wahl im Replay?
    en: They have used a monster effect. Who may react to that, even before you choose in the replay?
