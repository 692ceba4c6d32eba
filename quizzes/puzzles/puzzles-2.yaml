format: 2
title:
  de: Zwei Schritte voraus
  en: Two steps ahead
questions:
- id: an-open-door
  kind: duel
  prompt:
    de: Eine offene Tür
    en: An open door
  rules: edison
  board:
    attacker:
    - {id: a1, name: Judge Man}
    defender:
    - {id: d1, name: Silver Fang}
  lp: {attacker: 1500, defender: 2200}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Compulsory Evacuation Device}
    defender:
    - {card: Rush Recklessly}
  hint:
    de: Den Kampf zu gewinnen reicht nicht. Was darf dein Monster tun, wenn sein Ziel fort ist?
    en: Winning the battle is not enough. What may your monster do if its target is gone?

- id: bait-and-switch
  kind: duel
  prompt:
    de: Fliegender Wechsel
    en: Bait and switch
  rules: wiki
  board:
    attacker:
    - {id: a1, name: Luster Dragon}
    - {id: a2, name: Red Archery Girl}
    defender:
    - {id: d1, name: Neo the Magic Swordsman}
  lp: {attacker: 2500, defender: 1400}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Rush Recklessly}
    defender:
    - {card: Relieve Monster, brings: {name: Aqua Madoor}}
  hint:
    de: Der Gegner kann das Ziel gegen eine Mauer tauschen. Eine Verstärkung auf deinem eigenen Monster übersteht das Replay.
    en: They can swap the target for a wall. A boost on your own monster lasts through the replay.

- id: stand-up-and-fight
  kind: duel
  prompt:
    de: Steh auf und kämpfe
    en: Stand up and fight
  rules: wiki
  board:
    attacker:
    - {id: a1, name: Axe Raider}
    - {id: a2, name: Judge Man}
    defender:
    - {id: d1, name: Mystical Elf, position: defense}
  lp: {attacker: 2000, defender: 3100}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Enemy Controller}
    defender:
    - {card: Torrential Tribute}
  hint:
    de: 'Das Ziel zu drehen löst kein Replay aus: Der Angriff trifft dann seine ATK.'
    en: 'Turning the target causes no replay: the attack goes on against its ATK.'

- id: take-a-seat
  kind: duel
  prompt:
    de: Bitte Platz nehmen
    en: Take a seat
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Celtic Guardian}
    - {id: a2, name: Gemini Elf}
    defender:
    - {id: d1, name: Giant Soldier of Stone}
  lp: {attacker: 2000, defender: 200}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    attacker:
    - {card: Compulsory Evacuation Device}
    defender:
    - {card: Enemy Controller}
  hint:
    de: Den ersten Angriff hältst du aus. Verhindere den zweiten so, dass dein Monster bleibt, wo es ist.
    en: You can afford the first attack. Stop the second in a way that leaves your monster where it is.

- id: stay-on-target
  kind: duel
  prompt:
    de: Am Ziel bleiben
    en: Stay on target
  rules: edison
  board:
    attacker:
    - {id: a1, name: Judge Man}
    defender:
    - {id: d1, name: Mystical Elf}
  lp: {attacker: 2000, defender: 1800}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Shrink}
    defender:
    - {card: A Hero Emerges, brings: {name: Neo the Magic Swordsman}}
  hint:
    de: Ein Neuer gibt dir eine neue Wahl. Niemand sagt, dass du sie nutzen musst.
    en: A newcomer will give you a new choice. Nothing says that you must take it.

- id: one-trap-two-attacks
  kind: duel
  prompt:
    de: Eine Falle, zwei Angriffe
    en: One trap, two attacks
  rules: goat
  board:
    attacker:
    - {id: a1, name: Summoned Skull}
    - {id: a2, name: Axe Raider}
    defender:
    - {id: d1, name: Red Archery Girl, position: defense}
    - {id: d2, name: Silver Fang}
  lp: {attacker: 3000, defender: 100}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    defender:
    - {card: A Hero Emerges, brings: {name: Archfiend Soldier}}
    - {card: Sakuretsu Armor}
  hint:
    de: Nur einer der beiden Angriffe kann dir schaden, solange du dem ersten keine neue Wahl schenkst.
    en: Only one of the two attacks can hurt you, unless you hand the first a new choice.

