format: 2
lesson: 10
title:
  en: The Battle Phase after a replay
  de: Die Battle Phase nach einem Replay
intro:
  en: >-
    A replay settles one attack, and then the Battle Phase goes on. An attack is used up however it ends: fought,
    stopped or, except in Goat, cancelled. Other monsters may still attack, and so may one that has a second attack.


    A monster that attacks all others uses its attack on its last target, and has none left once an attack was direct.
    A cost is paid at each declaration and never comes back. A forced battle leaves no time for a replay.


    Try it: drag a monster to the defender's side and cancel. Then attack again, fight the battle, and see who is
    spent.
  de: >-
    Ein Replay klärt einen Angriff, danach geht die Battle Phase weiter. Ein Angriff ist verbraucht, egal wie er
    endet: ausgetragen, gestoppt oder, außer in Goat, abgebrochen. Andere Monster dürfen noch angreifen, und auch
    eines, das einen zweiten Angriff hat.


    Ein Monster, das alle angreifen darf, verbraucht den Angriff an seinem letzten Ziel und hat keinen mehr, sobald
    einer direkt war. Kosten fallen bei jeder Deklaration an und kommen nie zurück. Ein erzwungener Kampf lässt keine
    Zeit für ein Replay.


    Probier es aus: Zieh ein Monster auf die Seite des Verteidigers und brich ab. Greif dann erneut an, trag den Kampf
    aus und sieh nach, wer noch darf.
rules: tournament
demo:
  board:
    attacker: [{id: a1, name: Qliphort Shell, traits: [attacks_twice]}, {id: a2, name: Gemini Elf}]
    defender: [{id: d1, name: Beaver Warrior}]
  attack: {by: a1, target: d1}

