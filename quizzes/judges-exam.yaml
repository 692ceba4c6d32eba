format: 2
lesson: 12
title:
  en: The judge's exam
  de: Die Judge-Prüfung
intro:
  en: >-
    “Judge!” Everything is mixed from here on, so check the rule set first. Then work through each call in the same
    order.


    Has the attack ended? Has the Damage Step begun? Has anything made a replay due since the target was last set?
    And once all chains have resolved, what may this monster attack?


    Warm up on this board: predict the ruling for each move before you make it.
  de: >-
    „Judge!“ Ab hier ist alles gemischt, sieh also zuerst nach dem Regelwerk. Geh dann jeden Fall in derselben
    Reihenfolge durch.


    Ist der Angriff beendet? Hat der Damage Step begonnen? Hat seit der letzten Zielwahl etwas ein Replay fällig
    gemacht? Und was darf dieses Monster angreifen, wenn alle Ketten aufgelöst sind?


    Wärm dich auf diesem Feld auf: Sag vor jedem Zug voraus, wie entschieden wird, und probier es dann aus.
rules: wiki
demo:
  rules: tournament
  board:
    attacker: [{id: a1, name: Total Defense Shogun}, {id: a2, name: "Jinzo #7"}]
    defender:
      - {id: d1, name: Celtic Guardian}
      - {id: d2, name: Mystical Elf, position: set}
      - {id: d3, name: Baby Dragon}
  attack: {by: a1, target: d1}

