format: 2
lesson: 8
title:
  en: The Damage Step
  de: Der Damage Step
intro:
  en: >-
    Replays belong to the Battle Step. Once the Damage Step has begun, the attack is never rewound, whatever arrives
    or leaves.


    If the attacker or the target is gone, or the attacker is turned, the attack just stops: no battle, no new
    target. A lost direct attack or a ban on attacking comes too late. Few cards may be activated here at all,
    mainly Counter Traps and cards that change ATK or DEF.


    Try it: the Damage Step has begun. Drag a monster to the defender's side, then drag the target to the Graveyard.
  de: >-
    Replays gehören in den Battle Step. Hat der Damage Step begonnen, wird der Angriff nie mehr zurückgespult, egal
    was kommt oder geht.


    Ist der Angreifer oder das Ziel weg oder wird der Angreifer gedreht, endet der Angriff einfach: kein Kampf, kein
    neues Ziel. Ein verlorener direkter Angriff oder ein Angriffsverbot kommt zu spät. Überhaupt dürfen hier nur
    wenige Karten aktiviert werden, vor allem Konterfallen und Karten, die ATK oder DEF ändern.


    Probier es aus: Der Damage Step hat begonnen. Zieh ein Monster auf die Seite des Verteidigers und dann das Ziel
    auf den Friedhof.
rules: wiki
demo:
  board:
    attacker: [{id: a1, name: Dark Magician}]
    defender: [{id: d1, name: Battle Ox}, {id: d2, name: Feral Imp}]
  attack: {by: a1, target: d1}
  timeline:
    - damage_step: true

