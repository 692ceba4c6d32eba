format: 2
lesson: 4
title:
  en: The options, and the price of cancelling
  de: Die Optionen und der Preis des Abbrechens
intro:
  en: >-
    In a replay the same monster chooses again, from the board as it is now: any monster it may attack, the old
    target included, or a direct attack if that is allowed. Or it cancels, unless it must attack.


    Cancelling has a price. The monster has still declared its attack, so it cannot attack later or change its
    position in Main Phase 2. Only the Goat format is kinder.


    Try it: a replay is waiting. Press each option in turn, with an undo in between, and see what follows.
  de: >-
    Im Replay wählt dasselbe Monster neu, und zwar nach dem jetzigen Stand: jedes Monster, das es angreifen darf,
    auch das alte Ziel, oder einen direkten Angriff, wenn der erlaubt ist. Oder es bricht ab, sofern es nicht
    angreifen muss.


    Abbrechen hat seinen Preis. Das Monster hat seinen Angriff trotzdem deklariert, kann also weder später angreifen
    noch in der Main Phase 2 seine Kampfposition ändern. Nur das Goat-Format ist gnädiger.


    Probier es aus: Ein Replay wartet. Wähle nacheinander jede Option, mach sie wieder rückgängig und sieh, was
    jeweils folgt.
rules: wiki
demo:
  board:
    attacker: [{id: a1, name: Gaia The Fierce Knight}]
    defender: [{id: d1, name: Feral Imp}]
  attack: {by: a1, target: d1}
  timeline:
    - chain:
        - by: defender
          card: Call of the Haunted
          effects: [{do: summon, side: defender, monster: {id: d2, name: Blue-Eyes White Dragon}}]