questions:
  - id: next-in-line
    kind: aftermath
    board:
      attacker:
        - {id: a1, name: Battle Ox}
        - {id: a2, name: Summoned Skull}
        - {id: a3, name: Mystical Elf, position: defense}
      defender: [{id: d1, name: Silver Fang}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Luster Dragon}}]
      - choose: cancel
    who_may_attack: true
    expect: {outcome: cancelled}
    hint:
      en: Does cancelling end one attack, or the whole Battle Phase?
      de: Beendet das Abbrechen einen Angriff oder die ganze Battle Phase?
    explanation:
      en: >-
        Only the monster that cancelled pays for it. Even if Summoned Skull clears the way, Battle Ox cannot follow.
      de: >-
        Nur das Monster, das abgebrochen hat, zahlt dafür. Auch wenn „Herbeigerufener Totenkopf“ den Weg freiräumt,
        kann „Kampfochse“ nicht nachziehen.
    source: https://github.com/CorentinFelten/rulings/blob/ea556aadb3353eb1414c52ec3072e377ee24882c/Ressources/08_Battle_Phase.md

  - id: second-chance-for-traps
    kind: windows
    board:
      attacker: [{id: a1, name: Axe Raider}, {id: a2, name: Dark Magician}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d1, name: Curse of Dragon}}]
      - choose: cancel
      - attack: {by: a2, target: d1}
    hand: [{card: Battle Fader}, {card: Mirror Force}, {card: Torrential Tribute}, {card: Magic Cylinder}]
    expect: {outcome: continues, target: d1, windows: [attack_declared, targeted]}
    hint:
      en: Is this still the replay, or a new attack?
      de: Ist das noch das Replay oder schon ein neuer Angriff?
    explanation:
      en: >-
        Except in Goat, a choice in a replay declares nothing. The next attack always does, so a trap that missed its
        moment gets a new one.
      de: >-
        Außer in Goat deklariert die Wahl im Replay nichts, der nächste Angriff aber immer. Eine Falle, die ihren
        Moment verpasst hat, bekommt also einen neuen.

  - id: shell-backs-off
    kind: aftermath
    prompt:
      en: This Qliphort Shell may attack twice.
      de: Diese „Qliphort-Muschel“ darf zweimal angreifen.
    board:
      attacker: [{id: a1, name: Qliphort Shell, traits: [attacks_twice]}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d1, name: Blue-Eyes White Dragon}}]
      - choose: cancel
    expect: {outcome: cancelled, can_attack_again: true, can_change_position: false}
    hint:
      en: Cancelling uses up an attack. How many were there?
      de: Abbrechen verbraucht einen Angriff. Wie viele gab es?
    explanation:
      en: >-
        Count attacks, not monsters. One of the two is gone, and that one is enough to fix its position for the turn.
      de: >-
        Zähl Angriffe, nicht Monster. Einer von zweien ist weg, und der genügt, um die Kampfposition für diesen
        Spielzug festzulegen.

  - id: shell-cut-short
    kind: build
    prompt:
      en: This Qliphort Shell may attack twice.
      de: Diese „Qliphort-Muschel“ darf zweimal angreifen.
    board:
      attacker: [{id: a1, name: Qliphort Shell, traits: [attacks_twice]}]
      defender: [{id: d1, name: Battle Ox}, {id: d2, name: Celtic Guardian}]
    attack: {by: a1, target: d1}
    timeline:
      - battle: true
      - attack: {by: a1, target: d2}
    allow: [stats, revoke]
    phase_moves: true
    goal: {outcome: stopped, cause: attacker_lost}
    hint:
      en: What gives it the right to this attack? Tap it and take that away.
      de: Was gibt ihr das Recht zu diesem Angriff? Tipp sie an und nimm es ihr weg.
    explanation:
      en: >-
        It needs the right to a second attack until the Damage Step. Forbidden Chalice would end this attack, although
        it would not have ended the first.
      de: >-
        Das Recht auf den zweiten Angriff braucht sie bis zum Damage Step. „Verbotener Kelch“ würde diesen Angriff
        beenden, den ersten dagegen nicht.
    source: https://github.com/lucays/OCG-Rule-documentation/blob/1b05ca7346090c6f9abac9139422c0863a770489/docs/c03/%E6%88%98%E6%96%97%E9%98%B6%E6%AE%B5%E6%B5%81%E7%A8%8B.rst

  - id: asura-looks-again
    kind: options
    prompt:
      en: Asura Priest may attack each monster once.
      de: „Asura-Priester“ darf jedes Monster einmal angreifen.
    board:
      attacker: [{id: a1, name: Asura Priest, atk: 1700, def: 1200, traits: [attacks_all]}]
      defender: [{id: d1, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Silver Fang}}]
      - choose: cancel
      - attack: {by: a1, target: d2}
      - chain:
          - by: defender
            card: A Hero Emerges
            when: attack_declared
            effects: [{do: summon, side: defender, monster: {id: d3, name: Feral Imp}}]
    expect: {outcome: replay, options: [cancel, d2, d3]}
    hint:
      en: On which monster was the cancelled attack used?
      de: An welchem Monster wurde der abgebrochene Angriff verbraucht?
    explanation:
      en: >-
        A cancelled attack counts against its last target. Had it carried on against Baby Dragon, Asura Priest could
        have had all three.
      de: >-
        Ein abgebrochener Angriff zählt für sein letztes Ziel. Hätte „Asura-Priester“ gegen „Babydrache“
        weitergemacht, hätte er alle drei haben können.

  - id: asura-out-of-targets
    kind: build
    prompt:
      en: Asura Priest may attack each monster once.
      de: „Asura-Priester“ darf jedes Monster einmal angreifen.
    board:
      attacker: [{id: a1, name: Asura Priest, atk: 1700, def: 1200, traits: [attacks_all]}]
      defender: [{id: d1, name: Mystical Elf, position: set}, {id: d2, name: Harpie Lady}]
    attack: {by: a1, target: d1}
    timeline:
      - battle: true
      - attack: {by: a1, target: d2}
    tray: [{id: t1, name: Beaver Warrior}]
    goal: {outcome: replay, options: [cancel]}
    hint:
      en: Which of these monsters could it still attack in a replay?
      de: Welches dieser Monster könnte er in einem Replay noch angreifen?
    explanation:
      en: >-
        Mystical Elf has had its attack, so it is no target any more. And after its first attack, Asura Priest never
        goes direct.
      de: >-
        „Mystische Elfe“ wurde schon angegriffen und ist kein Ziel mehr. Und nach seinem ersten Angriff greift
        „Asura-Priester“ nie direkt an.

  - id: asura-went-direct
    kind: aftermath
    prompt:
      en: Asura Priest may attack each monster once.
      de: „Asura-Priester“ darf jedes Monster einmal angreifen.
    board:
      attacker: [{id: a2, name: Baby Dragon}, {id: a1, name: Asura Priest, atk: 1700, def: 1200, traits: [attacks_all]}]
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
      - battle: true
    who_may_attack: true
    expect: {outcome: fought, destroyed: [d1]}
    hint:
      en: As what was this attack declared?
      de: Als was wurde dieser Angriff deklariert?
    explanation:
      en: >-
        The replay changed the target, not the declaration. Under Goat rules the choice is a new declaration, and
        Asura Priest takes all four tokens.
      de: >-
        Das Replay hat das Ziel geändert, nicht die Deklaration. Nach Goat-Regeln ist die Wahl eine neue Deklaration,
        und „Asura-Priester“ holt sich alle vier Spielmarken.

  - id: asura-clears-the-way
    kind: aftermath
    rules: goat
    prompt:
      en: Asura Priest may attack each monster once.
      de: „Asura-Priester“ darf jedes Monster einmal angreifen.
    board:
      attacker: [{id: a3, name: Silver Fang}, {id: a2, name: Asura Priest, atk: 1700, def: 1200, traits: [attacks_all]}, {id: a1, name: Summoned Skull}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d1, name: Celtic Guardian}}]
      - choose: cancel
      - attack: {by: a2, target: d1}
      - battle: true
    who_may_attack: true
    expect: {outcome: fought, destroyed: [d1]}
    hint:
      en: What did cancelling cost here, and what is left for Asura Priest?
      de: Was hat das Abbrechen hier gekostet, und was bleibt für „Asura-Priester“?
    explanation:
      en: >-
        This is why Goat players cancel: a smaller monster deals with the blocker, and the big one attacks directly
        after all.
      de: >-
        Darum brechen Goat-Spieler ab: Ein kleineres Monster kümmert sich um den Blocker, und das große greift doch
        noch direkt an.

  - id: dark-elf-2010
    kind: options
    rules: edison
    prompt:
      en: An attack by Dark Elf costs 1000 LP. The turn player had 1800.
      de: Ein Angriff von „Dunkler Elf“ kostet 1000 LP. Der Zugspieler hatte 1800.
    lp: {attacker: 1800}
    board:
      attacker: [{id: a1, name: Dark Elf, atk: 2000, def: 800, attack_cost: 1000}]
      defender: [{id: d1, name: Feral Imp}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Harpie Lady}}]
    expect: {outcome: replay, options: [cancel, d1, d2]}
    hint:
      en: The cost belongs to the declaration. Is there another?
      de: Die Kosten gehören zur Deklaration. Gibt es eine weitere?
    explanation:
      en: >-
        The attack is paid for, whatever its target, so 800 LP are no obstacle. Cancelling would not bring the 1000
        back.
      de: >-
        Der Angriff ist bezahlt, egal gegen welches Ziel, also sind 800 LP kein Hindernis. Abbrechen brächte die 1000
        nicht zurück.

  - id: patrician-arrives
    kind: build
    rules: goat
    board:
      attacker: [{id: a1, name: Gemini Elf}]
      defender: [{id: d1, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    tray:
      - {id: t1, name: Judge Man}
      - {id: t2, name: Patrician of Darkness, atk: 2000, def: 1400, traits: [picks_target]}
    goal: {outcome: replay, chooser: defender}
    hint:
      en: Tap the cards in the tray to see what each can do.
      de: Tipp die Karten in der Ablage an, um zu sehen, was sie können.
    explanation:
      en: >-
        The choice is split in two. The turn player still decides whether to go on or cancel, and only then does the
        defender name the target.
      de: >-
        Die Wahl ist zweigeteilt. Der Zugspieler entscheidet weiterhin, ob er weitermacht oder abbricht, und erst dann
        nennt der Verteidiger das Ziel.
    source: https://github.com/nedhmn/ygo-ruling-ai-chatbot/blob/3bc8f667d0658de9a993dda391a1be6a21b8098d/packages/seeder/data/parsed-rulings.json

  - id: dark-elf-2005
    kind: options
    rules: goat
    prompt:
      en: An attack by Dark Elf costs 1000 LP. The turn player had 1800.
      de: Ein Angriff von „Dunkler Elf“ kostet 1000 LP. Der Zugspieler hatte 1800.
    lp: {attacker: 1800}
    board:
      attacker: [{id: a1, name: Dark Elf, atk: 2000, def: 800, attack_cost: 1000}]
      defender: [{id: d1, name: Feral Imp}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Harpie Lady}}]
    expect: {outcome: replay, options: [cancel]}
    hint:
      en: What does choosing a target count as in Goat?
      de: Als was zählt die Zielwahl in Goat?
    explanation:
      en: >-
        Here Goat is the harsher format: a new declaration has to be paid for again. The evidence is thin, as this
        follows the EDOPro simulator alone.
      de: >-
        Hier ist Goat das strengere Format: Eine neue Deklaration muss neu bezahlt werden. Die Belege sind dünn, denn
        das folgt allein dem Simulator EDOPro.

  - id: decoy-bites
    kind: predict
    board:
      attacker: [{id: a1, name: Vorse Raider}]
      defender: [{id: d1, name: Decoy Dragon}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Decoy Dragon
            when: targeted
            effects:
              - {do: summon, side: defender, monster: {id: d2, name: Blue-Eyes White Dragon}}
              - {do: force_battle, monster: d2}
    expect: {outcome: fought, target: d2, destroyed: [a1]}
    hint:
      en: A replay waits until the chain has resolved. Is there still an attack by then?
      de: Ein Replay wartet, bis die Kette aufgelöst ist. Gibt es dann noch einen Angriff?
    explanation:
      en: The summon makes a replay due, but the battle is fought inside the effect. Nothing is left to rewind.
      de: >-
        Die Beschwörung macht ein Replay fällig, aber der Kampf findet noch im Effekt statt. Danach ist nichts mehr
        zurückzuspulen.

  - id: no-way-back
    kind: build
    board:
      attacker: [{id: a1, name: Luster Dragon}]
      defender: [{id: d1, name: Beaver Warrior}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Labyrinth Wall, position: defense}, {id: t2, name: Red-Eyes Black Dragon}]
    allow: [summon, force_battle]
    moves: 2
    goal: {outcome: fought, destroyed: [a1]}
    hint:
      en: Do by hand what Decoy Dragon does. Which monster would destroy the attacker?
      de: Mach von Hand, was „Köderdrache“ tut. Welches Monster würde den Angreifer zerstören?
    explanation:
      en: >-
        After the summon alone, the turn player would back out. A forced battle leaves no choice, and unlike a
        redirect no moment for Shift either.
      de: >-
        Nach der Beschwörung allein würde der Zugspieler zurückziehen. Ein erzwungener Kampf lässt keine Wahl und,
        anders als ein Umlenken, auch keinen Moment für „Verlagerung“.

  - id: spare-the-dragon
    kind: build
    rules: edison
    board:
      attacker: [{id: a1, name: Gaia The Fierce Knight}]
      defender: [{id: d1, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    allow: [leave, redirect]
    phase_moves: true
    goal: {outcome: continues, target: direct}
    hint:
      en: Emptying the field would give the turn player a choice.
      de: Ein leeres Feld gäbe dem Zugspieler eine Wahl.
    explanation:
      en: >-
        Absolute End does this: the defender takes the hit and keeps the monster. An attack that is sent direct is not
        replayed.
      de: >-
        Das tut „Absolutes Ende“: Der Verteidiger nimmt den Treffer und behält das Monster. Ein Angriff, der direkt
        gemacht wird, löst kein Replay aus.
    source: https://github.com/vivaria/edisonrul.ing/blob/1c43eb150db4043ecf80456f2e3d46d87707de44/docs/source/cards/a/absolute-end.md
