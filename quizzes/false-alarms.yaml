format: 2
lesson: 3
title:
  en: What is no replay
  de: Was kein Replay ist
intro:
  en: >-
    Plenty can happen during an attack without rewinding it. ATK and DEF may change, the target may be turned or
    moved to another zone, and the turn player's other monsters may come and go. The attack goes on, however bad it
    now looks.


    Ask one question: did a monster arrive on the defender's side, or leave it?


    Try it: turn the target, change its ATK, or move it one zone along. Then drag the monster beside it to the
    Graveyard.
  de: >-
    Während eines Angriffs kann viel passieren, ohne dass er zurückgespult wird. ATK und DEF dürfen sich ändern, das
    Ziel darf gedreht oder in eine andere Zone bewegt werden, und die übrigen Monster des Zugspielers dürfen kommen
    und gehen. Der Angriff läuft weiter, so schlecht er jetzt auch aussieht.


    Stell dir eine Frage: Ist ein Monster auf die Seite des Verteidigers gekommen, oder hat eines sie verlassen?


    Probier es aus: Dreh das Ziel, ändere seine ATK oder schieb es eine Zone weiter. Zieh dann das Monster daneben
    auf den Friedhof.
rules: wiki
demo:
  board:
    attacker: [{id: a1, name: Gemini Elf}, {id: a2, name: Baby Dragon}]
    defender: [{id: d1, name: Giant Soldier of Stone}, {id: d2, name: Feral Imp}]
  attack: {by: a1, target: d1}

