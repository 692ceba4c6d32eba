format: 2
lesson: 2
title:
  en: First steps
  de: Erste Schritte
intro:
  en: >-
    You declare an attack, and your opponent answers with a card. If a monster arrives on the defender's side or
    leaves it before the Damage Step, the attack is rewound and you choose again. That is a replay.


    It does not matter how the monster comes or goes: summoned, destroyed, returned to the hand or taken over. All
    rule sets agree on this. Where they differ, a question names the one in force.


    Try it: drag a monster from the tray to the defender's side. Then undo, and drop it on the turn player's side
    instead.
  de: >-
    Du deklarierst einen Angriff, und dein Gegner antwortet mit einer Karte. Kommt vor dem Damage Step ein Monster auf
    die Seite des Verteidigers oder verlässt es sie, wird der Angriff zurückgespult und du wählst neu. Das ist ein
    Replay.


    Wie das Monster kommt oder geht, ist egal: beschworen, zerstört, auf die Hand zurückgegeben oder übernommen. Darin
    sind sich alle Regelwerke einig. Wo sie sich unterscheiden, nennt die Frage das geltende.


    Probier es aus: Zieh ein Monster aus der Ablage auf die Seite des Verteidigers. Mach den Zug dann rückgängig und
    leg es stattdessen auf die Seite des Zugspielers.
rules: wiki
demo:
  board:
    attacker: [{id: a1, name: Dark Magician}]
    defender: [{id: d1, name: Celtic Guardian}]
  attack: {by: a1, target: d1}