questions:
  - id: wrath-from-above
    kind: predict
    rules: goat
    prompt:
      en: The target activates its effect. A Counter Trap negates and destroys it.
      de: Das Ziel aktiviert seinen Effekt. Eine Konterfalle annulliert ihn und zerstört es.
    board:
      attacker: [{id: a1, name: Summoned Skull}]
      defender:
        - {id: d1, name: Reflect Bounder, atk: 1700, def: 1000, level: 4, attribute: LIGHT}
        - {id: d2, name: Baby Dragon}
    attack: {by: a1, target: d1}
    timeline:
      - damage_step: true
      - chain:
          - by: defender
            card: Reflect Bounder
            negated: true
          - by: attacker
            card: Divine Wrath
            effects: [{do: leave, monster: d1, to: graveyard}]
    expect: {outcome: stopped, cause: target_lost}
    hint:
      en: In which step does the target leave?
      de: In welchem Step verlässt das Ziel das Feld?
    explanation:
      en: >-
        Baby Dragon is safe from this attack. With nothing left to battle there is no damage calculation, and the
        attack is spent.
      de: >-
        „Babydrache“ ist vor diesem Angriff sicher. Ohne Ziel gibt es keine Schadensberechnung, und der Angriff ist
        verbraucht.
    source: https://github.com/nedhmn/ygo-ruling-ai-chatbot/blob/3bc8f667d0658de9a993dda391a1be6a21b8098d/packages/seeder/data/parsed-rulings.json

  - id: gaia-and-two
    kind: build
    prompt:
      en: The Damage Step has begun, and one monster has to go.
      de: Der Damage Step hat begonnen, und ein Monster muss gehen.
    board:
      attacker: [{id: a1, name: Gaia The Fierce Knight}]
      defender: [{id: d1, name: Celtic Guardian}, {id: d2, name: Harpie Lady}]
    attack: {by: a1, target: d1}
    timeline:
      - damage_step: true
    allow: [leave]
    goal: {outcome: continues, target: d1}
    hint:
      en: Which monsters does the battle need?
      de: Welche Monster braucht der Kampf?
    explanation:
      en: A moment earlier this very move would have caused a replay. Now only the two battling monsters matter.
      de: >-
        Einen Moment früher hätte genau dieser Zug ein Replay ausgelöst. Jetzt zählen nur noch die beiden kämpfenden
        Monster.

  - id: tutu-waits
    kind: predict
    rules: tournament
    prompt:
      en: Cyber Tutu may attack directly while every opposing monster has more ATK.
      de: „Cyber Tutu“ darf direkt angreifen, solange jedes gegnerische Monster mehr ATK hat.
    board:
      attacker: [{id: a1, name: Cyber Tutu, traits: [direct]}]
      defender: [{id: d1, name: Celtic Guardian}]
    attack: {by: a1, target: direct}
    timeline:
      - damage_step: true
      - chain:
          - by: attacker
            card: Rush Recklessly
            effects: [{do: stats, monster: a1, atk: 1700}, {do: revoke, monster: a1, trait: direct}]
    expect: {outcome: continues, target: direct}
    hint:
      en: You have seen these cards before. What is different about the moment?
      de: Diese Karten kennst du schon. Was ist am Zeitpunkt anders?
    explanation:
      en: >-
        Same cards, better timing: 1700 damage goes straight through. That is one reason why good players save their
        boosts for the Damage Step.
      de: >-
        Gleiche Karten, besseres Timing: 1700 Schaden gehen direkt durch. Auch deshalb heben gute Spieler ihre
        Verstärkungen für den Damage Step auf.
    source: https://github.com/vivaria/edisonrul.ing/blob/1c43eb150db4043ecf80456f2e3d46d87707de44/docs/source/cards/c/cyber-tutu.md

  - id: last-call
    kind: windows
    prompt:
      en: The Damage Step has just begun.
      de: Der Damage Step hat gerade begonnen.
    board:
      attacker: [{id: a1, name: Vorse Raider}]
      defender: [{id: d1, name: Battle Ox}, {id: d2, name: Silver Fang}]
    attack: {by: a1, target: d1}
    timeline:
      - damage_step: true
    hand:
      - {card: Book of Moon}
      - {card: Shrink}
      - {card: Mirror Force}
      - {card: Rush Recklessly}
      - {card: Compulsory Evacuation Device}
    expect: {outcome: continues, target: d1, windows: []}
    hint:
      en: Being a Quick-Play Spell is not enough here. What does each card change?
      de: Ein Schnellzauber zu sein reicht hier nicht. Was verändert die jeweilige Karte?
    explanation:
      en: >-
        The cards that usually cause replays cannot even be activated now. A defender who wants one has to speak up
        in the Battle Step.
      de: >-
        Die Karten, die sonst Replays auslösen, lassen sich jetzt gar nicht aktivieren. Wer eines will, muss sich im
        Battle Step melden.

  - id: red-eyes-and-axe
    kind: build
    board:
      attacker: [{id: a1, name: Red-Eyes Black Dragon}, {id: a2, name: Baby Dragon}]
      defender: [{id: d1, name: Axe Raider}, {id: d2, name: Mystical Elf, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - damage_step: true
    tray: [{id: t1, name: Labyrinth Wall, position: defense}]
    goal: {outcome: stopped, cause: target_lost}
    hint:
      en: Arrivals and bystanders no longer matter.
      de: Neuankömmlinge und Unbeteiligte spielen keine Rolle mehr.
    explanation:
      en: Many players believe that an attack ends when its target is gone. This is the one place where they are right.
      de: Viele glauben, ein Angriff ende, wenn sein Ziel weg ist. Dies ist die einzige Stelle, an der sie recht haben.

  - id: transporter
    kind: predict
    prompt:
      en: "“Damage Step?” asks the turn player. “Wait,” says the defender."
      de: „Damage Step?“, fragt der Zugspieler. „Moment“, sagt der Verteidiger.
    board:
      attacker: [{id: a1, name: Judge Man}]
      defender: [{id: d1, name: Warrior Dai Grepher}, {id: d2, name: Beaver Warrior, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Interdimensional Matter Transporter
            effects: [{do: leave, monster: d1, to: banished}]
    expect: {outcome: replay, options: [cancel, d2]}
    hint:
      en: Does asking for the Damage Step begin it?
      de: Beginnt der Damage Step schon mit der Frage danach?
    explanation:
      en: >-
        The Damage Step begins only when both players pass. In a dispute, a judge first finds out whether they both
        had.
      de: >-
        Der Damage Step beginnt erst, wenn beide Spieler passen. Im Streitfall klärt ein Judge zuerst, ob beide das
        getan haben.

  - id: borreload
    kind: predict
    rules: tournament
    prompt:
      en: The attacker's own effect takes the target and empties the defender's field.
      de: Der Angreifer übernimmt mit seinem Effekt das Ziel und leert so das Feld des Verteidigers.
    board:
      attacker: [{id: a1, name: Borreload Dragon, atk: 3000, attribute: DARK}]
      defender: [{id: d1, name: Mystical Elf, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - damage_step: true
      - chain:
          - by: attacker
            card: Borreload Dragon
            effects: [{do: control, monster: d1}]
    expect: {outcome: stopped, cause: target_lost}
    hint:
      en: For a direct attack, the turn player would have to choose again.
      de: Für einen direkten Angriff müsste der Zugspieler neu wählen dürfen.
    explanation:
      en: >-
        The dragon gets the monster or the battle, never both. The stolen monster is still on the field, but nobody
        battles their own side.
      de: >-
        Der Drache bekommt das Monster oder den Kampf, nie beides. Das gestohlene Monster liegt zwar noch auf dem
        Feld, aber niemand kämpft gegen die eigene Seite.
    source: https://github.com/Fluorohydride/ygopro/issues/1984

  - id: shadow-spell
    kind: predict
    rules: tournament
    prompt:
      en: The trap takes 700 ATK from the dragon and forbids it to attack.
      de: Die Falle nimmt dem Drachen 700 ATK und verbietet ihm anzugreifen.
    board:
      attacker: [{id: a1, name: Blue-Eyes White Dragon}]
      defender: [{id: d1, name: Gemini Elf}]
    attack: {by: a1, target: d1}
    timeline:
      - damage_step: true
      - chain:
          - by: defender
            card: Shadow Spell
            effects: [{do: stats, monster: a1, atk: 2300}, {do: grant, monster: a1, trait: cannot_attack}]
    expect: {outcome: continues, target: d1}
    hint:
      en: Up to which point does a monster have to be able to attack?
      de: Bis zu welchem Punkt muss ein Monster angreifen können?
    explanation:
      en: >-
        The ATK loss lets the trap be used this late, and only the ATK loss counts. In the Battle Step the same card
        would have saved Gemini Elf.
      de: >-
        Dank des ATK-Verlusts darf die Falle so spät kommen, und nur er wirkt sich aus. Im Battle Step hätte
        dieselbe Karte „Elfenzwillinge“ gerettet.
    source: https://yugioh.fandom.com/wiki/Card_Rulings:Shadow_Spell

  - id: neos-and-imp
    kind: build
    prompt:
      en: The Damage Step has begun, and nobody may leave the field.
      de: Der Damage Step hat begonnen, und niemand darf das Feld verlassen.
    board:
      attacker: [{id: a1, name: Elemental HERO Neos}]
      defender: [{id: d1, name: Feral Imp}]
    attack: {by: a1, target: d1}
    timeline:
      - damage_step: true
    tray: [{id: t1, name: Giant Soldier of Stone, position: defense}]
    allow: [grant, stats, position, summon]
    goal: {outcome: stopped}
    hint:
      en: Bans come too late now. What else makes a monster unfit to attack?
      de: Verbote kommen jetzt zu spät. Was macht ein Monster sonst noch angriffsunfähig?
    explanation:
      en: >-
        Permissions are no longer checked, but the battle still needs its two monsters, with the attacker in a
        position to attack.
      de: >-
        Erlaubnisse werden nicht mehr geprüft. Der Kampf braucht aber weiterhin seine beiden Monster, und den
        Angreifer in der passenden Kampfposition.

  - id: a-sip-from-the-chalice
    kind: timing
    rules: tournament
    board:
      attacker: [{id: a1, name: "Jinzo #7"}]
      defender: [{id: d1, name: Battle Ox}]
    attack: {by: a1, target: direct}
    timeline:
      - damage_step: true
      - chain:
          - by: defender
            card: Forbidden Chalice
            effects: [{do: stats, monster: a1, atk: 900}, {do: revoke, monster: a1, trait: direct}]
    expect: {outcome: continues, target: direct}
    hint:
      en: Note what happens before the chain begins.
      de: Achte darauf, was vor der Kette geschieht.
    explanation:
      en: >-
        The defender waited too long and only added 400 damage. The ruling was given for Masked HERO Anki; in the
        Battle Step it goes the other way.
      de: >-
        Der Verteidiger hat zu lange gewartet und nur 400 Schaden draufgelegt. Entschieden wurde das für
        „Maskierter HELD Anki“. Im Battle Step geht es anders aus.
    source: https://github.com/lucays/OCG-Rule-documentation/blob/1b05ca7346090c6f9abac9139422c0863a770489/docs/c03/%E6%88%98%E6%96%97%E9%98%B6%E6%AE%B5%E6%B5%81%E7%A8%8B.rst

  - id: curse-and-beaver
    kind: build
    prompt:
      en: The Damage Step has begun.
      de: Der Damage Step hat begonnen.
    board:
      attacker: [{id: a1, name: Curse of Dragon}, {id: a2, name: Battle Ox}]
      defender: [{id: d1, name: Beaver Warrior}]
    attack: {by: a1, target: d1}
    timeline:
      - damage_step: true
    allow: [leave, control]
    goal: {outcome: stopped, cause: attacker_lost}
    hint:
      en: Only one of the turn player's monsters matters.
      de: Nur eines der Monster des Zugspielers ist wichtig.
    explanation:
      en: Here even the wiki does not speak of a replay. In the Damage Step no rule set has one.
      de: Hier spricht nicht einmal das Wiki von einem Replay. Im Damage Step kennt kein Regelwerk eines.