questions:
  - id: dragon-and-magician
    kind: options
    rules: tournament
    board:
      attacker: [{id: a1, name: Blue-Eyes White Dragon}]
      defender: [{id: d1, name: Dark Magician}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Kuriboh}}]
    expect: {outcome: replay, options: [cancel, d1, d2]}
    hint:
      en: Does choosing again mean choosing something else?
      de: Heißt neu wählen, dass man etwas anderes wählen muss?
    explanation:
      en: >-
        Carry on, switch or stop: those are the usual three. Reviving a weak monster only offers the attacker a
        softer target.
      de: >-
        Fortsetzen, wechseln oder abbrechen: Das sind die üblichen drei. Wer ein schwaches Monster zurückholt,
        bietet dem Angreifer nur ein leichteres Ziel.
    source: https://github.com/CorentinFelten/rulings/blob/HEAD/Ressources/8_Battle_Phase.md

  - id: little-jinzo
    kind: build
    prompt:
      en: "Jinzo #7 may attack directly by its own effect."
      de: "„Jinzo #7“ darf durch seinen eigenen Effekt direkt angreifen."
    board:
      attacker: [{id: a1, name: "Jinzo #7"}]
      defender: [{id: d1, name: Giant Soldier of Stone, position: defense}, {id: d2, name: Battle Ox}]
    attack: {by: a1, target: direct}
    tray: [{id: t1, name: Harpie Lady}]
    goal: {outcome: replay, options: [cancel, d1, direct]}
    hint:
      en: Which monster on the field is missing from the goal?
      de: Welches Monster auf dem Feld fehlt in der Aufgabe?
    explanation:
      en: >-
        Even a direct attack that never cared about these monsters is rewound. Jinzo #7 may simply pick the direct
        attack again.
      de: >-
        Selbst ein direkter Angriff, dem diese Monster egal waren, wird zurückgespult. „Jinzo #7“ darf einfach
        wieder direkt angreifen.

  - id: ox-goes-home
    kind: options
    rules: goat
    board:
      attacker: [{id: a1, name: Summoned Skull}, {id: a2, name: Baby Dragon}]
      defender: [{id: d1, name: Battle Ox}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Compulsory Evacuation Device
            effects: [{do: leave, monster: d1, to: hand}]
    expect: {outcome: replay, options: [cancel, direct]}
    hint:
      en: What could Summoned Skull do if it declared an attack on this board?
      de: Was könnte „Herbeigerufener Totenkopf“ tun, wenn er auf diesem Feld einen Angriff deklarieren würde?
    explanation:
      en: The direct attack is an offer, not a duty. A turn player who smells a trap may still cancel.
      de: Der direkte Angriff ist ein Angebot, keine Pflicht. Wer eine Falle wittert, darf trotzdem abbrechen.
    source: https://github.com/nedhmn/ygo-ruling-ai-chatbot/blob/3bc8f667d0658de9a993dda391a1be6a21b8098d/packages/seeder/data/parsed-rulings.json

  - id: after-you
    kind: aftermath
    rules: tournament
    prompt:
      en: Enishi steps back so that Kizan can clear the way first.
      de: Enishi zieht zurück, damit Kizan erst den Weg freiräumen kann.
    board:
      attacker: [{id: a1, name: Legendary Six Samurai - Enishi}, {id: a2, name: Legendary Six Samurai - Kizan}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d1, name: Elemental HERO Prisma}}]
      - choose: cancel
    expect: {outcome: cancelled, can_attack_again: false, can_change_position: false}
    hint:
      en: Does the replay take back the declaration, or only the choice of target?
      de: Nimmt das Replay die Deklaration zurück oder nur die Wahl des Ziels?
    explanation:
      en: >-
        Except in Goat, the plan fails: each monster has one declaration a turn, and this one is used. So think
        about the order of your attacks before the first.
      de: >-
        Außer in Goat scheitert der Plan: Jedes Monster hat eine Deklaration pro Spielzug, und diese ist verbraucht.
        Überleg dir die Reihenfolge also vor dem ersten Angriff.
    source: http://yugioh-universe.forumotion.com/t6-what-is-replay

  - id: captain-returns
    kind: options
    prompt:
      en: Marauding Captain shields the other Warriors, and Celtic Guardian is one.
      de: „Plündernder Hauptmann“ schützt die anderen Krieger, und „Keltischer Wächter“ ist einer.
    board:
      attacker: [{id: a1, name: Judge Man}]
      defender: [{id: d1, name: Celtic Guardian}, {id: d2, name: Mystical Elf, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects:
              - {do: summon, side: defender, monster: {id: d3, name: Marauding Captain}}
              - {do: grant, monster: d1, trait: untargetable}
    expect: {outcome: replay, options: [cancel, d2, d3]}
    hint:
      en: Carrying on against the old target is a choice like any other.
      de: Auch beim alten Ziel zu bleiben ist eine Wahl wie jede andere.
    explanation:
      en: >-
        The shield alone would have come too late. But the Captain's arrival forces a new choice, and for that
        choice the shield counts.
      de: >-
        Der Schutz allein wäre zu spät gekommen. Aber die Ankunft des Hauptmanns erzwingt eine neue Wahl, und für
        die gilt der Schutz.

  - id: twins-in-safety
    kind: build
    prompt:
      en: Gemini Elf is under Safe Zone and cannot attack directly.
      de: „Elfenzwillinge“ steht unter „Sichere Zone“ und kann nicht direkt angreifen.
    board:
      attacker: [{id: a1, name: Gemini Elf, traits: [no_direct]}]
      defender: [{id: d1, name: Beaver Warrior}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Baby Dragon}]
    goal: {outcome: replay, cause: monsters_changed, options: [cancel]}
    hint:
      en: What would be left to choose on an empty field?
      de: Was bliebe auf einem leeren Feld zu wählen?
    explanation:
      en: An empty field does not always mean a direct attack. A replay offers only what this monster could legally do.
      de: >-
        Ein leeres Feld bedeutet nicht immer einen direkten Angriff. Ein Replay bietet nur an, was dieses Monster
        auch wirklich darf.

  - id: counting-sheep
    kind: predict
    rules: goat
    prompt:
      en: Four tokens arrive, and the turn player picks one. How does the attack stand now?
      de: Vier Spielmarken kommen, und der Zugspieler wählt eine. Wie steht es jetzt um den Angriff?
    board:
      attacker: [{id: a1, name: Blue-Eyes White Dragon}]
      defender: [{id: d1, name: Beaver Warrior}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Scapegoat
            effects:
              - {do: summon, side: defender, monster: {id: d2, name: Sheep Token, position: defense}}
              - {do: summon, side: defender, monster: {id: d3, name: Sheep Token, position: defense}}
              - {do: summon, side: defender, monster: {id: d4, name: Sheep Token, position: defense}}
              - {do: summon, side: defender, monster: {id: d5, name: Sheep Token, position: defense}}
      - choose: d2
    expect: {outcome: continues, target: d2}
    hint:
      en: Has anything changed since the choice?
      de: Hat sich seit der Wahl noch etwas geändert?
    explanation:
      en: >-
        Four arrivals make one replay, not four. The choice settles it, and only a fresh change can rewind the
        attack again.
      de: >-
        Vier Neuankömmlinge ergeben ein Replay, nicht vier. Die Wahl erledigt es, und erst eine neue Änderung spult
        den Angriff wieder zurück.
    source: https://bmgltd.proboards.com/thread/128/updated-replay-rules-judges-pages

  - id: angry-gorilla
    kind: options
    prompt:
      en: Berserk Gorilla must attack if it can.
      de: „Rasender Gorilla“ muss angreifen, wenn er kann.
    board:
      attacker:
        - {id: a1, name: Berserk Gorilla, atk: 2000, def: 1000, level: 4, attribute: EARTH, traits: [must_attack]}
      defender: [{id: d1, name: Judge Man}, {id: d2, name: Baby Dragon}]
    attack: {by: a1, target: d2}
    timeline:
      - chain:
          - by: defender
            card: Compulsory Evacuation Device
            effects: [{do: leave, monster: d2, to: hand}]
    expect: {outcome: replay, options: [d1]}
    hint:
      en: Can it still attack something?
      de: Kann er noch irgendetwas angreifen?
    explanation:
      en: >-
        Except in Goat, a duty to attack lasts through the replay, even into a stronger monster. It ends only when
        nothing at all can be attacked.
      de: >-
        Außer in Goat gilt die Angriffspflicht auch im Replay, selbst gegen ein stärkeres Monster. Sie endet erst,
        wenn gar nichts mehr angegriffen werden kann.

  - id: second-thoughts
    kind: build
    prompt:
      en: Neos has already switched targets once.
      de: Neos hat das Ziel schon einmal gewechselt.
    board:
      attacker: [{id: a1, name: Elemental HERO Neos}]
      defender: [{id: d1, name: Labyrinth Wall, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Battle Ox}}]
      - choose: d2
    tray: [{id: t1, name: Giant Soldier of Stone, position: defense}]
    moves: 2
    goal: {outcome: replay, options: [cancel, d1, t1]}
    hint:
      en: One monster is too many, and one is missing.
      de: Ein Monster ist zu viel, und eines fehlt.
    explanation:
      en: >-
        There is no limit of one replay per attack. Each change after a choice earns another, and a target passed
        over before is on offer again.
      de: >-
        Ein Angriff kann mehr als ein Replay haben. Jede Änderung nach einer Wahl bringt ein neues, und ein vorher
        verschmähtes Ziel steht wieder zur Wahl.

  - id: imp-meets-dragon
    kind: aftermath
    prompt:
      en: Feral Imp backs off, and would love to take cover.
      de: „Wilder Kobold“ zieht zurück und würde gern in Deckung gehen.
    board:
      attacker: [{id: a1, name: Feral Imp}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d1, name: Red-Eyes Black Dragon}}]
      - choose: cancel
    expect: {outcome: cancelled, can_attack_again: false, can_change_position: false}
    hint:
      en: What does a monster give up by declaring an attack, even if no battle follows?
      de: Was gibt ein Monster mit der Deklaration auf, auch wenn kein Kampf folgt?
    explanation:
      en: >-
        It stays in Attack Position for the opponent's turn. Cancelling avoids this battle, but not the counterattack.
      de: >-
        Er bleibt für den Spielzug des Gegners in Angriffsposition. Abbrechen verhindert diesen Kampf, aber nicht den
        Gegenangriff.

  - id: two-captains
    kind: options
    prompt:
      en: Each Marauding Captain shields the other.
      de: Jeder der beiden Hauptmänner schützt den anderen.
    board:
      attacker: [{id: a1, name: Dark Magician}]
      defender: [{id: d1, name: Marauding Captain}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects:
              - {do: summon, side: defender, monster: {id: d2, name: Marauding Captain, traits: [untargetable]}}
              - {do: grant, monster: d1, trait: untargetable}
    expect: {outcome: replay, options: [cancel]}
    hint:
      en: Having no monster to choose is not the same as facing no monsters.
      de: Kein Monster wählen zu können ist nicht dasselbe, wie keinem gegenüberzustehen.
    explanation:
      en: This is the classic Captain lock. Monsters that cannot be chosen still stand in the way of a direct attack.
      de: >-
        Das ist der klassische Hauptmann-Lock. Auch Monster, die nicht gewählt werden können, versperren den
        direkten Angriff.

  - id: red-eyes-and-two
    kind: build
    board:
      attacker: [{id: a1, name: Red-Eyes Black Dragon}, {id: a2, name: Silver Fang}]
      defender: [{id: d1, name: Harpie Lady}, {id: d2, name: Aqua Madoor, position: defense}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Celtic Guardian}]
    moves: 2
    goal: {outcome: replay, options: [cancel, direct]}
    hint:
      en: Losing the target is not enough for a direct attack.
      de: Dass das Ziel verschwindet, reicht für einen direkten Angriff nicht.
    explanation:
      en: >-
        The attack began against a monster and may end as a direct one. The options owe nothing to the original
        declaration.
      de: >-
        Der Angriff begann gegen ein Monster und darf als direkter enden. Die Optionen hängen nicht von der
        ursprünglichen Deklaration ab.
