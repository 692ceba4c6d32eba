format: 2
lesson: 7
title:
  en: Lost attackers and direct attacks
  de: Verlorene Angreifer und direkte Angriffe
intro:
  en: >-
    If the attacker leaves, changes sides or can no longer attack, no other monster takes over. The wiki calls that a
    replay whose only option is to cancel; under the other rule sets the attack simply stops. An attacker turned to
    defense stops under all of them.


    A replay can also arise with no monster moving: a direct attack is no longer allowed, the target can no longer be
    attacked, or (not in tournaments) the attacker gains a direct attack.


    Try it: take the direct attack away from Jinzo #7. Then undo, and drag it to the Graveyard.
  de: >-
    Verlässt der Angreifer das Feld, wechselt er die Seite oder kann er nicht mehr angreifen, springt kein anderes
    Monster ein. Das Wiki nennt das ein Replay, in dem nur das Abbrechen bleibt. Nach den anderen Regelwerken endet
    der Angriff einfach. Wird der Angreifer in die Verteidigung gedreht, endet er nach allen.


    Ein Replay gibt es auch, ohne dass sich ein Monster bewegt: Der direkte Angriff ist nicht mehr erlaubt, das Ziel
    kann nicht mehr angegriffen werden, oder der Angreifer darf plötzlich direkt angreifen (nicht im Turnier).


    Probier es aus: Nimm „Jinzo #7“ den direkten Angriff. Mach das dann rückgängig und zieh ihn auf den Friedhof.
rules: wiki
demo:
  board:
    attacker: [{id: a1, name: "Jinzo #7"}, {id: a2, name: Battle Ox}]
    defender: [{id: d1, name: Giant Soldier of Stone, position: defense}]
  attack: {by: a1, target: direct}

