format: 2
lesson: 5
title:
  en: Which cards still answer
  de: Welche Karten noch antworten
intro:
  en: >-
    Some cards need a particular moment. Mirror Force needs an attack to be declared; Shift needs a monster to be
    chosen as the target. Such a window lasts for one chain and then closes.


    Choosing in a replay is not a new declaration, except in the Goat format. But choosing a monster does target it,
    even the same one as before. And when a card moves the attack to another monster, there is no replay at all.


    Try it: drag a monster to the defender's side, choose a target, and see which responses are still open.
  de: >-
    Manche Karten brauchen einen bestimmten Moment. „Spiegelkraft“ braucht eine Angriffsdeklaration, „Verlagerung“
    die Wahl eines Monsters als Angriffsziel. Ein solches Zeitfenster gilt für eine Kette und schließt sich dann.


    Die Wahl im Replay ist keine neue Deklaration, außer im Goat-Format. Ein gewähltes Monster wird aber zum Ziel,
    auch wenn es dasselbe ist wie vorher. Und lenkt eine Karte den Angriff auf ein anderes Monster um, gibt es gar
    kein Replay.


    Probier es aus: Zieh ein Monster auf die Seite des Verteidigers, wähle ein Ziel und sieh nach, welche Antworten
    noch möglich sind.
rules: wiki
demo:
  board:
    attacker: [{id: a1, name: Summoned Skull}]
    defender: [{id: d1, name: Celtic Guardian}]
  attack: {by: a1, target: d1}