- id: a-hero-and-a-little-help
  kind: duel
  prompt:
    de: Ein Held und etwas Hilfe
    en: A hero, and a little help
  rules: edison
  board:
    attacker:
    - {id: a1, name: Red-Eyes Black Dragon}
    - {id: a2, name: Dark Magician}
    defender: []
  lp: {attacker: 2500, defender: 700}
  attack: {by: a1, target: direct}
  side: defender
  cards:
    defender:
    - {card: A Hero Emerges, brings: {name: Insect Knight}}
    - {card: Shrink}
  hint:
    de: Ein Blocker beendet den direkten Angriff, aber er muss zwei Angriffe überstehen.
    en: A blocker ends the direct attack, but it has two attacks to last through.

- id: take-the-first-blow
  kind: duel
  prompt:
    de: Den ersten Schlag einstecken
    en: Take the first blow
  rules: edison
  board:
    attacker:
    - {id: a1, name: Dark Magician}
    - {id: a2, name: Blue-Eyes White Dragon}
    defender:
    - {id: d1, name: Aqua Madoor}
  lp: {attacker: 1500, defender: 1400}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    defender:
    - {card: Interdimensional Matter Transporter}
    - {card: Sakuretsu Armor}
  hint:
    de: Rechne aus, was der erste Angriff kostet, wenn dein Monster bleibt. Welchen Angreifer soll die Falle treffen?
    en: Count what the first attack costs if your monster stays. Which attacker should the trap meet?

- id: the-weakest-link
  kind: duel
  prompt:
    de: Das schwächste Glied
    en: The weakest link
  rules: wiki
  board:
    attacker:
    - {id: a1, name: 7 Colored Fish}
    - {id: a2, name: Judge Man}
    defender:
    - {id: d1, name: Red Archery Girl}
    - {id: d2, name: Feral Imp}
  lp: {attacker: 1000, defender: 500}
  attack: {by: a1, target: d2}
  side: defender
  cards:
    defender:
    - {card: Interdimensional Matter Transporter}
    - {card: Spellbinding Circle}
  hint:
    de: Ein Replay kann dir nützen, wenn nur ein besseres Ziel übrig bleibt. Kümmere dich dann um den zweiten Angreifer.
    en: A replay can work for you, if the only target left is a better one. Then deal with the second attacker.

- id: make-your-own-wave
  kind: duel
  prompt:
    de: Mach dir die Welle selbst
    en: Make your own wave
  rules: edison
  board:
    attacker:
    - {id: a1, name: Red-Eyes Black Dragon}
    - {id: a2, name: Luster Dragon}
    defender:
    - {id: d1, name: Vorse Raider}
  lp: {attacker: 3000, defender: 100}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    defender:
    - {card: Relieve Monster, brings: {name: Gemini Elf}}
    - {card: Torrential Tribute}
  hint:
    de: Deine Falle braucht eine Beschwörung und fragt nicht, wessen. Das Replay wartet auf sie.
    en: Your trap needs a summon, and does not ask whose. A replay waits for it.

- id: over-here
  kind: duel
  prompt:
    de: Hierher!
    en: Over here!
  rules: wiki
  board:
    attacker:
    - {id: a1, name: Gemini Elf}
    - {id: a2, name: Gaia The Fierce Knight}
    - {id: a3, name: Luster Dragon}
    defender:
    - {id: d1, name: Giant Soldier of Stone}
    - {id: d2, name: Beaver Warrior}
  lp: {attacker: 2000, defender: 700}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    defender:
    - {card: Rise to Full Height}
    - {card: Shift}
  hint:
    de: 'Wenn nur ein Monster angegriffen werden darf: Was bleibt anzugreifen, sobald es gefallen ist?'
    en: If only one monster may be attacked, what is left to attack once it has fallen?