questions:
  - id: magician-and-elf
    kind: build
    prompt:
      en: Dark Magician attacks Mystical Elf. Battle Ox waits in the tray.
      de: „Dunkler Magier“ greift „Mystische Elfe“ an. „Kampfochse“ wartet in der Ablage.
    board:
      attacker: [{id: a1, name: Dark Magician}]
      defender: [{id: d1, name: Mystical Elf, position: defense}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Battle Ox}]
    goal: {outcome: replay}
    hint:
      en: The turn player picked a target by looking at one side of the field. Which one?
      de: Der Zugspieler hat sein Ziel mit Blick auf eine Spielfeldseite gewählt. Auf welche?
    explanation:
      en: >-
        This is the idea behind the whole rule: the turn player chose among the monsters that were there. Once those
        change, it is only fair to ask again.
      de: >-
        Das ist der Gedanke hinter der ganzen Regel: Der Zugspieler hat unter den Monstern gewählt, die da waren.
        Ändern sie sich, ist es nur fair, noch einmal zu fragen.

  - id: skull-and-beaver
    kind: predict
    prompt:
      en: The defender would rather not lose Beaver Warrior.
      de: Der Verteidiger möchte „Biberkrieger“ nur ungern verlieren.
    board:
      attacker: [{id: a1, name: Summoned Skull}]
      defender: [{id: d1, name: Beaver Warrior}, {id: d2, name: Giant Soldier of Stone, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Compulsory Evacuation Device
            effects: [{do: leave, monster: d1, to: hand}]
    expect: {outcome: replay, options: [cancel, d2]}
    hint:
      en: Compare the defender's side before and after the trap.
      de: Vergleiche die Seite des Verteidigers vor und nach der Falle.
    explanation:
      en: >-
        Pulling the target away saves that monster, but it does not use up the attack. The rest of the defender's
        field is still in danger.
      de: >-
        Wer das Ziel wegzieht, rettet dieses Monster, verbraucht aber nicht den Angriff. Der Rest seines Feldes
        bleibt in Gefahr.

  - id: gaia-and-imp
    kind: build
    board:
      attacker: [{id: a1, name: Gaia The Fierce Knight}]
      defender: [{id: d1, name: Feral Imp}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Silver Fang}]
    goal: {outcome: replay, options: [cancel, direct]}
    hint:
      en: When may an ordinary monster attack directly?
      de: Wann darf ein gewöhnliches Monster direkt angreifen?
    explanation:
      en: "Saving your only monster can be expensive: the battle would have cost 1000 LP, the direct attack costs 2300."
      de: >-
        Das einzige Monster zu retten kann teuer werden: Der Kampf hätte 1000 LP gekostet, der direkte Angriff
        kostet 2300.

  - id: vorse-calls-for-help
    kind: predict
    prompt:
      en: This time it is the turn player who flips a trap.
      de: Diesmal deckt der Zugspieler selbst eine Falle auf.
    board:
      attacker: [{id: a1, name: Vorse Raider}]
      defender: [{id: d1, name: Celtic Guardian}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: attacker
            card: Call of the Haunted
            effects: [{do: summon, side: attacker, monster: {id: a2, name: Summoned Skull}}]
    expect: {outcome: continues, target: d1}
    hint:
      en: On whose side does the new monster arrive?
      de: Auf wessen Seite kommt das neue Monster an?
    explanation:
      en: Summoned Skull can declare an attack of its own afterwards. It has no bearing on the one under way.
      de: >-
        „Herbeigerufener Totenkopf“ kann danach einen eigenen Angriff deklarieren. Mit dem laufenden hat er nichts
        zu tun.

  - id: open-field
    kind: build
    prompt:
      en: The defender's field is empty, and 2400 damage is on its way.
      de: Das Feld des Verteidigers ist leer, und 2400 Schaden sind unterwegs.
    board:
      attacker: [{id: a1, name: Red-Eyes Black Dragon}, {id: a2, name: Baby Dragon}]
      defender: []
    attack: {by: a1, target: direct}
    tray: [{id: t1, name: Harpie Lady}, {id: t2, name: Labyrinth Wall, position: defense}]
    goal: {outcome: replay, options: [cancel, t2]}
    hint:
      en: The goal names the monster that the turn player must be able to attack.
      de: Die Aufgabe nennt das Monster, das der Zugspieler angreifen können soll.
    explanation:
      en: >-
        Direct attacks are rewound too. The turn player is never forced to run into the newcomer: cancelling is
        there for a wall like this.
      de: >-
        Auch direkte Angriffe werden zurückgespult. Der Zugspieler muss nicht in den Neuankömmling hineinlaufen: Für
        so eine Mauer gibt es das Abbrechen.

  - id: three-gadgets
    kind: predict
    rules: tournament
    prompt:
      en: Red Gadget is under attack. The defender aims a trap at Green Gadget.
      de: „Roter Apparat“ wird angegriffen. Der Verteidiger richtet eine Falle auf „Grüner Apparat“.
    board:
      attacker: [{id: a1, name: Warrior Dai Grepher}]
      defender: [{id: d1, name: Red Gadget}, {id: d2, name: Green Gadget}, {id: d3, name: Yellow Gadget}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Raigeki Break
            effects: [{do: leave, monster: d2, to: graveyard}]
    expect: {outcome: replay, options: [cancel, d1, d3]}
    hint:
      en: Does the rule look at the target alone, or at the whole side?
      de: Schaut die Regel nur auf das Ziel oder auf die ganze Seite?
    explanation:
      en: >-
        A monster that had no part in the battle counts as much as the target. The rule never asks whether a change
        was important.
      de: Ein unbeteiligtes Monster zählt genauso wie das Ziel. Die Regel fragt nie, ob eine Änderung wichtig war.
    source: http://thefrozeninferno.blogspot.com/2010/10/pause-rewind-replay.html

  - id: ox-and-fang
    kind: build
    prompt:
      en: No tray this time, but monsters may change sides.
      de: Diesmal gibt es keine Ablage, aber Monster dürfen die Seite wechseln.
    board:
      attacker: [{id: a1, name: Elemental HERO Neos}, {id: a2, name: Battle Ox}, {id: a3, name: Silver Fang}]
      defender: [{id: d1, name: Aqua Madoor, position: defense}]
    attack: {by: a1, target: d1}
    allow: [control, leave]
    goal: {outcome: replay, options: [a2, cancel, d1]}
    hint:
      en: Only the defender's monsters can be attacked. Who is missing over there?
      de: Angreifen lassen sich nur Monster des Verteidigers. Wer fehlt dort noch?
    explanation:
      en: Nothing was summoned, yet a monster arrived. What counts is who controls a monster, not who owns it.
      de: >-
        Nichts wurde beschworen, und doch ist ein Monster angekommen. Es zählt, wer ein Monster kontrolliert, nicht,
        wem es gehört.

  - id: controller-trade
    kind: predict
    prompt:
      en: The defender has two monsters before this card, and two after it.
      de: Der Verteidiger hat vor dieser Karte zwei Monster und danach auch.
    board:
      attacker: [{id: a1, name: Dark Magician}, {id: a2, name: Gemini Elf}]
      defender: [{id: d1, name: Baby Dragon}, {id: d2, name: Celtic Guardian}]
    attack: {by: a1, target: d2}
    timeline:
      - chain:
          - by: defender
            card: Enemy Controller
            cost: [{do: leave, monster: d1, to: graveyard}]
            effects: [{do: control, monster: a2}]
    expect: {outcome: replay, options: [a2, cancel, d2]}
    hint:
      en: Follow each monster on its own, starting with the cost.
      de: Verfolge jedes Monster einzeln und fang bei den Kosten an.
    explanation:
      en: "Do not count, watch: one monster left and another arrived. Either would have been enough."
      de: >-
        Nicht zählen, sondern hinsehen: Ein Monster ist gegangen, ein anderes gekommen. Jedes davon hätte allein
        genügt.

  - id: luster-and-harpie
    kind: build
    board:
      attacker: [{id: a1, name: Luster Dragon}, {id: a2, name: Axe Raider}]
      defender: [{id: d1, name: Harpie Lady}, {id: d2, name: Giant Soldier of Stone, position: defense}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Curse of Dragon}]
    goal: {outcome: continues, target: d1}
    hint:
      en: One side of the field is not watched by the rule, apart from the attacker.
      de: Auf eine Spielfeldseite achtet die Regel nicht, vom Angreifer abgesehen.
    explanation:
      en: >-
        The turn player's other monsters may come and go freely. They were never possible targets, so there is
        nothing to choose anew.
      de: >-
        Die übrigen Monster des Zugspielers dürfen kommen und gehen. Sie waren nie mögliche Ziele, also gibt es
        nichts neu zu wählen.

  - id: three-ojamas
    kind: predict
    prompt:
      en: The defender answers with three tokens.
      de: Der Verteidiger antwortet mit drei Spielmarken.
    board:
      attacker: [{id: a1, name: Gaia The Fierce Knight}]
      defender: [{id: d1, name: Battle Ox}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            card: Ojama Trio
            effects:
              - {do: summon, side: attacker, monster: {id: a2, name: Ojama Token, position: defense}}
              - {do: summon, side: attacker, monster: {id: a3, name: Ojama Token, position: defense}}
              - {do: summon, side: attacker, monster: {id: a4, name: Ojama Token, position: defense}}
    expect: {outcome: continues, target: d1}
    hint:
      en: Look at where the tokens land.
      de: Sieh nach, wo die Spielmarken landen.
    explanation:
      en: >-
        Who played the card does not matter, only where the monsters arrive. Scapegoat, whose tokens stay with the
        defender, would cause a replay.
      de: >-
        Wer die Karte gespielt hat, ist egal. Es zählt nur, wo die Monster ankommen. „Sündenbock“ lässt seine
        Spielmarken beim Verteidiger und würde ein Replay auslösen.

  - id: judge-and-three
    kind: build
    board:
      attacker: [{id: a1, name: Judge Man}, {id: a2, name: Feral Imp}]
      defender:
        - {id: d1, name: Celtic Guardian}
        - {id: d2, name: Baby Dragon}
        - {id: d3, name: Mystical Elf, position: defense}
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Battle Ox}]
    goal: {outcome: replay, options: [cancel, d1, d2]}
    hint:
      en: Compare the monsters in the goal with those on the field.
      de: Vergleiche die Monster in der Aufgabe mit denen auf dem Feld.
    explanation:
      en: >-
        The target never moved, and still the turn player chooses again. Now the weaker Baby Dragon can be picked
        instead.
      de: >-
        Das Ziel hat sich nicht bewegt, und trotzdem wählt der Zugspieler neu. Jetzt kann er stattdessen das
        schwächere Ziel „Babydrache“ nehmen.

  - id: changing-the-guard
    kind: build
    board:
      attacker: [{id: a1, name: Blue-Eyes White Dragon}]
      defender: [{id: d1, name: Beaver Warrior}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Labyrinth Wall, position: defense}]
    moves: 2
    goal: {outcome: replay, options: [cancel, t1]}
    hint:
      en: One move will not do. Who has to be there at the end, and who must not?
      de: Ein Zug reicht nicht. Wer muss am Ende da sein, und wer nicht?
    explanation:
      en: >-
        One monster before, one after, and still a replay. Two changes make a single replay, with the options of the
        final board.
      de: >-
        Vorher ein Monster, nachher eines, und trotzdem ein Replay. Zwei Änderungen ergeben ein einziges Replay, mit
        den Optionen des letzten Stands.
