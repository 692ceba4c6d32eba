format: 2
lesson: 1
title:
  en: The idea
  de: Die Idee
intro:
  en: >-
    The turn player attacks, and the other player defends. If a monster joins or leaves the defender's side before the
    battle, the attack is rewound and the turn player chooses again. That is a replay.


    Try it: drag one of the spare monsters to the defender's side.
  de: >-
    Der Zugspieler greift an, der andere Spieler verteidigt. Kommt vor dem Kampf ein Monster auf die Seite des
    Verteidigers oder verlässt es sie, wird der Angriff zurückgespult und der Zugspieler wählt neu. Das ist ein Replay.


    Probier es aus: Zieh eines der übrigen Monster auf die Seite des Verteidigers.
rules: wiki
demo:
  board:
    attacker: [{id: a1, name: Summoned Skull}]
    defender: [{id: d1, name: Feral Imp}]
  attack: {by: a1, target: d1}

questions:
  - id: one-more-monster
    kind: build
    board:
      attacker: [{id: a1, name: Cyber Dragon}]
      defender: [{id: d1, name: Baby Dragon}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Silver Fang}]
    allow: [summon]
    goal: {outcome: replay}
    hint:
      en: Whose monsters can be attacked?
      de: Wessen Monster können angegriffen werden?
    explanation:
      en: There is a new monster to attack, so the turn player chooses again.
      de: Es gibt ein neues Monster zum Angreifen, also wählt der Zugspieler neu.

  - id: on-the-other-side
    kind: predict
    board:
      attacker: [{id: a1, name: Battle Ox}]
      defender: [{id: d1, name: Harpie Lady}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: attacker
            card: Call of the Haunted
            effects: [{do: summon, side: attacker, monster: {id: a2, name: Dark Magician}}]
    expect: {outcome: continues, target: d1}
    hint:
      en: Did anything change on the defender's side?
      de: Hat sich auf der Seite des Verteidigers etwas geändert?
    explanation:
      en: Dark Magician cannot be attacked, so there is nothing new to choose.
      de: „Dunkler Magier“ kann nicht angegriffen werden, also gibt es nichts neu zu wählen.

  - id: one-monster-fewer
    kind: build
    prompt:
      en: Cause a replay in which only Battle Ox can be attacked.
      de: Löse ein Replay aus, in dem nur „Kampfochse“ angegriffen werden kann.
    board:
      attacker: [{id: a1, name: Dark Magician}]
      defender: [{id: d1, name: Feral Imp}, {id: d2, name: Battle Ox}]
    attack: {by: a1, target: d1}
    allow: [leave]
    goal: {outcome: replay, options: [cancel, d2]}
    hint:
      en: Drag a monster to the Graveyard.
      de: Zieh ein Monster auf den Friedhof.
    explanation:
      en: The attack is not lost with its target. The turn player picks another one, or cancels.
      de: Der Angriff geht nicht mit seinem Ziel verloren. Der Zugspieler wählt ein anderes oder bricht ab.

  - id: a-bystander-leaves
    kind: predict
    board:
      attacker: [{id: a1, name: Summoned Skull}]
      defender: [{id: d1, name: Baby Dragon}, {id: d2, name: Silver Fang}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Compulsory Evacuation Device
            effects: [{do: leave, monster: d2, to: hand}]
    expect: {outcome: replay, options: [cancel, d1]}
    hint:
      en: Does it have to be the target that leaves?
      de: Muss es das Ziel sein, das geht?
    explanation:
      en: Any monster of the defender's counts, not just the target.
      de: Jedes Monster des Verteidigers zählt, nicht nur das Ziel.