questions:
  - id: table-1
    kind: timing
    rules: tournament
    prompt:
      en: "“One Samurai for another, so nothing has changed,” says the defender."
      de: „Ein Samurai für den anderen, also hat sich nichts geändert“, sagt der Verteidiger.
    board:
      attacker: [{id: a1, name: Warrior Dai Grepher}]
      defender: [{id: d1, name: The Six Samurai - Yaichi}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Cunning of the Six Samurai
            cost: [{do: leave, monster: d1, to: graveyard}]
            effects: [{do: summon, side: defender, monster: {id: d2, name: The Six Samurai - Zanji}}]
          - by: attacker
            card: Rush Recklessly
            effects: [{do: stats, monster: a1, atk: 2400}]
    expect: {outcome: replay, options: [cancel, d2]}
    hint:
      en: "Take the spell apart: what is cost, and what is effect?"
      de: "Zerleg den Zauber: Was sind Kosten, was ist Effekt?"
    explanation:
      en: >-
        The defender's field was empty for the whole time the chain was being built. Yet no direct attack is
        offered, because the choice comes last.
      de: >-
        Während die Kette aufgebaut wurde, war das Feld des Verteidigers leer. Einen direkten Angriff gibt es
        trotzdem nicht, denn gewählt wird zuletzt.
    source: http://yugipedia.com/index.php?title=Replay&diff=30012&oldid=30007

  - id: table-2
    kind: build
    rules: tournament
    prompt:
      en: Every monster stays where it is.
      de: Alle Monster bleiben, wo sie sind.
    board:
      attacker: [{id: a1, name: Elemental HERO Neos}]
      defender: [{id: d1, name: Celtic Guardian}, {id: d2, name: Aqua Madoor, position: defense}]
    attack: {by: a1, target: d1}
    allow: [grant, stats, position]
    goal: {outcome: replay, options: [cancel, d2]}
    hint:
      en: Two traits protect a monster. Only one still works after the target is chosen.
      de: Zwei Eigenschaften schützen ein Monster. Nur eine wirkt noch, wenn das Ziel schon gewählt ist.
    explanation:
      en: >-
        Read such cards word by word: a ban on being chosen comes too late, a ban on being attacked does not. The
        ruling concerns Ring of Magnetism on the other monster.
      de: >-
        Lies solche Karten Wort für Wort: Ein Wahlverbot kommt zu spät, ein Angriffsverbot nicht. Im Ruling geht es
        um „Ring des Magnetismus“ auf dem anderen Monster.
    source: https://github.com/lucays/OCG-Rule-documentation/blob/1b05ca7346090c6f9abac9139422c0863a770489/docs/c03/%E6%88%98%E6%96%97%E9%98%B6%E6%AE%B5%E6%B5%81%E7%A8%8B.rst

  - id: table-3
    kind: predict
    rules: tournament
    prompt:
      en: "“Your monster came first, so I cancel,” says the turn player."
      de: „Dein Monster kam zuerst, also breche ich ab“, sagt der Zugspieler.
    board:
      attacker: [{id: a1, name: Vorse Raider}, {id: a2, name: Baby Dragon}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Sakuretsu Armor
            when: attack_declared
            effects: [{do: leave, monster: a1, to: graveyard}]
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d1, name: Battle Ox}}]
    expect: {outcome: stopped, cause: attacker_lost}
    hint:
      en: When is the earliest moment at which the turn player could choose?
      de: Wann könnte der Zugspieler frühestens wählen?
    explanation:
      en: >-
        There is no cancelling between two links to slip past a trap. By the time a choice could be made, the attacker
        is gone.
      de: >-
        Zwischen zwei Kettengliedern lässt sich nicht abbrechen, um einer Falle zu entgehen. Bevor der Zugspieler
        wählen darf, ist der Angreifer schon weg.
    source: https://github.com/lucays/ocg-rulebook/blob/dec1db87ebf3e78fcb372a32dcc5aca1ed593202/docs/c02/%E6%B8%B8%E6%88%8F%E7%9A%84%E8%BF%9B%E8%A1%8C.rst

  - id: table-4
    kind: options
    rules: tournament
    prompt:
      en: "Ghostrick Mansion: set monsters cannot be attacked, and do not block direct attacks."
      de: Mit „Geistertrick-Villa“ sind verdeckte Monster nicht angreifbar und halten direkte Angriffe nicht auf.
    board:
      attacker: [{id: a1, name: Luster Dragon}]
      defender: [{id: d1, name: Feral Imp}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Book of Moon
            effects:
              - {do: position, monster: d1, to: set}
              - {do: grant, monster: d1, trait: unattackable}
              - {do: grant, monster: a1, trait: direct}
    expect: {outcome: replay, cause: target_unattackable, options: [cancel, direct]}
    hint:
      en: Go through the options one by one, with the Field Spell in mind.
      de: Geh die Optionen einzeln durch und denk dabei an den Spielfeldzauber.
    explanation:
      en: >-
        Two things changed, but under tournament rules only the ban on the target causes the replay. The direct
        attack merely comes along as an option.
      de: >-
        Zwei Dinge haben sich geändert, aber nach Turnierregeln löst nur das Angriffsverbot das Replay aus. Der
        direkte Angriff kommt bloß als Option dazu.
    source: https://github.com/lucays/ocg-rulebook/blob/dec1db87ebf3e78fcb372a32dcc5aca1ed593202/docs/c02/%E6%B8%B8%E6%88%8F%E7%9A%84%E8%BF%9B%E8%A1%8C.rst

  - id: table-5
    kind: build
    board:
      attacker: [{id: a1, name: Gaia The Fierce Knight}, {id: a2, name: Silver Fang}]
      defender: [{id: d1, name: Judge Man}]
    attack: {by: a1, target: d1}
    allow: [swap, control, leave]
    goal: {outcome: replay, options: [a2, cancel]}
    hint:
      en: One monster has to go and another has to come, in a single move.
      de: Ein Monster muss gehen und ein anderes kommen, in einem einzigen Zug.
    explanation:
      en: >-
        The count on both sides never changed, not even for a moment. It is the monsters that matter, not their
        number.
      de: >-
        Die Anzahl hat sich auf keiner Seite geändert, nicht einmal kurz. Es kommt auf die Monster an, nicht auf
        ihre Zahl.

  - id: table-6
    kind: predict
    rules: tournament
    prompt:
      en: The trap bars the attack on Celtic Guardian. The spell then makes the dragon immune to traps.
      de: Die Falle verbietet den Angriff auf das Ziel. Der Zauber macht den Drachen danach immun gegen Fallen.
    board:
      attacker: [{id: a1, name: Blue-Eyes White Dragon}]
      defender: [{id: d1, name: Celtic Guardian}, {id: d2, name: Giant Soldier of Stone, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: attacker
            card: Forbidden Lance
            effects:
              - {do: stats, monster: a1, atk: 2200}
              - {do: revoke, monster: d1, trait: unattackable}
              - {do: revoke, monster: a1, trait: no_direct}
          - by: defender
            card: Rise to Full Height
            effects: [{do: grant, monster: d1, trait: unattackable}, {do: grant, monster: a1, trait: no_direct}]
    expect: {outcome: continues, target: d1}
    hint:
      en: Some causes are noticed at once, others only when the chain has resolved.
      de: Manche Gründe zählen sofort, andere erst, wenn die Kette aufgelöst ist.
    explanation:
      en: >-
        A monster that comes and goes within a chain counts. A ban that comes and goes does not, since bans are
        checked only at the end.
      de: >-
        Ein Monster, das in einer Kette kommt und geht, zählt. Ein Verbot, das kommt und geht, zählt nicht, denn
        Verbote werden erst am Ende geprüft.
    source: https://github.com/lucays/OCG-Rule-documentation/blob/1b05ca7346090c6f9abac9139422c0863a770489/docs/c03/%E6%88%98%E6%96%97%E9%98%B6%E6%AE%B5%E6%B5%81%E7%A8%8B.rst

  - id: table-7
    kind: windows
    rules: tournament
    prompt:
      en: Two replays, and the same target both times.
      de: Zwei Replays, und beide Male dasselbe Ziel.
    board:
      attacker: [{id: a1, name: Red-Eyes Black Dragon}]
      defender: [{id: d1, name: Harpie Lady}, {id: d2, name: Beaver Warrior, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d3, name: Dark Magician}}]
      - choose: d1
      - chain:
          - by: defender
            card: Compulsory Evacuation Device
            effects: [{do: leave, monster: d2, to: hand}]
      - choose: d1
    hand: [{card: Magic Cylinder}, {card: Enemy Controller}, {card: Torrential Tribute}, {card: Shift}]
    expect: {outcome: continues, target: d1, windows: [targeted]}
    hint:
      en: Only the last thing that happened opens a window.
      de: Nur das, was zuletzt passiert ist, öffnet ein Zeitfenster.
    explanation:
      en: >-
        Harpie Lady has been targeted three times, in one declared attack. The summon is long past, and so is the
        declaration.
      de: >-
        „Harpyie“ wurde dreimal als Ziel gewählt, bei nur einem deklarierten Angriff. Die Beschwörung ist längst
        vorbei, die Deklaration auch.

  - id: table-8
    kind: build
    prompt:
      en: There has been a replay, and now the Damage Step has begun.
      de: Es gab ein Replay, und jetzt hat der Damage Step begonnen.
    board:
      attacker: [{id: a1, name: Summoned Skull}]
      defender: [{id: d1, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Gemini Elf}}]
      - choose: d2
      - damage_step: true
    allow: [leave, control]
    goal: {outcome: continues, target: d2}
    hint:
      en: Which monster is the target by now?
      de: Welches Monster ist inzwischen das Ziel?
    explanation:
      en: >-
        After the choice, the first target is a bystander like any other. And bystanders do not matter in the Damage
        Step.
      de: >-
        Nach der Wahl ist das erste Ziel ein Unbeteiligter wie jeder andere. Und Unbeteiligte zählen im Damage Step
        nicht.

  - id: table-9
    kind: predict
    rules: tournament
    prompt:
      en: The turn player protects the attacker with a trap.
      de: Der Zugspieler schützt seinen Angreifer mit einer Falle.
    board:
      attacker: [{id: a1, name: "Jinzo #7"}]
      defender: [{id: d1, name: Axe Raider}]
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: attacker
            card: Safe Zone
            effects: [{do: grant, monster: a1, trait: no_direct}]
    expect: {outcome: replay, cause: direct_attack_lost, options: [cancel, d1]}
    hint:
      en: The protection comes with a drawback. What does it mean for this attack?
      de: Der Schutz hat einen Haken. Was bedeutet er für diesen Angriff?
    explanation:
      en: A ban beats a permission, and it does not matter who played it. The turn player has rewound their own attack.
      de: >-
        Ein Verbot schlägt eine Erlaubnis, egal wer es ausgespielt hat. Der Zugspieler hat seinen eigenen Angriff
        zurückgespult.
    source: https://yugioh.fandom.com/wiki/Card_Rulings:Safe_Zone?oldid=3300011

  - id: table-10
    kind: build
    prompt:
      en: All five of the defender's zones are taken.
      de: Alle fünf Zonen des Verteidigers sind belegt.
    board:
      attacker: [{id: a1, name: Dark Magician}]
      defender:
        - {id: d1, name: Silver Fang}
        - {id: d2, name: Feral Imp}
        - {id: d3, name: Baby Dragon}
        - {id: d4, name: Harpie Lady}
        - {id: d5, name: Beaver Warrior, position: defense}
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Labyrinth Wall, position: defense}]
    allow: [summon, leave, redirect]
    moves: 3
    goal: {outcome: continues, target: t1}
    hint:
      en: Making room makes a replay due. What gets rid of one that is due?
      de: Wer Platz schafft, macht ein Replay fällig. Wodurch entfällt es wieder?
    explanation:
      en: >-
        A redirect drops every replay that was due before it. No current ruling was found for a change unrelated to
        the redirect, so this follows the EDOPro simulator.
      de: >-
        Das Umlenken lässt jedes Replay entfallen, das vorher fällig war. Für Änderungen, die mit dem Umlenken
        nichts zu tun haben, fand sich kein aktuelles Ruling. Hier gilt das Verhalten des Simulators EDOPro.

  - id: table-11
    kind: timing
    prompt:
      en: Three chains, one straight after the other.
      de: Drei Ketten, eine direkt nach der anderen.
    board:
      attacker: [{id: a1, name: Gemini Elf}, {id: a2, name: Baby Dragon}]
      defender: [{id: d1, name: Warrior Dai Grepher}, {id: d2, name: Feral Imp}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: attacker
            card: Mystik Wok
            cost: [{do: leave, monster: a2, to: graveyard}]
      - chain:
          - by: defender
            card: Shrink
            effects: [{do: stats, monster: a1, atk: 950}]
          - by: attacker
            card: Raigeki Break
            effects: [{do: leave, monster: d2, to: graveyard}]
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d3, name: Battle Ox}}]
    expect: {outcome: replay, options: [cancel, d1, d3]}
    hint:
      en: Find the first change on the defender's side, then the first quiet moment.
      de: Such die erste Änderung beim Verteidiger und dann den ersten ruhigen Moment.
    explanation:
      en: >-
        Well played: Shrink alone would have doomed Gemini Elf. By destroying a bystander, the turn player bought
        the right to cancel.
      de: >-
        Gut gespielt: „Schrumpfen“ allein hätte „Elfenzwillinge“ das Leben gekostet. Mit der Zerstörung eines
        Unbeteiligten hat sich der Zugspieler das Abbrechen erkauft.

  - id: table-12
    kind: aftermath
    rules: goat
    prompt:
      en: The turn player gives up only in the second replay.
      de: Der Zugspieler gibt erst im zweiten Replay auf.
    board:
      attacker: [{id: a1, name: Curse of Dragon}]
      defender: [{id: d1, name: Beaver Warrior}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Compulsory Evacuation Device
            effects: [{do: leave, monster: d1, to: hand}]
      - choose: direct
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Blue-Eyes White Dragon}}]
      - choose: cancel
    expect: {outcome: cancelled, can_attack_again: true, can_change_position: true}
    hint:
      en: Does a second replay work differently from the first?
      de: Funktioniert ein zweites Replay anders als das erste?
    explanation:
      en: >-
        Under Goat rules two declarations were made, and both were taken back. Under the other rule sets the first
        would have stood, and cost both rights.
      de: >-
        Nach den Goat-Regeln wurde zweimal deklariert und beides zurückgenommen. Nach den anderen Regelwerken wäre
        die erste Deklaration geblieben und hätte beides gekostet.

  - id: table-13
    kind: build
    prompt:
      en: The defender has taken the attacker, so a replay is due.
      de: Der Verteidiger hat den Angreifer übernommen, also ist ein Replay fällig.
    board:
      attacker: [{id: a1, name: Judge Man}]
      defender: [{id: d1, name: Celtic Guardian}, {id: d2, name: Kuriboh, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Enemy Controller
            cost: [{do: leave, monster: d2, to: graveyard}]
            effects: [{do: control, monster: a1}]
    allow: [position, control, leave]
    goal: {outcome: stopped}
    hint:
      en: Giving it back will not help. What ends an attack under every rule set?
      de: Zurückgeben hilft nicht. Was beendet einen Angriff nach jedem Regelwerk?
    explanation:
      en: >-
        The wiki's replay without an attacker gives way to any other ending, earlier or later, whoever controls the
        monster by then.
      de: >-
        Das Wiki-Replay ohne Angreifer weicht jedem anderen Ende, ob früher oder später, und egal, wer das Monster
        inzwischen kontrolliert.

  - id: last-table
    kind: build
    rules: edison
    prompt:
      en: Asura Priest may attack each monster once.
      de: „Asura-Priester“ darf jedes Monster einmal angreifen.
    board:
      attacker: [{id: a1, name: Asura Priest, atk: 1700, def: 1200, traits: [attacks_all]}]
      defender: [{id: d1, name: Harpie Lady}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Call of the Haunted
            effects: [{do: summon, side: defender, monster: {id: d2, name: Baby Dragon}}]
      - choose: cancel
      - attack: {by: a1, target: d2}
    tray: [{id: t1, name: Judge Man}]
    moves: 2
    goal: {outcome: replay, options: [cancel, t1]}
    hint:
      en: Two moves are enough. Which monster is no target anyway?
      de: Zwei Züge reichen. Welches Monster ist ohnehin kein Ziel?
    explanation:
      en: >-
        Edison treats cancelling as today's tournaments do: the attack on Harpie Lady is used up, although no battle
        took place.
      de: >-
        Edison behandelt das Abbrechen wie heutige Turniere: Der Angriff auf „Harpyie“ ist verbraucht, obwohl es
        keinen Kampf gab.
