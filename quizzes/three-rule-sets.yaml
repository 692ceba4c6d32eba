format: 2
lesson: 9
title:
  en: Where the rule sets differ
  de: Wo sich die Regelwerke unterscheiden
intro:
  en: >-
    Always ask which rules are in force. Today's tournaments differ from the wiki on two points: a lost attacker just
    stops the attack, and gaining a direct attack causes no replay. The Edison format of 2010 shares the first point
    only: there, gaining a direct attack does cause one.


    The Goat format plays the rule of 2005. A lost attacker stops the attack there too, but a replay takes back the
    whole declaration: choosing a target declares anew, and cancelling is free, even for a monster that must attack.


    Try it: this board uses Goat rules. Drag a monster to the defender's side, choose a target and look at Mirror
    Force. Then undo, and cancel instead.
  de: >-
    Frag immer, welche Regeln gelten. Heutige Turniere weichen in zwei Punkten vom Wiki ab: Geht der Angreifer
    verloren, endet der Angriff einfach, und ein neu erlaubter direkter Angriff löst kein Replay aus. Das
    Edison-Format von 2010 teilt nur den ersten Punkt: Dort löst ein neu erlaubter direkter Angriff eines aus.


    Das Goat-Format spielt die Regel von 2005. Auch dort endet der Angriff ohne Angreifer, aber ein Replay nimmt die
    ganze Deklaration zurück: Wer ein Ziel wählt, deklariert neu, und Abbrechen kostet nichts, selbst bei
    Angriffspflicht.


    Probier es aus: Hier gelten Goat-Regeln. Zieh ein Monster auf die Seite des Verteidigers, wähle ein Ziel und achte
    auf „Spiegelkraft“. Mach die Wahl dann rückgängig und brich stattdessen ab.
rules: wiki
demo:
  rules: goat
  board:
    attacker: [{id: a1, name: Gemini Elf}]
    defender: [{id: d1, name: Beaver Warrior}]
  attack: {by: a1, target: d1}