- id: around-the-armor
  kind: duel
  prompt:
    de: An der Rüstung vorbei
    en: Around the armor
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Celtic Guardian}
    - {id: a2, name: Summoned Skull}
    defender:
    - {id: d1, name: Baby Dragon}
    - {id: d2, name: Warrior Dai Grepher, position: defense}
  lp: {attacker: 2500, defender: 200}
  attack: {by: a1, target: d2}
  side: attacker
  cards:
    attacker:
    - {card: Compulsory Evacuation Device}
    defender:
    - {card: Sakuretsu Armor}
  hint:
    de: Du bist zuerst dran. Ein Ziel, das du im Replay wählst, ist vor der Falle sicher.
    en: You move first. A target that you choose in a replay is safe from their trap.

- id: cut-down-to-size
  kind: duel
  prompt:
    de: Zurechtgestutzt
    en: Cut down to size
  rules: edison
  board:
    attacker:
    - {id: a1, name: Gaia The Fierce Knight}
    - {id: a2, name: Blue-Eyes White Dragon}
    defender:
    - {id: d1, name: Baby Dragon, position: defense}
  lp: {attacker: 2000, defender: 1400}
  attack: {by: a1, target: d1}
  side: defender
  cards:
    defender:
    - {card: Relieve Monster, brings: {name: Neo the Magic Swordsman}}
    - {card: Shrink}
  hint:
    de: Stell einen besseren Blocker hin und schwäche den Angreifer. Bricht er im Replay ab, ist sein Angriff weg.
    en: Put up a better blocker, then weaken the attacker. If it backs out of the replay, its attack is gone.

- id: a-fair-trade
  kind: duel
  prompt:
    de: Ein fairer Tausch
    en: A fair trade
  rules: tournament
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
    de: Das Replay ist noch nicht gespielt, und seine Optionen richten sich nach dem Feld, wie es dann ist.
    en: The replay has not been played yet, and its options come from the board as it will be then.

- id: three-cards-no-monster
  kind: duel
  prompt:
    de: Drei Karten, kein Monster
    en: Three cards, no monster
  rules: wiki
  board:
    attacker:
    - {id: a1, name: Gaia The Fierce Knight}
    - {id: a2, name: Luster Dragon}
    defender: []
  lp: {attacker: 3000, defender: 300}
  attack: {by: a1, target: direct}
  side: defender
  cards:
    defender:
    - {card: Call of the Haunted, brings: {name: Giant Soldier of Stone}}
    - {card: Relieve Monster, brings: {name: Neo the Magic Swordsman}}
    - {card: Spellbinding Circle}
  hint:
    de: Halte einen Angreifer fest und stell dem anderen einen Blocker hin, der ihm fast gewachsen ist.
    en: Hold one attacker, and make the other meet a blocker that is nearly its match.

- id: nothing-to-fade
  kind: duel
  prompt:
    de: Direkt, aber nicht deklariert
    en: Direct, but undeclared
  rules: tournament
  board:
    attacker:
    - {id: a1, name: Kashtira Fenrir}
    - {id: a2, name: 'Nibiru, the Primal Being'}
    defender:
    - {id: d1, name: Bystial Magnamhut}
  lp: {attacker: 3000, defender: 2400}
  attack: {by: a1, target: d1}
  side: attacker
  cards:
    attacker:
    - {card: Kashtira Fenrir}
    defender:
    - {card: Battle Fader}
  hint:
    de: „Kampfausblender“ wartet auf die Deklaration eines direkten Angriffs. Ist die Wahl im Replay eine Deklaration?
    en: Battle Fader waits for a direct attack to be declared. Is a choice in a replay a declaration?

- id: a-parting-gift
  kind: duel
  prompt:
    de: Ein Abschiedsgeschenk
    en: A parting gift
  rules: tournament
  board:
    attacker:
    - {id: a1, name: 'Number 38: Hope Harbinger Dragon Titanic Galaxy', materials: 1}
    - {id: a2, name: 'I:P Masquerena'}
    defender: []
  lp: {attacker: 3000, defender: 100}
  attack: {by: a1, target: direct}
  side: defender
  cards:
    attacker:
    - {card: 'Number 38: Hope Harbinger Dragon Titanic Galaxy'}
    defender:
    - {card: Bystial Druiswurm}
    - {card: Bystial Druiswurm}
  hint:
    de: Druiswurm kann einen Angriff blocken und im Gehen einen zweiten verhindern.
    en: Druiswurm can block one attack and, as it goes, prevent another.