questions:
  - id: just-declared
    kind: windows
    prompt:
      en: The attack has just been declared. Nothing else has happened.
      de: Der Angriff wurde gerade deklariert. Sonst ist nichts passiert.
    board:
      attacker: [{id: a1, name: Dark Magician}]
      defender: [{id: d1, name: Celtic Guardian}, {id: d2, name: Giant Soldier of Stone, position: defense}]
    attack: {by: a1, target: d1}
    hand: [{card: Mirror Force}, {card: Torrential Tribute}, {card: Shift}, {card: Book of Moon}]
    expect: {outcome: continues, target: d1, windows: [attack_declared, targeted]}
    hint:
      en: One of these cards waits for something other than an attack.
      de: Eine dieser Karten wartet auf etwas anderes als einen Angriff.
    explanation:
      en: A declaration against a monster opens both windows at once. The defender will never have more choice than now.
      de: >-
        Eine Deklaration gegen ein Monster öffnet beide Zeitfenster zugleich. Mehr Auswahl als jetzt wird der
        Verteidiger nie haben.

  - id: saving-the-best
    kind: windows
    rules: tournament
    prompt:
      en: The defender has kept the best for last.
      de: Der Verteidiger hat sich das Beste bis zum Schluss aufgehoben.
    board:
      attacker: [{id: a1, name: Blue-Eyes White Dragon}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d1, name: Battle Ox}}]
      - choose: d1
    hand:
      - {card: Compulsory Evacuation Device}
      - {card: Mirror Force}
      - {card: Sakuretsu Armor}
      - {card: Book of Moon}
    expect: {outcome: continues, target: d1, windows: [targeted]}
    hint:
      en: How many attacks have been declared so far?
      de: Wie viele Angriffe wurden bisher deklariert?
    explanation:
      en: >-
        This is the best-known replay mistake. To use Mirror Force as well, the defender had to put it in the first
        chain.
      de: >-
        Das ist der bekannteste Replay-Fehler. Um auch „Spiegelkraft“ zu nutzen, hätte der Verteidiger sie in die
        erste Kette legen müssen.
    source: https://github.com/lucays/ocg-rulebook/blob/dec1db87ebf3e78fcb372a32dcc5aca1ed593202/docs/c02/%E6%B8%B8%E6%88%8F%E7%9A%84%E8%BF%9B%E8%A1%8C.rst

  - id: ox-and-baby-dragon
    kind: build
    prompt:
      en: The defender would like Battle Ox to hit the wall.
      de: Der Verteidiger hätte gern, dass „Kampfochse“ gegen die Mauer läuft.
    board:
      attacker: [{id: a1, name: Battle Ox}]
      defender: [{id: d1, name: Baby Dragon}, {id: d2, name: Labyrinth Wall, position: defense}]
    attack: {by: a1, target: d1}
    allow: [redirect, leave]
    goal: {outcome: continues, target: d2}
    hint:
      en: In a replay, the turn player would never pick that target. Do not let them choose.
      de: Im Replay würde der Zugspieler dieses Ziel nie nehmen. Lass ihn nicht wählen.
    explanation:
      en: >-
        That is what Shift does. In a replay the turn player chooses and may cancel; in a redirect the card chooses,
        and there is no way out.
      de: >-
        Genau das tut „Verlagerung“. Im Replay wählt der Zugspieler und darf abbrechen. Beim Umlenken wählt die
        Karte, und es gibt keinen Ausweg.

  - id: stubborn-gaia
    kind: windows
    prompt:
      en: Gaia sticks with Harpie Lady.
      de: Gaia bleibt bei „Harpyie“.
    board:
      attacker: [{id: a1, name: Gaia The Fierce Knight}]
      defender: [{id: d1, name: Harpie Lady}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Blue-Eyes White Dragon}}]
      - choose: d1
    hand: [{card: Dimensional Prison}, {card: Shift}, {card: Negate Attack}]
    expect: {outcome: continues, target: d1, windows: [targeted]}
    hint:
      en: "Sort the cards: which need a declaration, and which a chosen target?"
      de: "Sortiere die Karten: Welche brauchen eine Deklaration, welche ein gewähltes Ziel?"
    explanation:
      en: >-
        Carrying on feels like doing nothing, but it is a fresh choice of target. So Gaia can still be sent into the
        dragon.
      de: >-
        Fortsetzen fühlt sich an wie Nichtstun, ist aber eine neue Zielwahl. Der Angriff kann also doch noch auf den
        Drachen umgelenkt werden.

  - id: let-it-pass
    kind: build
    prompt:
      en: Every move you make is a chain of its own.
      de: Jeder deiner Züge ist eine eigene Kette.
    board:
      attacker: [{id: a1, name: Vorse Raider}, {id: a2, name: Silver Fang}]
      defender: [{id: d1, name: Beaver Warrior, position: defense}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Celtic Guardian}]
    goal: {outcome: continues, target: d1, windows: []}
    hint:
      en: Any chain uses up the windows. Find one that leaves the attack alone.
      de: Jede Kette verbraucht die Zeitfenster. Finde eine, die den Angriff in Ruhe lässt.
    explanation:
      en: >-
        It takes no replay to lose Mirror Force. Once one chain has resolved, the declaration is no longer the last
        thing that happened.
      de: >-
        Um „Spiegelkraft“ zu verpassen, braucht es kein Replay. Sobald eine Kette aufgelöst ist, ist die Deklaration
        nicht mehr das Letzte, was passiert ist.

  - id: straight-through
    kind: windows
    prompt:
      en: The attack has turned into a direct one.
      de: Aus dem Angriff ist ein direkter geworden.
    board:
      attacker: [{id: a1, name: Red-Eyes Black Dragon}]
      defender: [{id: d1, name: Feral Imp}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Compulsory Evacuation Device
            effects: [{do: leave, monster: d1, to: hand}]
      - choose: direct
    hand: [{card: Battle Fader}, {card: Magic Cylinder}, {card: Scapegoat}, {card: Waboku}]
    expect: {outcome: continues, target: direct, windows: []}
    hint:
      en: Was a direct attack ever declared?
      de: Wurde je ein direkter Angriff deklariert?
    explanation:
      en: >-
        Battle Fader never had its moment: the declared attack was not direct, and the direct one was not declared.
        Cards that need no window still help.
      de: >-
        „Kampfausblender“ hatte nie seinen Moment: Der deklarierte Angriff war nicht direkt, und der direkte wurde
        nicht deklariert. Karten ohne Zeitfenster helfen weiterhin.

  - id: small-dragon-big-friend
    kind: predict
    rules: tournament
    prompt:
      en: One effect revives a dragon and makes it the target.
      de: Ein einziger Effekt holt einen Drachen zurück und macht ihn zum Ziel.
    board:
      attacker: [{id: a1, name: Luster Dragon}]
      defender: [{id: d1, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            when: targeted
            effects:
              - {do: summon, side: defender, monster: {id: d2, name: Blue-Eyes White Dragon}}
              - {do: redirect, monster: d2}
    expect: {outcome: continues, target: d2}
    hint:
      en: A replay is there to settle the target. Is that still open?
      de: Ein Replay soll das Ziel klären. Ist das noch offen?
    explanation:
      en: The summon alone would rewind the attack. The redirect settles the target, so the replay is dropped.
      de: >-
        Die Beschwörung allein würde den Angriff zurückspulen. Das Umlenken legt das Ziel fest, also entfällt das
        Replay.

  - id: shinobi
    kind: windows
    rules: tournament
    prompt:
      en: Vengeful Shinobi has already earned its player one card.
      de: „Rachsüchtiger Shinobi“ hat schon eine Karte eingebracht.
    board:
      attacker: [{id: a1, name: Axe Raider}]
      defender: [{id: d1, name: Vengeful Shinobi}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Vengeful Shinobi
            when: targeted
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Judge Man}}]
      - choose: d1
    hand: [{card: Vengeful Shinobi}, {card: Sakuretsu Armor}, {card: A Hero Emerges}]
    expect: {outcome: continues, target: d1, windows: [targeted]}
    hint:
      en: Count how often the Shinobi has been chosen as the target.
      de: Zähl nach, wie oft der Shinobi als Ziel gewählt wurde.
    explanation:
      en: >-
        One declaration, but two choices of target, and so two cards drawn. Always check which of the two moments a
        card asks for.
      de: >-
        Eine Deklaration, aber zwei Zielwahlen und damit zwei gezogene Karten. Prüfe immer, welchen der beiden
        Momente eine Karte verlangt.
    source: https://github.com/lucays/OCG-Rule-documentation/blob/1b05ca7346090c6f9abac9139422c0863a770489/docs/c03/%E6%88%98%E6%96%97%E9%98%B6%E6%AE%B5%E6%B5%81%E7%A8%8B.rst

  - id: after-the-shift
    kind: build
    prompt:
      en: Shift has moved the attack to Aqua Madoor.
      de: „Verlagerung“ hat den Angriff auf „Aqua Madoor“ umgelenkt.
    board:
      attacker: [{id: a1, name: Gemini Elf}]
      defender: [{id: d1, name: Silver Fang}, {id: d2, name: Aqua Madoor, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Shift
            when: targeted
            effects: [{do: redirect, monster: d2}]
    allow: [leave, redirect, position]
    goal: {outcome: replay, options: [cancel, d2]}
    hint:
      en: A redirected attack follows the same rule as any other.
      de: Ein umgelenkter Angriff folgt derselben Regel wie jeder andere.
    explanation:
      en: >-
        A redirect settles only what came before it. Any later change gives the turn player the choice back,
        cancelling included.
      de: >-
        Das Umlenken erledigt nur, was vorher geschah. Jede spätere Änderung gibt dem Zugspieler die Wahl zurück,
        samt Abbrechen.

  - id: before-the-choice
    kind: windows
    prompt:
      en: The chain has just resolved. The turn player has not chosen yet.
      de: Die Kette ist gerade aufgelöst. Der Zugspieler hat noch nicht gewählt.
    board:
      attacker: [{id: a1, name: Elemental HERO Neos}]
      defender: [{id: d1, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Celtic Guardian}}]
    hand: [{card: Shift}, {card: Mirror Force}, {card: Torrential Tribute}]
    expect: {outcome: replay, options: [cancel, d1, d2]}
    hint:
      en: What was the last thing that happened?
      de: Was ist als Letztes passiert?
    explanation:
      en: >-
        The summon has a window of its own, and it comes before the replay. Shift gets a new chance once a monster
        is chosen.
      de: >-
        Die Beschwörung hat ihr eigenes Zeitfenster, und das kommt vor dem Replay. „Verlagerung“ bekommt eine neue
        Chance, sobald ein Monster gewählt ist.

  - id: grepher-and-dragons
    kind: build
    board:
      attacker: [{id: a1, name: Warrior Dai Grepher}]
      defender: [{id: d1, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Red-Eyes Black Dragon}]
    allow: [summon, leave, redirect]
    moves: 2
    goal: {outcome: continues, target: t1}
    hint:
      en: The dragon has to be on the field before it can become the target.
      de: Der Drache muss auf dem Feld sein, bevor er zum Ziel werden kann.
    explanation:
      en: >-
        The new target counts as chosen, so a card like Shift could answer once more. Mirror Force could not:
        nothing was declared.
      de: >-
        Das neue Ziel gilt als gewählt, also könnte eine Karte wie „Verlagerung“ noch einmal antworten.
        „Spiegelkraft“ nicht, denn deklariert wurde nichts.
