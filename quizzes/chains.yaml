format: 2
lesson: 6
title:
  en: Chains and put-off replays
  de: Ketten und aufgeschobene Replays
intro:
  en: >-
    Keep two moments apart. A replay becomes due as soon as the defender's monsters change, even by a cost, and it
    stays due if the change is undone. But the turn player chooses only when the chain has resolved, along with
    every chain that follows at once.


    Costs are paid as the chain is built; links resolve from the last to the first. The options come from the board
    at the very end.


    Try it: drag a monster to the defender's side and, without choosing, drag it on to the Graveyard. The replay
    waits, and stays.
  de: >-
    Halte zwei Momente auseinander. Fällig wird ein Replay, sobald sich die Monster des Verteidigers ändern, auch
    durch Kosten, und es bleibt fällig, wenn die Änderung rückgängig gemacht wird. Der Zugspieler wählt aber erst,
    wenn die Kette aufgelöst ist, samt jeder Kette, die sofort folgt.


    Kosten werden beim Aufbau der Kette gezahlt, aufgelöst wird vom letzten Kettenglied zum ersten. Die Optionen
    ergeben sich aus dem Feld ganz am Ende.


    Probier es aus: Zieh ein Monster auf die Seite des Verteidigers und von dort, ohne zu wählen, auf den Friedhof.
    Das Replay wartet, und es bleibt.
rules: wiki
demo:
  board:
    attacker: [{id: a1, name: Red-Eyes Black Dragon}]
    defender: [{id: d1, name: Beaver Warrior, position: defense}]
  attack: {by: a1, target: d1}