questions:
  - id: shrinking-dragon
    kind: predict
    rules: tournament
    prompt:
      en: The turn player suddenly regrets this attack.
      de: Der Zugspieler bereut diesen Angriff plötzlich.
    board:
      attacker: [{id: a1, name: Blue-Eyes White Dragon}]
      defender: [{id: d1, name: Dark Magician}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Shrink
            effects: [{do: stats, monster: a1, atk: 1500}]
    expect: {outcome: continues, target: d1}
    hint:
      en: Has the list of monsters that could be attacked changed?
      de: Hat sich geändert, welche Monster angegriffen werden könnten?
    explanation:
      en: >-
        A declaration is a commitment. That is what makes Shrink so good: the dragon has to fight with 1500 ATK, and
        loses.
      de: >-
        Eine Deklaration ist verbindlich. Genau das macht „Schrumpfen“ so stark: Der Drache muss mit 1500 ATK
        kämpfen und verliert.
    source: https://github.com/CorentinFelten/rulings/blob/HEAD/Ressources/8_Battle_Phase.md

  - id: ox-and-stone
    kind: build
    prompt:
      en: As things stand, Giant Soldier of Stone loses this battle. Help it.
      de: So wie es steht, verliert „Riesen-Steinsoldat“ diesen Kampf. Hilf ihm.
    board:
      attacker: [{id: a1, name: Battle Ox}]
      defender: [{id: d1, name: Giant Soldier of Stone}]
    attack: {by: a1, target: d1}
    allow: [position, leave]
    goal: {outcome: continues, target: d1}
    hint:
      en: Look at both of the target's numbers.
      de: Sieh dir beide Werte des Ziels an.
    explanation:
      en: >-
        Battle Ox now runs into 2000 DEF and cannot back out. Taking the target away would have handed it a direct
        attack.
      de: „Kampfochse“ läuft jetzt gegen 2000 DEF und kann nicht zurück. Ohne das Ziel hätte er direkt angreifen dürfen.

  - id: dinner-time
    kind: predict
    prompt:
      en: The defender only wants a few Life Points.
      de: Der Verteidiger will nur ein paar Life Points.
    board:
      attacker: [{id: a1, name: Luster Dragon}]
      defender: [{id: d1, name: Celtic Guardian}, {id: d2, name: Labyrinth Wall, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Mystik Wok
            cost: [{do: leave, monster: d2, to: graveyard}]
    expect: {outcome: replay, options: [cancel, d1]}
    hint:
      en: Gaining LP is harmless. What did it cost?
      de: LP zu erhalten ist harmlos. Was hat es gekostet?
    explanation:
      en: >-
        Judge a card by what moves on the field, not by what the card is for. A Tribute leaves the field like any
        other monster.
      de: >-
        Beurteile eine Karte danach, was sich auf dem Feld bewegt, nicht nach ihrem Zweck. Ein Tribut verlässt das
        Feld wie jedes andere Monster.

  - id: moonlit-elf
    kind: predict
    rules: goat
    prompt:
      en: Mystical Elf has 800 ATK, but 2000 DEF.
      de: „Mystische Elfe“ hat 800 ATK, aber 2000 DEF.
    board:
      attacker: [{id: a1, name: Gemini Elf}]
      defender: [{id: d1, name: Mystical Elf}, {id: d2, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Book of Moon
            effects: [{do: position, monster: d1, to: set}]
    expect: {outcome: continues, target: d1}
    hint:
      en: Is the face-down card a different monster?
      de: Ist die verdeckte Karte ein anderes Monster?
    explanation:
      en: >-
        A monster that is turned face-down never leaves the field, so it stays the target. It is flipped up again in
        the Damage Step.
      de: >-
        Ein Monster, das verdeckt wird, verlässt das Feld nicht und bleibt deshalb das Ziel. Im Damage Step wird es
        wieder aufgedeckt.
    source: https://github.com/nedhmn/ygo-ruling-ai-chatbot/blob/3bc8f667d0658de9a993dda391a1be6a21b8098d/packages/seeder/data/parsed-rulings.json

  - id: four-levers
    kind: build
    prompt:
      en: Axe Raider has picked a fight it cannot win.
      de: „Axträuber“ hat sich auf einen Kampf eingelassen, den er nicht gewinnen kann.
    board:
      attacker: [{id: a1, name: Axe Raider}, {id: a2, name: Silver Fang}]
      defender: [{id: d1, name: Judge Man}, {id: d2, name: Harpie Lady}]
    attack: {by: a1, target: d1}
    allow: [stats, position, move, leave]
    goal: {outcome: replay, options: [cancel, d1]}
    hint:
      en: Three of the four kinds of move are false alarms.
      de: Drei der vier Arten von Zügen sind falscher Alarm.
    explanation:
      en: >-
        The turn player can use this too: remove any of the defender's monsters, and you may call off an attack that
        has gone wrong.
      de: >-
        Das kann auch der Zugspieler nutzen: Entferne irgendein Monster des Verteidigers, und du darfst einen
        missratenen Angriff abbrechen.

  - id: fang-and-beast
    kind: predict
    rules: tournament
    prompt:
      en: The board looks the same before and after this trap.
      de: Vor und nach dieser Falle sieht das Feld gleich aus.
    board:
      attacker: [{id: a1, name: Vorse Raider}]
      defender: [{id: d1, name: Silver Fang}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Beast Soul Swap
            effects:
              - {do: leave, monster: d1, to: hand}
              - {do: summon, side: defender, monster: {id: d1, name: Silver Fang}}
    expect: {outcome: replay, options: [cancel, d1]}
    hint:
      en: Where was Silver Fang in between?
      de: Wo war „Silberfang“ zwischendurch?
    explanation:
      en: >-
        It is the same piece of cardboard, but a new monster: whatever leaves the field forgets that it was the
        target.
      de: "Es ist dasselbe Stück Pappe, aber ein neues Monster: Was das Feld verlässt, vergisst, dass es das Ziel war."
    source: https://yugioh-wiki.net:443/index.php?cmd=backup&page=%A5%D0%A5%C8%A5%EB%A5%B9%A5%C6%A5%C3%A5%D7%A4%CE%B4%AC%A4%AD%CC%E1%A4%B7&age=12&action=diff

  - id: skull-and-imp
    kind: build
    rules: tournament
    board:
      attacker: [{id: a1, name: Summoned Skull}]
      defender: [{id: d1, name: Feral Imp}]
    attack: {by: a1, target: d1}
    allow: [move, control, leave]
    goal: {outcome: continues, target: d1}
    hint:
      en: A monster can go somewhere else without leaving its side.
      de: Ein Monster kann den Platz wechseln, ohne seine Seite zu verlassen.
    explanation:
      en: An attack is aimed at a monster, not at a zone. The arrow follows the target wherever it stands on that side.
      de: >-
        Ein Angriff gilt einem Monster, nicht einer Zone. Der Pfeil folgt dem Ziel, wo immer es auf dieser Seite
        steht.
    source: https://github.com/lucays/ocg-rulebook/blob/dec1db87ebf3e78fcb372a32dcc5aca1ed593202/docs/c02/%E5%8D%A1%E7%89%87%E7%9A%84%E6%95%88%E6%9E%9C.rst

  - id: roar-and-wok
    kind: timing
    rules: tournament
    prompt:
      en: No more attacks may be declared this turn, so the turn player cashes in a monster.
      de: In diesem Spielzug darf kein Angriff mehr deklariert werden, also macht der Zugspieler ein Monster zu LP.
    board:
      attacker: [{id: a1, name: Red-Eyes Black Dragon}, {id: a2, name: Baby Dragon}]
      defender: [{id: d1, name: Warrior Dai Grepher}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Threatening Roar
          - by: attacker
            card: Mystik Wok
            cost: [{do: leave, monster: a2, to: graveyard}]
    expect: {outcome: continues, target: d1}
    hint:
      en: "Check each card: what did it change, and on whose side?"
      de: "Prüfe jede Karte: Was hat sie verändert, und auf wessen Seite?"
    explanation:
      en: >-
        Threatening Roar came too late, as this attack was already declared. And the Tribute was one of the turn
        player's own bystanders.
      de: >-
        „Angsteinjagendes Gebrüll“ kam zu spät, denn dieser Angriff war schon deklariert. Und der Tribut war ein
        unbeteiligtes Monster des Zugspielers.
    source: https://github.com/lucays/OCG-Rule-documentation/blob/1b05ca7346090c6f9abac9139422c0863a770489/docs/c03/%E6%88%98%E6%96%97%E9%98%B6%E6%AE%B5%E6%B5%81%E7%A8%8B.rst

  - id: cylinder
    kind: predict
    board:
      attacker: [{id: a1, name: Dark Magician}]
      defender: [{id: d1, name: Beaver Warrior}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Magic Cylinder
            when: attack_declared
            effects: [{do: negate_attack}]
    expect: {outcome: stopped, cause: attack_negated}
    hint:
      en: No monster moved. What did the trap do to the attack itself?
      de: Kein Monster hat sich bewegt. Was hat die Falle mit dem Angriff selbst gemacht?
    explanation:
      en: >-
        No replay does not always mean that the attack goes on. A negated attack is spent, and nobody gets to choose
        anything.
      de: >-
        Kein Replay heißt nicht immer, dass der Angriff weiterläuft. Ein annullierter Angriff ist verbraucht, und
        niemand darf etwas wählen.

  - id: captain-wakes-up
    kind: predict
    rules: tournament
    prompt:
      en: Skill Drain is destroyed, so Marauding Captain shields the other Warriors again.
      de: „Kräfte rauben“ wird zerstört, also schützt „Plündernder Hauptmann“ die anderen Krieger wieder.
    board:
      attacker: [{id: a1, name: Gaia The Fierce Knight}]
      # Skill Drain is still up, so the Captain guards nobody yet.
      defender: [{id: d1, name: Celtic Guardian, traits: []}, {id: d2, name: Marauding Captain}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Mystical Space Typhoon
            effects: [{do: grant, monster: d1, trait: untargetable}]
    expect: {outcome: continues, target: d1}
    hint:
      en: The Captain keeps Warriors from being chosen. When was the target chosen?
      de: Der Hauptmann verhindert, dass Krieger gewählt werden. Wann wurde das Ziel gewählt?
    explanation:
      en: >-
        A ban on choosing comes too late once the choice is made. The ruling was given for Ghostrick Alucard, which
        shields its allies in the same way.
      de: >-
        Ein Wahlverbot kommt zu spät, wenn die Wahl schon getroffen ist. Entschieden wurde das für
        „Geistertrick-Alucard“, der seine Verbündeten genauso schützt.
    source: https://github.com/lucays/OCG-Rule-documentation/blob/1b05ca7346090c6f9abac9139422c0863a770489/docs/c03/%E6%88%98%E6%96%97%E9%98%B6%E6%AE%B5%E6%B5%81%E7%A8%8B.rst

  - id: curse-and-madoor
    kind: build
    board:
      attacker: [{id: a1, name: Curse of Dragon}]
      defender: [{id: d1, name: Aqua Madoor, position: defense}]
    attack: {by: a1, target: d1}
    allow: [stats, position, move, control]
    goal: {outcome: replay, cause: monsters_changed}
    hint:
      en: Which of the allowed moves takes a monster off a side without taking it off the field?
      de: Welcher erlaubte Zug nimmt ein Monster von einer Seite, ohne es vom Feld zu nehmen?
    explanation:
      en: >-
        One zone to the left is nothing; one row across is a departure. The border that matters runs between the two
        players.
      de: >-
        Eine Zone nach links ist nichts, eine Reihe hinüber ist ein Abgang. Die Grenze, auf die es ankommt, verläuft
        zwischen den beiden Spielern.