questions:
  - id: evacuation-2005
    kind: predict
    rules: goat
    board:
      attacker: [{id: a1, name: Summoned Skull}, {id: a2, name: Battle Ox}]
      defender: [{id: d1, name: Celtic Guardian}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Compulsory Evacuation Device
            effects: [{do: leave, monster: a1, to: hand}]
    expect: {outcome: stopped, cause: attacker_lost}
    hint:
      en: On this point, one rule set stands alone. Is it this one?
      de: In diesem Punkt steht ein Regelwerk allein da. Ist es dieses?
    explanation:
      en: "Older does not mean closer to the wiki: the rulings of 2005 already say what tournaments say today."
      de: "Älter heißt nicht näher am Wiki: Die Rulings von 2005 sagen hier schon dasselbe wie die Turniere heute."
    source: https://github.com/nedhmn/ygo-ruling-ai-chatbot/blob/3bc8f667d0658de9a993dda391a1be6a21b8098d/packages/seeder/data/parsed-rulings.json

  - id: vorse-and-elf
    kind: build
    board:
      attacker: [{id: a1, name: Vorse Raider}, {id: a2, name: Silver Fang}]
      defender: [{id: d1, name: Mystical Elf}]
    attack: {by: a1, target: d1}
    allow: [leave, control, position]
    goal: {outcome: stopped}
    hint:
      en: Two of the three ways to deal with the attacker count as a replay here.
      de: Zwei der drei Wege, den Angreifer loszuwerden, zählen hier als Replay.
    explanation:
      en: >-
        Under tournament, Edison or Goat rules, removing or taking the attacker would have done as well. Turning it
        works everywhere.
      de: >-
        Nach Turnier-, Edison- oder Goat-Regeln hätte es auch gereicht, den Angreifer zu entfernen oder zu übernehmen.
        Ihn zu drehen wirkt überall.

  - id: slayer-today
    kind: predict
    rules: tournament
    prompt:
      en: With all opposing monsters in defense, Shadowslayer may attack directly.
      de: Sind alle gegnerischen Monster in Verteidigung, darf „Schattentöter“ direkt angreifen.
    board:
      attacker: [{id: a1, name: Shadowslayer}]
      defender: [{id: d1, name: Beaver Warrior}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Book of Moon
            effects: [{do: position, monster: d1, to: set}, {do: grant, monster: a1, trait: direct}]
    expect: {outcome: continues, target: d1}
    hint:
      en: Is the attack that was declared still legal?
      de: Ist der deklarierte Angriff noch erlaubt?
    explanation:
      en: >-
        Under tournament rules, Shadowslayer runs into 1500 DEF. The evidence is thin here: no current ruling was
        found, so this follows the EDOPro simulator.
      de: >-
        Nach Turnierregeln läuft „Schattentöter“ gegen 1500 DEF. Die Belege sind hier dünn: Ein aktuelles Ruling
        ließ sich nicht finden, deshalb gilt das Verhalten des Simulators EDOPro.

  - id: slayer-2010
    kind: predict
    rules: edison
    prompt:
      en: With all opposing monsters in defense, Shadowslayer may attack directly.
      de: Sind alle gegnerischen Monster in Verteidigung, darf „Schattentöter“ direkt angreifen.
    board:
      attacker: [{id: a1, name: Shadowslayer}]
      defender: [{id: d1, name: Beaver Warrior}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Book of Moon
            effects: [{do: position, monster: d1, to: set}, {do: grant, monster: a1, trait: direct}]
    expect: {outcome: replay, cause: direct_attack_gained}
    hint:
      en: The same position in 2010. On which point does Edison differ from today?
      de: Dieselbe Stellung im Jahr 2010. In welchem Punkt weicht Edison von heute ab?
    explanation:
      en: >-
        For replays, this is the one difference between Edison and today's tournaments. Responses and cancelling work as
        they do today.
      de: >-
        Beim Replay ist das der einzige Unterschied zwischen Edison und heutigen Turnieren. Für Antworten und das
        Abbrechen gilt dasselbe wie heute.
    source: https://github.com/vivaria/edisonrul.ing/blob/1c43eb150db4043ecf80456f2e3d46d87707de44/docs/source/cards/s/shadowslayer.md

  - id: sheep-2005
    kind: windows
    rules: goat
    prompt:
      en: The turn player picks a token.
      de: Der Zugspieler wählt eine Spielmarke.
    board:
      attacker: [{id: a1, name: Gemini Elf}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Scapegoat
            effects:
              - {do: summon, side: defender, monster: {id: d1, name: Sheep Token, position: defense}}
              - {do: summon, side: defender, monster: {id: d2, name: Sheep Token, position: defense}}
              - {do: summon, side: defender, monster: {id: d3, name: Sheep Token, position: defense}}
              - {do: summon, side: defender, monster: {id: d4, name: Sheep Token, position: defense}}
      - choose: d1
    hand: [{card: Mirror Force}, {card: Torrential Tribute}, {card: Sakuretsu Armor}, {card: Shift}]
    expect: {outcome: continues, target: d1, windows: [attack_declared, targeted]}
    hint:
      en: What does choosing a target count as in Goat?
      de: Als was zählt die Zielwahl in Goat?
    explanation:
      en: >-
        In Goat the defender can play Scapegoat, watch the choice and still spring the trap. Players who learned the
        game then often expect that today.
      de: >-
        In Goat kann der Verteidiger „Sündenbock“ spielen, die Wahl abwarten und dann noch seine Falle nutzen. Wer
        das Spiel damals gelernt hat, erwartet das oft heute noch.

  - id: ox-backs-off-2005
    kind: aftermath
    rules: goat
    prompt:
      en: Summoned Skull could clear the way.
      de: „Herbeigerufener Totenkopf“ könnte den Weg freiräumen.
    board:
      attacker: [{id: a1, name: Battle Ox}, {id: a2, name: Summoned Skull}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d1, name: Luster Dragon}}]
      - choose: cancel
    expect: {outcome: cancelled, can_attack_again: true, can_change_position: true}
    hint:
      en: How much does a replay take back in Goat?
      de: Wie viel nimmt ein Replay in Goat zurück?
    explanation:
      en: >-
        One idea explains all of Goat's kindness: after a replay, it is as if the monster had never declared an
        attack.
      de: >-
        Ein Gedanke erklärt die ganze Großzügigkeit von Goat: Nach einem Replay ist es, als hätte das Monster nie
        einen Angriff deklariert.

  - id: gorilla-today
    kind: build
    rules: tournament
    prompt:
      en: Berserk Gorilla must attack if it can.
      de: „Rasender Gorilla“ muss angreifen, wenn er kann.
    board:
      attacker:
        - {id: a1, name: Berserk Gorilla, atk: 2000, def: 1000, level: 4, attribute: EARTH, traits: [must_attack]}
      defender: [{id: d1, name: Baby Dragon}, {id: d2, name: Labyrinth Wall, position: defense}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Harpie Lady}]
    goal: {outcome: replay, options: [d2]}
    hint:
      en: Cancelling is off the table already. What else has to go?
      de: Abbrechen scheidet ohnehin aus. Was muss sonst noch weg?
    explanation:
      en: A replay with one option is a redirect in all but name. Under Goat rules no move could reach this goal.
      de: Ein Replay mit nur einer Option ist praktisch ein Umlenken. Nach Goat-Regeln wäre diese Aufgabe unlösbar.

  - id: sheep-today
    kind: windows
    rules: tournament
    prompt:
      en: The turn player picks a token.
      de: Der Zugspieler wählt eine Spielmarke.
    board:
      attacker: [{id: a1, name: Gemini Elf}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Scapegoat
            effects:
              - {do: summon, side: defender, monster: {id: d1, name: Sheep Token, position: defense}}
              - {do: summon, side: defender, monster: {id: d2, name: Sheep Token, position: defense}}
              - {do: summon, side: defender, monster: {id: d3, name: Sheep Token, position: defense}}
              - {do: summon, side: defender, monster: {id: d4, name: Sheep Token, position: defense}}
      - choose: d1
    hand: [{card: Mirror Force}, {card: Torrential Tribute}, {card: Sakuretsu Armor}, {card: Shift}]
    expect: {outcome: continues, target: d1, windows: [targeted]}
    hint:
      en: Same cards as before, now under tournament rules. How many declarations were there?
      de: Dieselben Karten wie vorhin, jetzt nach Turnierregeln. Wie viele Deklarationen gab es?
    explanation:
      en: Today the defender has to decide at the declaration, before seeing what the turn player does with the replay.
      de: >-
        Heute muss sich der Verteidiger bei der Deklaration entscheiden, bevor er sieht, was der Zugspieler aus dem
        Replay macht.

  - id: gorilla-2005
    kind: options
    rules: goat
    prompt:
      en: Berserk Gorilla must attack if it can.
      de: „Rasender Gorilla“ muss angreifen, wenn er kann.
    board:
      attacker:
        - {id: a1, name: Berserk Gorilla, atk: 2000, def: 1000, level: 4, attribute: EARTH, traits: [must_attack]}
      defender: [{id: d1, name: Silver Fang}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Dark Magician}}]
    expect: {outcome: replay, options: [cancel, d1, d2]}
    hint:
      en: In Goat, does cancelling mean that the monster will not attack this turn?
      de: Heißt Abbrechen in Goat, dass das Monster in diesem Spielzug nicht mehr angreift?
    explanation:
      en: Cancelling dodges no duty in Goat, because the Gorilla keeps its attack for later in the Battle Phase.
      de: >-
        Mit dem Abbrechen drückt sich der Gorilla in Goat vor nichts, denn er behält seinen Angriff für später in der
        Battle Phase.

  - id: magician-and-madoor
    kind: build
    rules: tournament
    board:
      attacker: [{id: a1, name: Dark Magician}, {id: a2, name: Feral Imp}]
      defender: [{id: d1, name: Aqua Madoor, position: defense}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Celtic Guardian}]
    goal: {outcome: stopped}
    hint:
      en: Changes on the defender's side only ever rewind the attack.
      de: Änderungen auf der Seite des Verteidigers spulen den Angriff nur zurück.
    explanation:
      en: Tournament rules keep the word replay for cases in which the attacker is still there to choose.
      de: Die Turnierregeln sprechen nur dann von einem Replay, wenn der Angreifer noch da ist, um zu wählen.

  - id: gaia-in-the-circle
    kind: predict
    board:
      attacker: [{id: a1, name: Gaia The Fierce Knight}]
      defender: [{id: d1, name: Harpie Lady}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Spellbinding Circle
            effects: [{do: grant, monster: a1, trait: cannot_attack}]
    expect: {outcome: replay, cause: attacker_lost, options: [cancel]}
    hint:
      en: The wiki treats an attacker that cannot attack like one that has left.
      de: Das Wiki behandelt einen Angreifer, der nicht angreifen kann, wie einen, der das Feld verlassen hat.
    explanation:
      en: >-
        No rule set lets Gaia battle. They differ only in what they call it, so at the table say what happens: this
        attack is over.
      de: >-
        Kein Regelwerk lässt Gaia kämpfen. Sie nennen es nur verschieden. Sag am Tisch also, was passiert: Dieser
        Angriff ist vorbei.

  - id: ox-backs-off-today
    kind: aftermath
    rules: tournament
    prompt:
      en: Summoned Skull could clear the way.
      de: „Herbeigerufener Totenkopf“ könnte den Weg freiräumen.
    board:
      attacker: [{id: a1, name: Battle Ox}, {id: a2, name: Summoned Skull}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d1, name: Luster Dragon}}]
      - choose: cancel
    expect: {outcome: cancelled, can_attack_again: false, can_change_position: false}
    hint:
      en: Here the declaration stands. What follows from that?
      de: Hier bleibt die Deklaration bestehen. Was folgt daraus?
    explanation:
      en: >-
        It cuts both ways. Because the declaration stands, the attacker gets no second attack and the defender no
        second chance for Mirror Force.
      de: >-
        Das trifft beide Seiten: Weil die Deklaration bestehen bleibt, bekommt der Angreifer keinen zweiten Angriff
        und der Verteidiger keine zweite Chance für „Spiegelkraft“.

  - id: axe-and-stone
    kind: build
    rules: tournament
    board:
      attacker: [{id: a1, name: Axe Raider}]
      defender: [{id: d1, name: Giant Soldier of Stone, position: defense}, {id: d2, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    allow: [grant, leave]
    moves: 2
    goal: {outcome: replay, options: [cancel, d1, direct]}
    hint:
      en: You need one move for the option and another for the replay.
      de: Du brauchst einen Zug für die Option und einen für das Replay.
    explanation:
      en: In a tournament a new direct attack causes no replay, but it is on offer in a replay that has another cause.
      de: >-
        Im Turnier löst ein neu erlaubter direkter Angriff kein Replay aus. Gibt es aus anderem Grund eines, steht
        er aber zur Wahl.

  - id: axe-and-stone-2010
    kind: build
    rules: edison
    board:
      attacker: [{id: a1, name: Axe Raider}]
      defender: [{id: d1, name: Giant Soldier of Stone, position: defense}, {id: d2, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    allow: [grant, leave]
    goal: {outcome: replay, options: [cancel, d1, d2, direct]}
    hint:
      en: In 2010, the new option brings its own replay.
      de: 2010 bringt die neue Option ihr eigenes Replay mit.
    explanation:
      en: What took two moves today takes one in Edison, as it does in Goat and in the wiki.
      de: Was heute zwei Züge braucht, geht in Edison mit einem, genau wie in Goat und im Wiki.