questions:
  - id: three-links
    kind: timing
    board:
      attacker: [{id: a1, name: Battle Ox}]
      defender: [{id: d1, name: Celtic Guardian}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: attacker
            card: Rush Recklessly
            effects: [{do: stats, monster: a1, atk: 2400}]
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Feral Imp}}]
          - by: defender
            card: Book of Moon
            effects: [{do: position, monster: d1, to: set}]
    expect: {outcome: replay, options: [cancel, d1, d2]}
    hint:
      en: Only one link moves a monster. Can anybody act while a chain is resolving?
      de: Nur ein Kettenglied bewegt ein Monster. Darf jemand handeln, während eine Kette aufgelöst wird?
    explanation:
      en: Nothing interrupts a chain, not even a replay. The turn player gets to see every link resolve before deciding.
      de: >-
        Nichts unterbricht eine Kette, auch kein Replay. Erst werden alle Kettenglieder aufgelöst, dann entscheidet
        der Zugspieler.

  - id: magician-and-ox
    kind: build
    board:
      attacker: [{id: a1, name: Dark Magician}]
      defender: [{id: d1, name: Battle Ox}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Silver Fang}]
    moves: 2
    goal: {outcome: replay, options: [cancel, d1]}
    hint:
      en: The board has to end as it began. It need not stay that way in between.
      de: Am Ende muss das Feld aussehen wie am Anfang. Dazwischen darf es sich ändern.
    explanation:
      en: A judge cannot rule on a replay from a photo of the board. Ask what happened, not what is there.
      de: >-
        Anhand eines Fotos vom Feld kann kein Judge über ein Replay entscheiden. Frag, was passiert ist, nicht, was
        dort liegt.

  - id: wok-first
    kind: timing
    board:
      attacker: [{id: a1, name: Summoned Skull}]
      defender: [{id: d1, name: Beaver Warrior}, {id: d2, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Mystik Wok
            cost: [{do: leave, monster: d1, to: graveyard}]
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d3, name: Luster Dragon}}]
    expect: {outcome: replay, options: [cancel, d2, d3]}
    hint:
      en: Two things change the defender's side. Which happens first?
      de: Zwei Dinge verändern die Seite des Verteidigers. Was geschieht zuerst?
    explanation:
      en: >-
        Chain Link 1 resolves last, but its cost is paid first. The replay was due before Call of the Haunted was
        even activated.
      de: >-
        Kettenglied 1 wird zuletzt aufgelöst, seine Kosten werden aber zuerst gezahlt. Das Replay war schon fällig,
        bevor „Ruf der Gejagten“ aktiviert wurde.

  - id: short-visit
    kind: options
    prompt:
      en: The turn player has an answer to the summon.
      de: Der Zugspieler hat eine Antwort auf die Beschwörung.
    board:
      attacker: [{id: a1, name: Vorse Raider}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d1, name: Summoned Skull}}]
      - chain:
          - by: attacker
            card: Bottomless Trap Hole
            effects: [{do: leave, monster: d1, to: banished}]
    expect: {outcome: replay, options: [cancel, direct]}
    hint:
      en: Which board do the options come from?
      de: Aus welchem Stand des Feldes ergeben sich die Optionen?
    explanation:
      en: >-
        The field is empty again, but the attack does not resume by itself. The turn player has to say so, and may
        cancel instead.
      de: >-
        Das Feld ist wieder leer, aber der Angriff läuft nicht von selbst weiter. Der Zugspieler muss es ansagen und
        darf stattdessen abbrechen.

  - id: seven-tools
    kind: timing
    prompt:
      en: The turn player answers with a Counter Trap.
      de: Der Zugspieler antwortet mit einer Konterfalle.
    board:
      attacker: [{id: a1, name: Gaia The Fierce Knight}]
      defender: [{id: d1, name: Harpie Lady}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Blue-Eyes White Dragon}}]
            negated: true
          - by: attacker
            card: Seven Tools of the Bandit
    expect: {outcome: continues, target: d1}
    hint:
      en: Go by what happened, not by what was announced.
      de: Geh danach, was passiert ist, nicht danach, was angekündigt war.
    explanation:
      en: Activating a card changes nothing yet. The dragon never left the Graveyard, so there is nothing to rewind.
      de: >-
        Eine Karte zu aktivieren ändert noch nichts. Der Drache hat den Friedhof nie verlassen, also gibt es nichts
        zurückzuspulen.

  - id: jammed-controller
    kind: predict
    prompt:
      en: The defender reaches for Neos, but a Counter Trap negates the spell.
      de: Der Verteidiger greift nach Neos, doch eine Konterfalle annulliert den Zauber.
    board:
      attacker: [{id: a1, name: Elemental HERO Neos}]
      defender: [{id: d1, name: Axe Raider}, {id: d2, name: Kuriboh, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Enemy Controller
            cost: [{do: leave, monster: d2, to: graveyard}]
            effects: [{do: control, monster: a1}]
            negated: true
          - by: attacker
            card: Magic Jammer
    expect: {outcome: replay, options: [cancel, d1]}
    hint:
      en: Which part of a card does a negation not take back?
      de: Welchen Teil einer Karte macht das Annullieren nicht rückgängig?
    explanation:
      en: Costs are never refunded. The effect came to nothing, but Kuriboh is gone all the same.
      de: Kosten gibt es nie zurück. Der Effekt ist verpufft, aber „Kuriboh“ ist trotzdem weg.

  - id: not-so-fast
    kind: build
    prompt:
      en: The defender's side is empty, but the turn player has not chosen yet.
      de: Die Seite des Verteidigers ist leer, aber der Zugspieler hat noch nicht gewählt.
    board:
      attacker: [{id: a1, name: Blue-Eyes White Dragon}]
      defender: [{id: d1, name: Celtic Guardian}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Compulsory Evacuation Device
            effects: [{do: leave, monster: d1, to: hand}]
    tray: [{id: t1, name: Baby Dragon}, {id: t2, name: Giant Soldier of Stone, position: defense}]
    goal: {outcome: replay, options: [cancel, t2]}
    hint:
      en: A replay that is due waits for one more chain.
      de: Ein fälliges Replay wartet auch noch eine weitere Kette ab.
    explanation:
      en: The direct attack was never on offer. Options are worked out once, when both players have finished responding.
      de: >-
        Der direkte Angriff stand nie zur Wahl. Die Optionen werden erst bestimmt, wenn beide Spieler fertig
        reagiert haben.

  - id: up-and-down
    kind: timing
    board:
      attacker: [{id: a1, name: Luster Dragon}]
      defender: [{id: d1, name: Mystical Elf, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Dark Magician}}]
      - chain:
          - by: attacker
            card: Bottomless Trap Hole
            effects: [{do: leave, monster: d2, to: banished}]
          - by: attacker
            card: Rush Recklessly
            effects: [{do: stats, monster: a1, atk: 2600}]
    expect: {outcome: replay, options: [cancel, d1]}
    hint:
      en: The second chain answers the summon. Does that come before the choice or after it?
      de: Die zweite Kette antwortet auf die Beschwörung. Kommt das vor der Wahl oder danach?
    explanation:
      en: >-
        Answers to a summon cannot wait, so the replay does. The turn player need not commit to a target before
        springing the trap.
      de: >-
        Antworten auf eine Beschwörung können nicht warten, also wartet das Replay. Der Zugspieler muss sich nicht
        festlegen, bevor er seine Falle nutzt.

  - id: call-and-cylinder
    kind: predict
    board:
      attacker: [{id: a1, name: Judge Man}]
      defender: [{id: d1, name: Silver Fang}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Magic Cylinder
            when: attack_declared
            effects: [{do: negate_attack}]
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Gemini Elf}}]
    expect: {outcome: stopped, cause: attack_negated}
    hint:
      en: When the chain has resolved, is there still an attack to rewind?
      de: Gibt es nach der Kette noch einen Angriff, den man zurückspulen könnte?
    explanation:
      en: >-
        The replay was due and was waiting for the chain to end. By then the attack was over, and an ending beats a
        replay.
      de: >-
        Das Replay war fällig und wartete auf das Ende der Kette. Da war der Angriff schon vorbei, und ein Ende
        schlägt jedes Replay.

  - id: skull-and-grepher
    kind: build
    board:
      attacker: [{id: a1, name: Summoned Skull}, {id: a2, name: Feral Imp}]
      defender: [{id: d1, name: Warrior Dai Grepher}]
    attack: {by: a1, target: d1}
    allow: [control, position]
    moves: 2
    goal: {outcome: replay, cause: monsters_changed, options: [cancel, d1]}
    hint:
      en: A monster can change sides more than once.
      de: Ein Monster kann die Seite mehr als einmal wechseln.
    explanation:
      en: There and back makes two changes, not none. Nothing that happens later can make a change unhappen.
      de: >-
        Hin und zurück sind zwei Änderungen, nicht null. Nichts, was später geschieht, macht eine Änderung
        ungeschehen.

  - id: revolving-door
    kind: build
    prompt:
      en: A replay is already due, and the defender is far from finished.
      de: Ein Replay ist schon fällig, und der Verteidiger ist noch lange nicht fertig.
    board:
      attacker: [{id: a1, name: Red-Eyes Black Dragon}]
      defender: [{id: d1, name: Beaver Warrior}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Battle Ox}}]
    tray:
      - {id: t1, name: Aqua Madoor, position: defense}
      - {id: t2, name: Harpie Lady}
      - {id: t3, name: Labyrinth Wall, position: defense}
    moves: 3
    goal: {outcome: replay, options: [cancel, d2, t1, t3]}
    hint:
      en: Only the final board matters for the options. The order is up to you.
      de: Für die Optionen zählt nur das Feld am Ende. Die Reihenfolge liegt bei dir.
    explanation:
      en: "Four chains, four changes, one replay. Replays do not pile up: one is either due or it is not."
      de: "Vier Ketten, vier Änderungen, ein Replay. Replays stapeln sich nicht: Entweder ist eines fällig oder nicht."