questions:
  - id: into-the-prison
    kind: options
    prompt:
      en: Gemini Elf would gladly step in.
      de: „Elfenzwillinge“ würde gern einspringen.
    board:
      attacker: [{id: a1, name: Dark Magician}, {id: a2, name: Gemini Elf}]
      defender: [{id: d1, name: Celtic Guardian}, {id: d2, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Dimensional Prison
            when: attack_declared
            effects: [{do: leave, monster: a1, to: banished}]
    expect: {outcome: replay, cause: attacker_lost, options: [cancel]}
    hint:
      en: Who would carry out each of these options?
      de: Wer würde jede dieser Optionen ausführen?
    explanation:
      en: >-
        A replay never changes the attacker. Gemini Elf may declare its own attack afterwards, and that one can be
        met with Mirror Force.
      de: >-
        Ein Replay wechselt nie den Angreifer. „Elfenzwillinge“ darf danach einen eigenen Angriff deklarieren, und
        auf den darf „Spiegelkraft“ antworten.

  - id: cyber-in-chains
    kind: predict
    rules: tournament
    prompt:
      en: Cyber Dragon stays on the field.
      de: „Cyber Drache“ bleibt auf dem Feld.
    board:
      attacker: [{id: a1, name: Cyber Dragon}, {id: a2, name: Battle Ox}]
      defender: [{id: d1, name: Harpie Lady}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Fiendish Chain
            effects: [{do: grant, monster: a1, trait: cannot_attack}]
    expect: {outcome: stopped, cause: attacker_lost}
    hint:
      en: This trap forbids attacking, not just declaring an attack.
      de: Diese Falle verbietet das Angreifen, nicht nur das Deklarieren.
    explanation:
      en: >-
        Compare Threatening Roar, which only bars declarations. A monster has to be able to attack all the way to
        the Damage Step.
      de: >-
        Vergleiche „Angsteinjagendes Gebrüll“, das nur Deklarationen verbietet. Ein Monster muss bis zum Damage Step
        angreifen können.
    source: https://github.com/lucays/OCG-Rule-documentation/blob/1b05ca7346090c6f9abac9139422c0863a770489/docs/c03/%E6%88%98%E6%96%97%E9%98%B6%E6%AE%B5%E6%B5%81%E7%A8%8B.rst

  - id: skull-and-elf
    kind: build
    rules: goat
    board:
      attacker: [{id: a1, name: Summoned Skull}]
      defender: [{id: d1, name: Mystical Elf}]
    attack: {by: a1, target: d1}
    allow: [position, stats, leave]
    goal: {outcome: stopped, cause: attacker_turned}
    hint:
      en: Battle positions do not matter, with one monster as the exception.
      de: Kampfpositionen sind egal, außer bei einem Monster.
    explanation:
      en: >-
        Book of Moon on the target leaves the attack running; on the attacker it ends it. Turning the monster back
        would not revive the attack.
      de: >-
        „Buch des Mondes“ auf das Ziel lässt den Angriff weiterlaufen, auf den Angreifer beendet es ihn. Auch
        Zurückdrehen würde den Angriff nicht wiederbeleben.
    source: https://github.com/nedhmn/ygo-ruling-ai-chatbot/blob/3bc8f667d0658de9a993dda391a1be6a21b8098d/packages/seeder/data/parsed-rulings.json

  - id: drained-jinzo
    kind: options
    rules: tournament
    board:
      attacker: [{id: a1, name: "Jinzo #7"}]
      defender: [{id: d1, name: Battle Ox}]
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Skill Drain
            effects: [{do: revoke, monster: a1, trait: direct}]
    expect: {outcome: replay, cause: direct_attack_lost, options: [cancel, d1]}
    hint:
      en: What let Jinzo #7 walk past Battle Ox?
      de: Warum durfte „Jinzo #7“ trotz „Kampfochse“ direkt angreifen?
    explanation:
      en: >-
        Jinzo #7 can still attack, only not this way. So the attack is rewound rather than ended, and nobody forces it
        into Battle Ox.
      de: >-
        „Jinzo #7“ kann noch angreifen, nur nicht mehr direkt. Deshalb wird der Angriff zurückgespult statt beendet,
        und er muss nicht gegen „Kampfochse“ kämpfen.
    source: http://yugioh-kankyou.jp/rules/chokusetukougekimonnsuta.html

  - id: tutu-in-a-hurry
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
      - chain:
          - by: attacker
            card: Rush Recklessly
            effects: [{do: stats, monster: a1, atk: 1700}, {do: revoke, monster: a1, trait: direct}]
    expect: {outcome: replay, cause: direct_attack_lost, options: [cancel, d1]}
    hint:
      en: Compare the ATK values again after the boost.
      de: Vergleiche die ATK nach der Verstärkung noch einmal.
    explanation:
      en: >-
        A change of ATK is never the cause itself. Here it switches off the permission to attack directly, and that
        is the cause.
      de: >-
        Eine ATK-Änderung ist nie selbst der Grund. Hier schaltet sie die Erlaubnis zum direkten Angriff ab, und das
        ist der Grund.
    source: https://github.com/vivaria/edisonrul.ing/blob/1c43eb150db4043ecf80456f2e3d46d87707de44/docs/source/cards/c/cyber-tutu.md

  - id: flame-sprite
    kind: build
    prompt:
      en: No monster may come or go this time.
      de: Diesmal darf kein Monster kommen oder gehen.
    board:
      attacker: [{id: a1, name: Raging Flame Sprite}]
      defender: [{id: d1, name: Aqua Madoor, position: defense}]
    attack: {by: a1, target: direct}
    allow: [revoke, stats, position]
    goal: {outcome: replay, options: [cancel, d1]}
    hint:
      en: Why is this direct attack allowed at all?
      de: Warum ist dieser direkte Angriff überhaupt erlaubt?
    explanation:
      en: >-
        Forbidden Chalice or Skill Drain would do this. Against an empty field it would change nothing, since any
        monster may attack directly there.
      de: >-
        „Verbotener Kelch“ oder „Kräfte rauben“ würden das tun. Bei leerem Feld bliebe es folgenlos, denn dort darf
        jedes Monster direkt angreifen.

  - id: shogun-in-the-storm
    kind: predict
    rules: goat
    board:
      attacker: [{id: a1, name: Total Defense Shogun}]
      defender: [{id: d1, name: Feral Imp}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Windstorm of Etaqua
            effects: [{do: position, monster: a1, to: defense}]
    expect: {outcome: continues, target: d1}
    hint:
      en: Look at the attacker's traits.
      de: Sieh dir die Eigenschaften des Angreifers an.
    explanation:
      en: >-
        Turning ends an attack only because most monsters cannot attack from defense. The Shogun can. Book of Moon
        would still stop it, since a face-down monster has no effect.
      de: >-
        Das Drehen beendet einen Angriff nur, weil die meisten Monster nicht aus der Verteidigung angreifen können.
        Der Shogun kann es. „Buch des Mondes“ würde ihn trotzdem stoppen, denn verdeckt hat er keinen Effekt.
    source: https://github.com/nedhmn/ygo-ruling-ai-chatbot/blob/3bc8f667d0658de9a993dda391a1be6a21b8098d/packages/seeder/data/parsed-rulings.json

  - id: gaia-and-fang
    kind: build
    board:
      attacker: [{id: a1, name: Gaia The Fierce Knight}, {id: a2, name: Silver Fang}]
      defender: [{id: d1, name: Warrior Dai Grepher}]
    attack: {by: a1, target: d1}
    allow: [control, position]
    goal: {outcome: replay, options: [cancel]}
    hint:
      en: Try to leave the turn player with nobody to choose for.
      de: Sorg dafür, dass der Zugspieler für niemanden mehr wählen kann.
    explanation:
      en: >-
        A monster did arrive on the defender's side, but it was the attacker. Losing the attacker outranks every
        other reason for a replay.
      de: >-
        Zwar ist ein Monster beim Verteidiger angekommen, aber es war der Angreifer. Sein Verlust geht jedem anderen
        Grund für ein Replay vor.

  - id: slayer-by-moonlight
    kind: options
    rules: goat
    prompt:
      en: Shadowslayer may attack directly if all opposing monsters are in defense.
      de: „Schattentöter“ darf direkt angreifen, wenn alle gegnerischen Monster in Verteidigung sind.
    board:
      attacker: [{id: a1, name: Shadowslayer}]
      defender: [{id: d1, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Book of Moon
            effects: [{do: position, monster: d1, to: set}, {do: grant, monster: a1, trait: direct}]
    expect: {outcome: replay, cause: direct_attack_gained, options: [cancel, d1, direct]}
    hint:
      en: A new possibility has opened. Has an old one closed?
      de: Eine neue Möglichkeit ist dazugekommen. Ist eine alte weggefallen?
    explanation:
      en: >-
        The position is not the cause; the direct attack that it allows is. The turn player could not choose it
        before, so they are asked again.
      de: >-
        Der Grund ist nicht die Kampfposition, sondern der direkte Angriff, den sie erlaubt. Er stand vorher nicht
        zur Wahl, also wird neu gefragt.
    source: https://github.com/nedhmn/ygo-ruling-ai-chatbot/blob/3bc8f667d0658de9a993dda391a1be6a21b8098d/packages/seeder/data/parsed-rulings.json

  - id: full-height
    kind: predict
    rules: tournament
    prompt:
      en: From now on, only Giant Soldier of Stone may be attacked.
      de: Ab jetzt darf nur noch „Riesen-Steinsoldat“ angegriffen werden.
    board:
      attacker: [{id: a1, name: Elemental HERO Neos}]
      defender: [{id: d1, name: Celtic Guardian}, {id: d2, name: Giant Soldier of Stone, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Rise to Full Height
            effects: [{do: grant, monster: d1, trait: unattackable}, {do: grant, monster: a1, trait: no_direct}]
    expect: {outcome: replay, cause: target_unattackable, options: [cancel, d2]}
    hint:
      en: Is this a ban on choosing the target, or on attacking it?
      de: Verbietet das, das Ziel zu wählen, oder, es anzugreifen?
    explanation:
      en: >-
        A ban on choosing is checked once, at the choice. A ban on attacking also hits an attack under way, and Neos
        is free to look elsewhere.
      de: >-
        Ein Wahlverbot wird einmal geprüft, bei der Wahl. Ein Angriffsverbot trifft auch den laufenden Angriff, und
        Neos darf sich neu umsehen.
    source: https://github.com/Fluorohydride/ygopro/issues/1735

  - id: luster-and-wall
    kind: build
    prompt:
      en: Luster Dragon is about to hit 3000 DEF.
      de: „Schimmerdrache“ läuft gleich gegen 3000 DEF.
    board:
      attacker: [{id: a1, name: Luster Dragon}]
      defender: [{id: d1, name: Labyrinth Wall, position: defense}]
    attack: {by: a1, target: d1}
    allow: [grant, leave, stats]
    goal: {outcome: replay, options: [cancel, d1, direct]}
    hint:
      en: The wall has to stay. What does a monster need to get past it?
      de: Die Mauer muss bleiben. Was braucht ein Monster, um an ihr vorbeizukommen?
    explanation:
      en: >-
        Do not try this at a tournament: there the dragon keeps its target, and the new permission is of no use for
        this attack.
      de: >-
        Versuch das nicht im Turnier: Dort behält der Drache sein Ziel, und die neue Erlaubnis nützt ihm für diesen
        Angriff nichts.

  - id: in-the-mirror
    kind: predict
    board:
      attacker: [{id: a1, name: Blue-Eyes White Dragon}, {id: a2, name: Baby Dragon}]
      defender: [{id: d1, name: Beaver Warrior}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Mirror Force
            when: attack_declared
            effects: [{do: leave, monster: a1, to: graveyard}, {do: leave, monster: a2, to: graveyard}]
    expect: {outcome: replay, cause: attacker_lost, options: [cancel]}
    hint:
      en: No battle will follow. But how does the wiki get there?
      de: Zum Kampf kommt es nicht. Aber auf welchem Weg kommt das Wiki dahin?
    explanation:
      en: >-
        At the table it comes to the same thing: the attack is over. A tournament judge would just not call it a
        replay.
      de: >-
        Am Tisch läuft es auf dasselbe hinaus: Der Angriff ist vorbei. Ein Judge im Turnier würde es nur nicht
        Replay nennen.
