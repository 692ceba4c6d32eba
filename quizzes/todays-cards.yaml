format: 2
lesson: 11
title:
  en: Today's cards
  de: Karten von heute
intro:
  en: >-
    Today, many replays come from monsters. A Bystial arrives from the hand in the middle of an attack, and Kashtira
    Fenrir banishes a monster as it declares one.


    The rule is the same. What decides games is that the new choice is no new declaration, and that negating an effect
    can take away a replay or cause one.


    Try it: tap Fenrir and banish the monster that it attacks.
  de: >-
    Heute kommen viele Replays von Monstern. Ein Abgeheuerlicher kommt mitten im Angriff von der Hand, und
    „Kashtira Fenrir“ verbannt ein Monster, wenn er einen Angriff deklariert.


    Die Regel bleibt dieselbe. Entscheidend ist, dass die neue Wahl keine neue Deklaration ist und dass ein
    annullierter Effekt ein Replay verhindern oder auslösen kann.


    Probier es aus: Tipp Fenrir an und verbanne das Monster, das er angreift.
rules: tournament
demo:
  board:
    attacker: [{id: a1, name: Kashtira Fenrir}]
    defender: [{id: d1, name: Cyber Dragon}]
  attack: {by: a1, target: d1}

questions:
  - id: bystial-from-the-hand
    kind: predict
    prompt:
      en: The defender has no card on the field.
      de: Der Verteidiger hat keine Karte auf dem Feld.
    board:
      attacker: [{id: a1, name: Cyber Dragon}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Bystial Magnamhut
            effects:
              - {do: summon, side: defender, monster: {id: m1, name: Bystial Magnamhut}}
            intent: {mode: attack}
    expect: {outcome: replay}
    hint:
      en: Does it matter where a monster comes from?
      de: Spielt es eine Rolle, woher ein Monster kommt?
    explanation:
      en: An empty field is no safe field. Cyber Dragon may now run into 2500 ATK, or cancel and lose its attack.
      de: >-
        Ein leeres Feld ist kein sicheres Feld. „Cyber Drache“ kann jetzt in 2500 ATK laufen oder abbrechen und seinen
        Angriff verlieren.

  - id: fenrir-picks
    kind: build
    prompt:
      en: 'Play Fenrir''s effect: remove one of the defender''s monsters.'
      de: 'Spiel Fenrirs Effekt: Entferne ein Monster des Verteidigers.'
    board:
      attacker: [{id: a1, name: Kashtira Fenrir}]
      defender:
        - {id: d1, name: Cyber Dragon, position: defense}
        - {id: d2, name: 'I:P Masquerena'}
        - {id: d3, name: 'Nibiru, the Primal Being'}
    attack: {by: a1, target: d3}
    allow: [leave]
    goal: {outcome: replay, options: [cancel, d2, d3]}
    hint:
      en: It does not have to be the target that goes.
      de: Es muss nicht das Ziel sein, das geht.
    explanation:
      en: >-
        Whichever monster Fenrir banishes, it chooses again. It can now leave Nibiru alone and hit I:P Masquerena for
        1600.
      de: >-
        Egal welches Monster Fenrir verbannt, er wählt neu. Jetzt kann er Nibiru stehen lassen und über „I:P
        Maskerena“ 1600 Schaden machen.

  - id: fenrir-goes-direct
    kind: windows
    board:
      attacker: [{id: a1, name: Kashtira Fenrir}]
      defender: [{id: d1, name: Cyber Dragon}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: attacker
            card: Kashtira Fenrir
            effects:
              - {do: leave, monster: d1, to: banished}
            intent: {targets: [d1, a1]}
      - choose: direct
    hand: [{card: Battle Fader}, {card: Bystial Magnamhut}, {card: 'Nibiru, the Primal Being'}, {card: Book of Moon}]
    expect: {outcome: continues, target: direct}
    hint:
      en: Was this direct attack ever declared? And which phase is it?
      de: Wurde dieser direkte Angriff je deklariert? Und welche Phase läuft gerade?
    explanation:
      en: >-
        Battle Fader needs a direct attack to be declared, and Nibiru needs a Main Phase. A Bystial can still come,
        for a second replay.
      de: >-
        „Kampfausblender“ braucht die Deklaration eines direkten Angriffs, Nibiru eine Main Phase. Ein Abgeheuerlicher
        kann noch kommen und ein zweites Replay auslösen.

  - id: hayate-and-a-blocker
    kind: build
    prompt:
      en: Hayate may attack directly by its own effect.
      de: Hayate darf durch seinen Effekt direkt angreifen.
    board:
      attacker: [{id: a1, name: Sky Striker Ace - Hayate}]
      defender: []
    attack: {by: a1, target: direct}
    tray: [{id: t1, name: Bystial Magnamhut}]
    goal: {outcome: replay, options: [cancel, direct, t1]}
    hint:
      en: A monster that arrives rewinds this attack like any other.
      de: Ein Monster, das ankommt, spult diesen Angriff zurück wie jeden anderen.
    explanation:
      en: 'There is a replay, but it saves no LP: Hayate simply chooses the direct attack again.'
      de: 'Es gibt ein Replay, aber es rettet keine LP: Hayate wählt einfach wieder den direkten Angriff.'

  - id: chalice-on-fenrir
    kind: predict
    prompt:
      en: Fenrir attacks a stronger monster, meaning to banish it.
      de: Fenrir greift ein stärkeres Monster an, um es zu verbannen.
    board:
      attacker: [{id: a1, name: Kashtira Fenrir}]
      defender: [{id: d1, name: 'Nibiru, the Primal Being'}, {id: d2, name: 'I:P Masquerena'}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: attacker
            card: Kashtira Fenrir
            negated: true
            effects:
              - {do: leave, monster: d1, to: banished}
            intent: {targets: [d1, a1]}
          - by: defender
            card: Forbidden Chalice
            effects:
              - {do: stats, monster: a1, atk: 2800}
            intent: {targets: [a1]}
    expect: {outcome: continues, target: d1}
    hint:
      en: Does any monster leave in the end?
      de: Geht am Ende überhaupt ein Monster?
    explanation:
      en: >-
        The turn player counted on a replay. With its effect negated, Fenrir has to battle Nibiru, 2800 against 3000.
      de: >-
        Der Zugspieler hat mit einem Replay gerechnet. Weil sein Effekt annulliert ist, muss Fenrir gegen Nibiru
        kämpfen, 2800 gegen 3000.

  - id: hayate-grounded
    kind: build
    prompt:
      en: No monster may come or go this time.
      de: Diesmal darf kein Monster kommen oder gehen.
    board:
      attacker: [{id: a1, name: Sky Striker Ace - Hayate}]
      defender: [{id: d1, name: Cyber Dragon}]
    attack: {by: a1, target: direct}
    allow: [stats, revoke]
    goal: {outcome: replay, options: [cancel, d1]}
    hint:
      en: What lets Hayate past Cyber Dragon? Tap it and take that away.
      de: Was lässt Hayate an „Cyber Drache“ vorbei? Tipp ihn an und nimm es ihm weg.
    explanation:
      en: >-
        Negating Hayate does what a blocker cannot. Forbidden Chalice and Skill Drain both leave it with a battle or
        nothing.
      de: >-
        Hayates Effekt zu annullieren schafft, was kein Blocker kann. Nach „Verbotener Kelch“ oder „Kräfte rauben“
        bleibt nur ein Kampf oder gar nichts.

  - id: here-and-gone
    kind: options
    prompt:
      en: Fenrir also banishes after the opponent has used a monster effect.
      de: Fenrir verbannt auch, nachdem der Gegner einen Monstereffekt aktiviert hat.
    board:
      attacker: [{id: a1, name: Kashtira Fenrir}]
      defender: []
    attack: {by: a1, target: direct}
    timeline:
      - chain:
          - by: defender
            card: Bystial Magnamhut
            effects:
              - {do: summon, side: defender, monster: {id: m1, name: Bystial Magnamhut}}
            intent: {mode: attack}
      - chain:
          - by: attacker
            card: Kashtira Fenrir
            effects:
              - {do: leave, monster: m1, to: banished}
            intent: {targets: [m1, a1]}
    expect: {outcome: replay, options: [cancel, direct]}
    hint:
      en: The turn player chooses only when nobody has anything more to activate.
      de: Der Zugspieler wählt erst, wenn niemand mehr etwas aktivieren will.
    explanation:
      en: >-
        Fenrir's effect comes before the choice. The field is empty again and the replay still happens, so the direct
        attack is back on offer.
      de: >-
        Fenrirs Effekt kommt vor der Wahl. Das Feld ist wieder leer und das Replay findet trotzdem statt, also steht
        der direkte Angriff wieder zur Wahl.

  - id: borrowed-blocker
    kind: build
    prompt:
      en: Enemy Controller turns a monster or takes it. Its cost is already paid.
      de: „Feindkontrolle“ dreht ein Monster oder übernimmt es. Die Kosten sind schon bezahlt.
    board:
      attacker: [{id: a1, name: 'Nibiru, the Primal Being'}]
      defender: [{id: d1, name: Bystial Magnamhut, position: defense}]
    attack: {by: a1, target: d1}
    allow: [control, position]
    goal: {outcome: replay, options: [cancel, direct]}
    hint:
      en: Only one of the two changes which monsters the defender has.
      de: Nur eines von beiden ändert, welche Monster der Verteidiger hat.
    explanation:
      en: >-
        Taking the only blocker turns this attack into 3000 damage. Turning it would have left the attack where it
        was.
      de: >-
        Wer den einzigen Blocker übernimmt, macht aus diesem Angriff 3000 Schaden. Ihn zu drehen hätte den Angriff
        gelassen, wo er war.

  - id: borrelsword-backs-off
    kind: aftermath
    prompt:
      en: Borrelsword Dragon's Quick Effect gives it a second attack.
      de: Der Schnelleffekt von „Kalliberschwert-Drache“ gibt ihm einen zweiten Angriff.
    board:
      attacker: [{id: a1, name: Borrelsword Dragon}, {id: a2, name: 'I:P Masquerena'}]
      defender: [{id: d1, name: Cyber Dragon}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: attacker
            card: Borrelsword Dragon
            effects:
              - {do: position, monster: d1, to: defense}
              - {do: grant, monster: a1, trait: attacks_twice}
            intent: {targets: [d1, a1]}
      - chain:
          - by: defender
            card: Bystial Magnamhut
            effects:
              - {do: summon, side: defender, monster: {id: m1, name: Bystial Magnamhut}}
            intent: {mode: attack}
      - choose: cancel
    expect: {outcome: cancelled, can_attack_again: true}
    hint:
      en: Cancelling uses up one attack. How many does it have?
      de: Abbrechen verbraucht einen Angriff. Wie viele hat er?
    explanation:
      en: >-
        Its second attack is a new declaration, so it can take half of Magnamhut's ATK then. Switching targets in the
        replay would not allow that.
      de: >-
        Sein zweiter Angriff ist eine neue Deklaration, also kann er dann Magnamhut die halbe ATK nehmen. Ein
        Zielwechsel im Replay erlaubt das nicht.

  - id: moon-on-fenrir
    kind: build
    prompt:
      en: Fenrir has used its effect this turn. The defender has Book of Moon.
      de: Fenrir hat seinen Effekt schon benutzt. Der Verteidiger hat „Buch des Mondes“.
    board:
      attacker: [{id: a1, name: Kashtira Fenrir}]
      defender: [{id: d1, name: 'I:P Masquerena'}, {id: d2, name: Cyber Dragon}]
    attack: {by: a1, target: d1}
    allow: [position]
    goal: {outcome: stopped}
    hint:
      en: Which monster has to stay in attack position for the attack to go on?
      de: Welches Monster muss in Angriffsposition bleiben, damit der Angriff weitergeht?
    explanation:
      en: >-
        A Link Monster cannot be turned face-down, so the target cannot hide. Turning the attacker ends the attack,
        with no new choice.
      de: >-
        Ein Linkmonster kann nicht verdeckt werden, das Ziel kann sich also nicht verstecken. Den Angreifer zu drehen
        beendet den Angriff ohne neue Wahl.

  - id: galaxy-steps-in
    kind: predict
    prompt:
      en: Number 38 gives up a material to take the attack itself.
      de: Nummer 38 hängt ein Material ab, um den Angriff auf sich zu ziehen.
    board:
      attacker: [{id: a1, name: Bystial Magnamhut}]
      defender:
        - {id: d1, name: 'I:P Masquerena'}
        - {id: d2, name: 'Number 38: Hope Harbinger Dragon Titanic Galaxy', materials: 1}
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: 'Number 38: Hope Harbinger Dragon Titanic Galaxy'
            effects:
              - {do: force_battle, monster: d2}
            intent: {mode: battle, targets: [d2]}
    expect: {outcome: fought}
    hint:
      en: Did a monster come or go? Read what the effect does after moving the attack.
      de: Ist ein Monster gekommen oder gegangen? Lies, was der Effekt nach dem Umlenken tut.
    explanation:
      en: >-
        The target changes, but the turn player has no say. The battle is part of the effect, so there is no backing
        out.
      de: >-
        Das Ziel wechselt, aber der Zugspieler hat nichts zu sagen. Der Kampf gehört zum Effekt, ein Zurück gibt es
        nicht.
